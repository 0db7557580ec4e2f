package session_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"

	"muster/internal/sheetstest"
)

func TestRECONRollsEachRoundAndTiesGoToAgilityThenJoining(t *testing.T) {
	squad(t).
		do("round", 5, 5, 5).want("round=1 order=Bo,Al,Cy turn=Bo").
		do("next").
		do("next").want("turn=Cy").
		do("next", 1, 2, 3).want("round=2 order=Cy,Bo,Al turn=Cy members.3.acts_on=13")
}

func TestAttackersGoFirstUntilTheSituationIsChanged(t *testing.T) {
	sit(t, "recon", al, bo).
		do(foe+" count=2").
		do("round situation=ambush", 10, 9, 1, 2).want(`order="VC 2,VC 1,Al,Bo"`).
		do("round", 9, 10, 2, 1).want(`order="VC 1,VC 2,Bo,Al"`).
		do("round situation=turkey_shoot", 2, 1, 10, 9).want(`order="Al,Bo,VC 1,VC 2"`).
		do("round situation=stand_up", 2, 8, 10, 5).want(`order="VC 1,Bo,VC 2,Al"`)
}

func TestWeirdWarsRollsOnceAFight(t *testing.T) {
	sit(t, "weirdwars", "name=Al dex=10 hp=9", "name=Bo dex=14 hp=9").
		do("round", 12, 10).want("order=Bo,Al").
		do("next").
		do("next").want("round=2 order=Bo,Al").
		do("end_fight").want("round=0 order= turn=").
		do("round", 20, 1).want("order=Al,Bo")
}

func gang(t *testing.T) *table {
	return sit(t, "mwwg", "name=A dex=12 health=8", "name=B dex=12 health=8", "name=C dex=14 health=8", "name=D dex=9 health=8")
}

func TestJoiningNeverReshufflesTies(t *testing.T) {
	gang(t).
		do("round").want("order=C,A,B,D").
		do("reorder who=B position=2").
		do("next").want("turn=B").
		do("add side=foes name=X dex=12 health=5").want(`order="C,B,A,X 1,D" turn=B`)
}

func TestAJoinerDoesNotFollowOneMovedByHand(t *testing.T) {
	gang(t).
		do("round").
		do("reorder who=D position=1").
		do("add side=foes name=X dex=12 health=5").want(`order="D,C,A,B,X 1"`)
	gang(t).
		do("round").
		do("reorder who=C position=4").
		do("add side=foes name=X dex=13 health=5").want(`order="X 1,A,B,D,C"`)
}

func TestAJoinerWhosePlaceHasPassedWaits(t *testing.T) {
	gang(t).
		do("round").
		do("next").
		do("add side=foes name=X dex=18 health=5").says("first acts in the next round").
		do("next").
		do("next").want("turn=D").
		do("next").want(`round=2 turn="X 1"`)
}

func TestRemovingMovesTheTurnOnlyOffTheOneRemoved(t *testing.T) {
	gang(t).
		do("round").
		do("next").want("turn=A").
		do("remove who=C").want("turn=A").
		do("remove who=A").want("turn=B round=1").
		do("next").
		do("remove who=D").want("turn=B round=2").
		do("remove who=B").want("round=0")
}

func TestTheOneActingCanDelayUntilTheyHaveActed(t *testing.T) {
	gang(t).
		do("round").
		do("next").
		do("initiative who=A value=10").want("order=C,B,A,D turn=B").
		do("act who=B action=check attr=dex", 3, 3, 3).
		do("reorder who=B position=4").want("turn=B").
		do("next").want("turn=A").
		do("next").want("turn=D").
		do("next").want("round=2")
}

func TestATypedInitiativeStandsForTheFirstRound(t *testing.T) {
	squad(t).
		do("initiative who=Cy value=19").
		do("round", 8, 1).want("order=Cy,Al,Bo").
		do("round", 1, 2, 1).want("order=Bo,Al,Cy")
}

