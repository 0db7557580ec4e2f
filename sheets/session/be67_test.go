package session_test

import (
	"math"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

// brawl has A at initiative 10, B at 7 and C at 5. Each has AC 10, +0 to hit and a 1d6 axe.
func brawl(t *testing.T) *table {
	const rest = " level=4 hp=20 saves.breath=13 weapons.1.name=Axe weapons.1.damage=1d6"
	return sit(t, "be67", "name=A"+rest, "name=B"+rest, "name=C"+rest).do("round", 6, 4, 6, 1, 5)
}

// wantOdds checks the chance of a call by one member on another, each given by number.
func (tb *table) wantOdds(who, on int, line string, want float64) *table {
	tb.t.Helper()
	preview := tb.Members()[who-1].Facing(tb.Members()[on-1]).Preview(sheetstest.Call(line))
	check.OK(tb.t, preview.Refusal)
	if math.Abs(preview.Chance.N-want) > 1e-9 {
		tb.t.Errorf("the chance of %s is %v, want %v", line, preview.Chance, want)
	}
	return tb
}

func TestExampleAnAxeHelpedWithDamage(t *testing.T) {
	brawl(t).
		do("act who=B action=help on=A for=damage tokens=1").says("1d6 becomes 1d8").want("members.2.tokens=2").
		do("act who=A action=attack on=C", 15, 8, 5).want("members.3.wounds.torso=8 members.3.hp_now=12 members.1.round.help_damage=0")
}

func TestHelpWithAnAttackAddsADieToTheRollAndTheOdds(t *testing.T) {
	// With d4, 10 is reached from 9 up always, from 8 three times in four, from 7 twice and from 6 once.
	brawl(t).
		wantOdds(1, 3, "attack", 0.55).
		do("act who=B action=help on=A for=attack").
		wantOdds(1, 3, "attack", (12+0.75+0.5+0.25)/20).
		do("act who=A action=attack on=C", 6, 4, 3, 1).want("members.3.wounds.left_leg=3 members.1.round.help_attack=0")
}

func TestHelpLastsOnlyForTheRound(t *testing.T) {
	brawl(t).
		do("act who=B action=help on=A for=damage").
		do("act who=A action=attack on=C", 2).want("members.1.round.help_damage=1").
		do("round", 1, 1, 1).want("members.1.round.help_damage=0")
}

func TestHelpAsksForItsRollAndNeedsSomeoneWhoCanMakeIt(t *testing.T) {
	brawl(t).
		asks("act who=B action=help on=A", "Roll to raise").
		do("act who=A action=add_condition name=Asleep").
		refuses("act who=B action=help on=A for=attack", "A cannot act (Asleep)")
}

func TestACounteredHelpIsTakenFromWhoeverWasGivenIt(t *testing.T) {
	brawl(t).
		do("act who=C action=help on=B for=attack tokens=2").want("members.2.round.help_attack=2").
		do("act who=A action=counter on=C").want("members.2.round.help_attack=1 members.3.tokens=0").
		do("act who=B action=counter on=C").want("members.2.round.help_attack=0").
		wantOdds(2, 1, "attack", 0.55)
}

func TestAMeleeAttackNeedsTheDistanceClosed(t *testing.T) {
	brawl(t).
		do("act who=B action=move tokens=2").
		refuses("act who=A action=attack on=B", "B is 2 steps away", "Move toward them").
		refuses("act who=B action=attack on=A", "A is 2 steps away").
		do("act who=A action=move on=B").want("members.1.distance=1").
		refuses("act who=B action=move on=A", "limit").
		do("act who=A action=move on=B").want("members.1.distance=2 members.1.tokens=1").
		do("act who=A action=attack on=B", 10, 1, 1).want("members.2.hp_now=19").
		refuses("act who=C action=attack on=B", "out of reach").
		set("members.3.weapons.1.ranged=true").
		do("act who=C action=attack on=B", 10, 1, 1).want("members.2.hp_now=18")
}

func TestAMoveClosesFromEitherSideAndACounterTakesItBack(t *testing.T) {
	brawl(t).
		refuses("act who=B action=move on=A", "already within reach").
		set("members.2.distance=2 members.3.distance=1").
		refuses("act who=B action=move on=C tokens=2", "only 1 step").
		do("act who=B action=move on=C").want("members.2.distance=1").
		do("act who=A action=counter on=B").want("members.2.distance=2").
		do("act who=C action=move on=B").want("members.3.distance=2").
		do("act who=B action=counter on=C").want("members.3.distance=1")
}

func TestADeclaredAttackIsKeptUntilItIsMade(t *testing.T) {
	tb := brawl(t).
		refuses("act who=C action=declare", "on a target").
		do("act who=C action=declare on=A handicap=1").says("A may Protect at once").
		do("act who=A action=protect by=4").
		wantOdds(3, 1, "attack handicap=1", 0.3)
	intent, declared := tb.Members()[2].Sheet.Intent()
	if !declared || intent.Label != "Axe" || intent.TargetID != tb.Members()[0].Sheet.ID() || intent.Call.Args["handicap"] != "1" {
		t.Errorf("the intent is %+v", intent)
	}
	tb.do("act who=C action=attack on=A", 2)
	if _, declared = tb.Members()[2].Sheet.Intent(); declared {
		t.Error("the attack is still declared")
	}
}

func TestABlastIsHalvedByASaveAndEachVictimRollsALocation(t *testing.T) {
	brawl(t).
		do("blast on=A,B damage=2d6 save=breath", 4, 5, 12, 13, 5, 1).
		want("members.1.wounds.torso=9 members.2.wounds.left_leg=4")
}

func TestADeathOffersMoraleAndAFailureOffersFlight(t *testing.T) {
	tb := sit(t, "be67", "name=A").
		do("add side=foes name=Rat count=3 level=1 ac=10 morale=6", 4, 4, 4).
		do("round", 1, 1, 1, 1).
		do(`act who="Rat 1" action=damage amount=9 location=head`).
		do("take_cue", 3, 3, 3, 4)
	if cues := tb.Cues(); len(cues) != 1 || cues[0].Label != "Rat 3 flees" {
		t.Fatalf("the cues are %v", cues)
	}
	tb.do("take_cue").says("half are out")
	if !tb.Members()[3].Sheet.IsOut() {
		t.Error("Rat 3 is still in the fight")
	}
}

func TestAMonsterThatIsAddedHasItsNumbers(t *testing.T) {
	sit(t, "be67").
		do("add side=foes name=Ogre level=4 ac=14 morale=10", 1, 2, 3, 4).
		want("members.1.attack_bonus=3 members.1.saves.breath=13 members.1.morale=10")
}
