package session_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"muster/internal/sheetstest"
)

func TestGoingBackATurnEndsNoTurnTwice(t *testing.T) {
	trio(t).
		refuses("previous", "first turn").
		do("act who=Al action=add_effect name=Own key=str amount=1 rounds=3").
		do("next").want("members.1.effects.1.rounds=2").
		do("previous").want("turn=Al round=1").
		do("next").want("turn=Bo members.1.effects.1.rounds=2").
		do("next").do("next").do("next").want("turn=Bo round=2 members.1.effects.1.rounds=1")
}

func TestGoingBackPassesOverThoseWhoWereSkippedAndTheyBleedOnce(t *testing.T) {
	squad(t).
		do("round", 9, 5, 1).
		do("act who=Bo action=damage amount=50", 66).
		do("next", 3).want("turn=Cy members.2.st_now=27").
		do("previous").want("turn=Al").
		do("next").want("turn=Cy members.2.st_now=27")
}

func TestGoingBackOverARoundsStartBeginsItOnlyOnce(t *testing.T) {
	trio(t).set("members.1.con=10").
		do("next").do("next").
		do("act who=Al action=stun dc=15", 2).
		do("act who=Bo action=add_condition name=Marked minutes=1").
		do("next", 3).want("round=2 turn=Bo seconds=6").
		do("previous").want("round=1 turn=Cy").
		do("previous").want("round=1 turn=Bo").
		do("next").
		do("next").want("round=2 turn=Bo seconds=6 members.2.conditions.1.seconds_gone=6").
		do("previous").
		do("end_fight").want("seconds=6")
}

func TestATurnThatWasLostStaysLostAfterGoingBack(t *testing.T) {
	trio(t).do("next").do("next").
		do("act who=Al action=add_condition name=Fled").
		do("next").want("round=2 turn=Bo").
		do("act who=Al action=remove_condition name=Fled").
		do("previous").want("round=1 turn=Cy").
		do("next").want("round=2 turn=Bo").says("already lost")
}

func TestThereIsNoGoingBackOverARollOfInitiative(t *testing.T) {
	squad(t).
		refuses("previous", "no turns").
		do("round", 9, 5, 1).
		do("round", 1, 5, 9).
		refuses("previous", "initiative has been rolled for round 2")
}

func TestGoingBackFromResolvingReturnsToDeclaring(t *testing.T) {
	cast(t).
		do("initiative who=A value=3").do("initiative who=B value=2").do("initiative who=C value=1").do("round").
		do("next").do("next").do("next").want("phase=resolve turn=A").
		do("previous").want("phase=declare turn=A declared=2").
		do("previous").want("phase=declare turn=B declared=1").
		do("next").do("next").want("phase=resolve turn=A")
}

func TestTheTurnIsGivenToAnyoneWhoCanActAndThenComesBack(t *testing.T) {
	trio(t).
		refuses("turn_to who=Al", "already has the turn").
		do("act who=Bo action=add_condition name=Fled").
		refuses("turn_to who=Bo", "Fled").
		do("turn_to who=Cy").want("turn=Cy").
		do("next").want("turn=Al round=1").
		do("previous").want("turn=Cy").
		do("next").do("next").want("turn=Al round=2")
}

func TestATurnGivenByHandCountsConditionsOnce(t *testing.T) {
	for _, line := range []string{"turn_to who=Bo", "reorder who=Bo position=1", "initiative who=Bo value=9"} {
		trio(t).do("next").
			do("act who=Cy action=add_condition name=Marked rounds=3").
			do("round").bears(3, "Marked (3 rounds)").
			do(line).want("turn=Bo").bears(3, "Marked (2 rounds)").
			do("next").do("turn_to who=Bo").bears(3, "Marked (2 rounds)").
			do("next").do("previous").bears(3, "Marked (2 rounds)")
	}
}

func TestOneWhoWasPassedOverAndIsMovedDownActs(t *testing.T) {
	trio(t).
		do("act who=Bo action=add_effect name=Own key=str amount=1 rounds=3").
		do("act who=Al action=add_condition name=Busy").
		do("next").do("next").want("turn=Cy").
		do("reorder who=Al position=3").
		do("reorder who=Bo position=3").says("Bo was passed over").
		do("next").want("turn=Bo round=1").
		do("next").want("round=2 members.2.effects.1.rounds=2")
}

func TestHoweverTheTurnIsMovedAnEffectLosesOneRoundARound(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		tb := trio(t).do("act who=all action=add_effect name=Own key=str amount=1 rounds=9")
		for steps := 0; tb.Round() < 3; steps++ {
			who := rapid.IntRange(1, 3).Draw(r, "who")
			lines := []string{"next", "previous", "round", fmt.Sprint("turn_to who=", who), fmt.Sprint("reorder position=3 who=", who)}
			line := "next"
			if steps < 12 {
				line = rapid.SampledFrom(lines).Draw(r, "step")
			}
			if event, err := tb.Do(sheetstest.Request(line)); err == nil { // some cannot be done just then
				tb.save(event, nil)
			}
		}
		tb.want("seconds=12 members.1.effects.1.rounds=7 members.2.effects.1.rounds=7 members.3.effects.1.rounds=7")
	})
}