func TestNobodyWhoActsGainsOrLosesATurn(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		tb := gang(t).
			do("round")
		founders, turns := slices.Clone(tb.Members()), map[string]int{}
		for tb.Round() == 1 {
			who := rapid.IntRange(1, len(tb.Members())).Draw(r, "who")
			line := rapid.SampledFrom([]string{
				"next", "next",
				fmt.Sprintf("reorder who=%d position=%d", who, rapid.IntRange(1, len(tb.Members())).Draw(r, "position")),
				fmt.Sprintf("initiative who=%d value=%d", who, rapid.IntRange(8, 15).Draw(r, "value")),
				fmt.Sprintf("add side=foes health=1 dex=%d", rapid.IntRange(8, 15).Draw(r, "dex")),
			}).Draw(r, "step")
			if line == "next" {
				turns[tb.Acting().ID]++
				tb.do("act action=damage amount=0 who=" + tb.Acting().ID) // so that the turn is used, and not passed over
			}
			tb.save(tb.Do(sheets.Request{Call: sheetstest.Call(line), Dice: dice.NewRoller(dice.Seeded(1))}))
		}
		for _, m := range founders {
			if turns[m.ID] != 1 {
				r.Fatalf("%s had %d turns", m.Name(), turns[m.ID])
			}
		}
	})
}

func cast(t *testing.T) *table {
	const rest = " level=4 zen=10 dex=10 hp=20 weapons.1.name=Fist weapons.1.damage=1d4"
	return sit(t, "be67", "name=A"+rest, "name=B"+rest, "name=C"+rest)
}

func TestBe67DeclaresUpwardAndResolvesDownwardAfterProtect(t *testing.T) {
	cast(t).
		do("round", 6, 1, 3, 5).want("phase=declare order=B,C,A turn=B members.1.tokens=3").
		do("next").
		refuses("act who=A action=protect by=5", "below the 3 last declared").
		do("act who=A action=protect by=3").want("members.1.initiative=4 members.1.ac=13 members.1.tokens=1 order=B,A,C turn=C").
		do("next").
		do("next").want("phase=resolve round=1 order=C,A,B turn=C")
}

func TestADeclarerIsNoFloorToThemselves(t *testing.T) {
	cast(t).
		do("round", 6, 4, 6, 1, 6, 3).want("turn=B").
		do("act who=B action=move").
		refuses("act who=A action=protect by=4", "below the 7").
		do("act who=B action=protect by=2").want("members.2.initiative=5")
}

func TestACounteredProtectRestoresTheOrder(t *testing.T) {
	cast(t).
		do("round", 6, 4, 6, 1, 5).
		do("act who=B action=protect by=4").want("order=B,C,A").
		refuses("act who=C action=counter on=A", "not slower").
		do("act who=A action=counter on=B").want("order=C,B,A members.2.ac=10 members.2.tokens=2 members.1.tokens=2")
}

func TestUnspentTokensAndHeldAttacksCarryOverButNotIntoAnotherFight(t *testing.T) {
	cast(t).
		do("round", 3, 3, 3).
		do("act who=A action=attack on=B", 1).
		do("act who=A action=move").
		do("round", 2, 2, 2).want("members.1.initiative=3 members.2.initiative=5 members.1.distance=1").
		do("end_fight").
		do("round", 2, 2, 2).want("members.2.initiative=2 members.1.distance=0")
}

func TestAMissingMemberKeepsASeatAndIsSkipped(t *testing.T) {
	tb := gang(t).
		do("round")
	id := tb.Members()[0].SheetID()
	kept := tb.library[id]
	delete(tb.library, id)
	tb.open(tb.Doc())
	tb.do("next").want("turn=B members.1.name=A members.1.status=missing")
	if len(tb.Warnings()) != 1 || !session.Seats(tb.Doc(), id) {
		t.Errorf("the warnings are %q", tb.Warnings())
	}
	tb.library[id] = kept
	tb.do("note text=back").want("members.1.status=fit members.1.dex=12")
}
