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

func TestGoingBackOverARollOfInitiativeBringsEachOrderBack(t *testing.T) {
	tb := squad(t).
		refuses("previous", "no turns").
		do("round", 9, 5, 1).
		do("round", 1, 5, 9).want("order=Cy,Bo,Al").
		do("previous").want("round=1 turn=Cy order=Al,Bo,Cy members.1.acts_on=19").
		do("previous").want("turn=Bo").
		do("next").
		do("next").want("round=2 turn=Cy order=Cy,Bo,Al members.1.acts_on=11")
	tb.do("round", 5, 9, 1).do("remove who=Cy").
		do("previous").want("round=2 turn=Al order=Bo,Al").
		do("previous").
		refuses("previous", "no longer kept", "Undo until round 1 is back")
}

func TestARoundThatHasChangedTheSheetsSaysWhatToDoInsteadOfGoingBack(t *testing.T) {
	cast(t).do("round", 3, 2, 1).do("round", 3, 2, 1).
		refuses("previous", "rolled onto the sheets", "Undo until round 1 is back", "give the turn")
	sit(t, "robotech", "name=A actions=2", "name=B actions=2").do("round").do("round").
		refuses("previous", "new actions", "Undo until round 1 is back", "give the turn")
}

func TestMechaGoBackToThePassBefore(t *testing.T) {
	sit(t, "robotech", "name=A actions=3", "name=B actions=3").do("round").
		do("act who=A action=maneuver kind=scan").do("next").
		do("act who=B action=add_condition name=Scuttling").
		do("act who=B action=add_effect name=Own key=kph amount=1 rounds=2").
		do("next").want("round=1 turn=A members.2.effects.1.rounds=1").
		do("previous").want("round=1 turn=B members.1.actions_now=2").
		do("next").want("round=1 turn=A members.2.effects.1.rounds=1").
		do("next").do("next").want("round=2 turn=A members.1.actions_now=3")
}

func TestGoingBackGivesAWholeSideItsTurnAndItsConditions(t *testing.T) {
	sit(t, "hoth", "name=A side=rebellion figures=2", "name=B side=rebellion figures=1").
		do("add side=foes name=X figures=3 count=2").do("round").
		do("act who=B action=add_condition name=Marked rounds=1").
		do("next").do("next").want("round=2 turn=Rebellion").bears(2).
		do("act who=A action=move").do("next").
		do("previous").want("round=2 turn=Rebellion actions_left=2").
		do("previous").want("round=1 turn=Empire actions_left=2").bears(2, "Marked (1 round)").
		do("next").want("round=2 turn=Rebellion").bears(2)
}

func TestWhatEndedAsTheTurnBeganComesBackAndEndsAgain(t *testing.T) {
	tb := trio(t).set("members.3.dex=10").do("next").
		do("act who=Cy action=add_condition name=Entangled rounds=1").
		do("next").do("next").want("round=2 turn=Al").
		do(`act who=Al action=add_effect name="Own, at last" key=str amount=1 rounds=1`)
	for range 2 {
		tb.do("next").says("Entangled ends", "Own, at last (+1) ends").bears(3).want("members.3.ac=10")
		tb.do("previous").says("Entangled is back for Cy").bears(3, "Entangled (1 round)").
			want(`turn=Al members.3.ac=8 members.1.effects.1.name="Own,at last"`)
	}
}

func TestWhatEndedWithTheRoundsSecondsComesBack(t *testing.T) {
	trio(t).set("round_seconds=60").
		do("act who=Bo action=add_condition name=Marked minutes=1").
		do("round").bears(2).
		do("previous").want("round=1 turn=Cy").bears(2, "Marked (1 round)").
		do("next").want("round=2 seconds=60").bears(2)
}

func TestGoingBackLeavesWhatWasEndedOrGivenAgainByHand(t *testing.T) {
	trio(t).do("next").
		do("act who=Cy action=add_condition name=Marked rounds=1").
		do("act who=Al action=add_condition name=Busy rounds=5").
		do("round").do("next").bears(3).
		do("act who=Cy action=add_condition name=Marked rounds=4").
		do("act who=Al action=remove_condition name=Busy").
		do("previous").bears(3, "Marked (4 rounds)").bears(1)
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
