package weirdwars_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

// Someone with no class and no modifiers, a rifle at +0 for 1d8, and a knife at +0 for 1d4.
const rifleman = "str=10 dex=10 con=10 hp=20 weapons.1.name=Rifle weapons.1.damage=1d8 weapons.1.range=80 " +
	"weapons.2.name=Knife weapons.2.damage=1d4 weapons.2.melee=true "

func bearing(s *sheetstest.Sheet, condition string) *sheetstest.Sheet {
	return s.Do(fmt.Sprintf("add_condition name=%q", condition))
}

func TestEachConditionChangesItsBearersNumbers(t *testing.T) {
	for condition, want := range map[string]string{
		"Prone":                "weapons.1.attack=3 weapons.2.attack=-4",
		"Quarter cover":        "ac=15 ref=4",
		"Half cover":           "ac=17 ref=5",
		"Three-quarters cover": "ac=20 ref=6",
		"Nine-tenths cover":    "ac=23 ref=7",
		"Flat-footed":          "ac=10",
		"Helpless":             "ac=5",
		"Blinded":              "ac=10",
		"Shaken":               "weapons.1.attack=1 weapons.1.damage_bonus=-2 fort=-2 ref=1 will=-2",
		"Fatigued":             "str_mod=-1 dex_mod=2",
		"Exhausted":            "str_mod=-3 dex_mod=0",
		"Entangled":            "weapons.1.attack=-1 weapons.2.attack=-2 ac=11",
		"Fighting defensively": "weapons.1.attack=-1 ac=15",
		"Total defense":        "ac=17",
	} {
		t.Run(condition, func(t *testing.T) { bearing(character(t, rifleman+"dex=16"), condition).Want(want) })
	}
}

func TestConditionsReplaceStopAndWear(t *testing.T) {
	bearing(bearing(character(t, rifleman), "Half cover"), "Quarter cover").Want("ac=12")
	bearing(character(t, rifleman), "Total defense").Refuses("attack weapon=1", "total defense").Do("check attr=str", 10)
	bearing(character(t, rifleman), "Suppressed").Refuses("attack weapon=1", "Suppressed").Do("turn").Do("attack weapon=1 ac=10", 2)
	bearing(character(t, rifleman+"str="), "Exhausted").Want("weapons.2.attack=-3")
}

func TestATargetsConditionCountsInTheRollAndTheOdds(t *testing.T) {
	for _, c := range []struct {
		condition, weapon string
		bonus, ac         int
	}{
		{"Prone", "Rifle", -4, 10},
		{"Prone", "Knife", 4, 10},
		{"Kneeling", "Rifle", -2, 10},
		{"Kneeling", "Knife", 2, 10},
		{"Blinded", "Rifle", 2, 10},
		{"Helpless", "Rifle", 0, 5},
		{"Half cover", "Rifle", 0, 14},
	} {
		attacker, target := character(t, rifleman).Doc, bearing(character(t, rifleman), c.condition).Doc
		_, _, outcome, err := attacker.DoTo(target, sheetstest.Request("attack weapon="+c.weapon, 19, 1))
		check.OK(t, err)
		check.Text(t, outcome.Text, fmt.Sprintf("%d (19%+d) against %d", 19+c.bonus, c.bonus, c.ac))
		chance := attacker.Facing(target).Preview(sheetstest.Call("attack weapon=" + c.weapon)).Chance.N
		if want := float64(21-c.ac+c.bonus) / 20; math.Abs(chance-want) > 1e-9 {
			t.Errorf("the %s has a chance of %v against %s, want %v", c.weapon, chance, c.condition, want)
		}
	}
}

func TestTheBlindedMissHalfTheTime(t *testing.T) {
	s := bearing(character(t, rifleman), "Blinded").
		Do("attack weapon=1 ac=11", 15, 50).Want("result.hits=0").
		Do("attack weapon=1 ac=11", 15, 51, 4).Want("result.hits=1 result.damage=4")
	if chance := s.Doc.Preview(sheetstest.Call("attack weapon=1 ac=11")).Chance.N; chance != 0.25 {
		t.Errorf("the chance is %v, want half of a half", chance)
	}
}

func TestDodgeIsLostWithTheDexBonus(t *testing.T) {
	s := character(t, rifleman+"dex=14 feats.1.name=Dodge feats.1.on=true").Want("ac=13 ac_touch=13 ac_flat_footed=10")
	target := bearing(s, "Flat-footed").Want("ac=10").Doc
	_, _, outcome, err := character(t, rifleman).Doc.DoTo(target, sheetstest.Request("attack weapon=1", 9))
	check.OK(t, err)
	check.Text(t, outcome.Text, "against 10")
}

func TestAnAttackWithNoACGivesNoVerdict(t *testing.T) {
	s := character(t, rifleman).Do("attack weapon=1", 3, 6).Want("result.total=3 result.damage=6")
	if hits := s.Outcome.Result.Get("hits"); !hits.Blank {
		t.Errorf("the hits are %v, want them blank", hits)
	}
}

func TestEachRangeIncrementAfterTheFirstCostsTwo(t *testing.T) {
	for feet, total := range map[int]int{80: 10, 81: 8, 160: 8, 161: 6} {
		character(t, rifleman).Do(fmt.Sprintf("attack weapon=1 ac=30 range=%d", feet), 10).Want(fmt.Sprintf("result.total=%d", total))
	}
	character(t, rifleman+`feats.1.name="Far Shot"`).Do("attack weapon=1 ac=30 range=120", 10).Want("result.total=10")
}

func TestASneakAttackAddsItsDiceWithinItsRange(t *testing.T) {
	character(t, rifleman).Refuses("attack weapon=1 sneak=true", "Sneak attack dice").
		Set("sneak_dice=2d6").
		Do("attack weapon=1 ac=10 sneak=true range=30", 15, 1, 2, 3).Want("result.damage=6").
		Do("attack weapon=1 ac=10 sneak=true range=31", 15, 1).Want("result.damage=1").
		Set("weapons.1.scope=4 weapons.1.threat=20").
		Do("attack weapon=1 ac=10 sneak=true range=81", 15, 1).Want("result.damage=1").
		Do("attack weapon=1 ac=10 sneak=true range=80", 20, 1, 2, 3, 10, 4).Want("result.damage=10")
}

func TestAFurtherAttackIsAtItsOwnBonus(t *testing.T) {
	character(t, rifleman+"classes.1.name=Grunt classes.1.level=11").Refuses("attack_again", "no further attack").
		Do("attack weapon=1 ac=40", 10).Want("result.total=21").
		Do("attack_again ac=40", 10).Want("result.total=16").
		Do("attack_again ac=40", 10).Want("result.total=11").
		Refuses("attack_again", "no further attack").
		Do("attack weapon=1 ac=40", 10).Do("turn").Refuses("attack_again", "no further attack")
	character(t, rifleman+`feats.1.name="Rapid Shot" feats.1.on=true`).
		Do("attack weapon=1 ac=40", 10).Do("attack_again ac=40", 10).Want("result.total=8")
}

func TestExampleACritical(t *testing.T) {
	character(t, rifleman+"weapons.1.threat=20").
		Do("attack weapon=1 ac=10", 20, 3, 10, 4).Want("result.critical=true result.damage=7 result.hits=1")
}

func TestACriticalNeedsAThreatAndASecondHit(t *testing.T) {
	character(t, rifleman).Do("attack weapon=1 ac=10", 20, 3).Want("result.critical=false").
		Set("weapons.1.threat=19 weapons.1.multiplier=3").
		Do("attack weapon=1 ac=10", 18, 3).
		Do("attack weapon=1 ac=25", 19).
		Do("attack weapon=1 ac=10", 19, 3, 9).Want("result.critical=false result.damage=3").
		Do("attack weapon=1 ac=10", 19, 3, 10, 4, 5).Want("result.critical=true result.damage=12")
}

func TestDiceThatEndBeforeTheSecondD20LeaveAPlainHitUnlessSomeoneCanBeAsked(t *testing.T) {
	s := character(t, rifleman+"weapons.1.threat=20").Do("attack weapon=1 ac=10", 20, 3).Want("result.critical=false result.damage=3")
	check.Text(t, s.Outcome.Text, "Warning")
	request := sheetstest.Request("attack weapon=1 ac=10", 20, 3)
	request.Interactive = true
	_, _, err := s.Doc.Do(request)
	if _, missing := errors.AsType[*dice.MissingError](err); !missing {
		t.Errorf("the error is %v, want the second d20 to be asked for", err)
	}
}

func TestLinkedGunsAddToHitAndScatterStrayBursts(t *testing.T) {
	character(t, rifleman+"weapons.1.automatic=true weapons.1.guns=4 weapons.1.loaded=50").
		Do("attack weapon=1 mode=burst ac=10", 17, 1, 1, 1).
		Want("result.total=20 result.hits=3 result.stray_bursts=3 weapons.1.loaded=38").
		Do("attack weapon=1 mode=suppress", 10).Want("result.dc=18")
}

func TestExampleDamageReduction(t *testing.T) {
	character(t, "hp=20 dr=10").Do("damage amount=12 pv=4").Want("hp_now=14 result.taken=6")
}

func TestDamageReductionMayBeMagicalBypassedOrWornAway(t *testing.T) {
	character(t, "hp=40 dr=10 dr_magical=true").
		Do("damage amount=12 pv=4").Want("hp_now=38").
		Do("damage amount=12 bypass=true").Want("hp_now=26")
	character(t, "hp=90 dr=10 dr_pool=14").
		Do("damage amount=12 pv=10").Want("hp_now=78 dr_pool=4").
		Do("damage amount=12").Want("hp_now=70 dr_pool=0").
		Do("damage amount=12").Want("hp_now=58")
}

func TestWoundsDependOnTheCreature(t *testing.T) {
	for creature, label := range map[string]string{"minion": "Out", "undead": "Destroyed", "vehicle": "Destroyed"} {
		s := character(t, "hp=5 creature="+creature).Do("damage amount=5").Want("status=dead").SavesAsVersion(2)
		check.Text(t, s.Doc.Values().Status().Label, label)
	}
	for _, creature := range []string{"undead", "vehicle"} {
		s := character(t, "hp=100 con=0 creature="+creature).
			Do("damage amount=60").Want("clobbered=false status=wounded").
			Do("stun dc=30").Want("stunned=false")
		attacker := character(t, rifleman+"weapons.1.threat=20").Doc
		_, _, outcome, err := attacker.DoTo(s.Doc, sheetstest.Request("attack weapon=1", 20, 3, 20, 3))
		check.OK(t, err)
		if outcome.Result.Get("critical").Flag {
			t.Errorf("a creature that is %s was hit critically", creature)
		}
	}
}

func TestAHitOnAMotorcycleRollsItsLocationButABlastDoesNot(t *testing.T) {
	character(t, "hp=30 creature=vehicle motorcycle=true sidecar=true crew=2").
		Do("damage amount=5", 3).Want("result.location=sidecar hp_now=25").
		Do("damage amount=5 from_left=true", 3).Want("result.location=hull hp_now=20").
		Do("damage amount=5", 7, 2).Want("result.rider=2 hp_now=20").
		Do("damage amount=5 blast=true").Want("hp_now=15")
}

func TestARiderTakesTheDamageOfACrashOrAFall(t *testing.T) {
	character(t, "hp=40 dex=14").
		Do("crash speed=30 damage=8", 8).Want("result.thrown=false hp_now=36").
		Do("crash speed=70 damage=8", 2).Want("result.feet=35 hp_now=20 clobbered=false").
		Do("crash speed=70 damage=8", 20).Want("hp_now=20 subdual=2").
		Do("passenger_fall dc=15 damage=6", 13).Want("hp_now=20").
		Do("passenger_fall dc=15 damage=6", 12, 13).Want("result.fell=true hp_now=17")
}

func TestAWaitRollsEachRoundForTheDying(t *testing.T) {
	character(t, grunt+"hp_now=-2").Do("wait minutes=1", 50, 50, 10).Want("status=stable hp_now=-4")
	character(t, grunt+"hp_now=-8").Do("wait minutes=1", 50, 50).Want("status=dead")
}

func TestRestHealsByTheLevelAndTheDay(t *testing.T) {
	character(t, grunt+"classes.1.level=3 hp=40 hp_now=1 subdual=30").
		Do("rest days=2").Want("hp_now=7 subdual=0").
		Do("rest days=3 bed=true").Want("hp_now=20").
		Do("rest days=30").Want("hp_now=40")
	character(t, grunt+"hp_now=-2").Do("rest days=3", 10).Want("hp_now=1 status=wounded")
}

func TestSpendingABennie(t *testing.T) {
	character(t, "bennies=1").Do("spend_bennie").Want("bennies=0 xp=0").Refuses("spend_bennie", "no bennie")
}

func TestAQuickFoeCanBeAnyCreatureWithDamageReduction(t *testing.T) {
	foe, err := sheetstest.Game(t, "weirdwars").NewFoe(sheetstest.Request("foe hp=9 ac=12 creature=undead dr=5"))
	check.OK(t, err)
	sheetstest.With(t, foe).Do("damage amount=14").Want("hp_now=0 status=dead")
}

func TestOneWhoIsStunnedIsNotOutOfTheFight(t *testing.T) {
	for pairs, out := range map[string]bool{"stunned=true": false, "hp_now=0": false, "hp_now=-1": true, "subdual=21": true} {
		if doc := character(t, grunt+pairs).Doc; doc.IsOut() != out || doc.IsDead() {
			t.Errorf("with %s, out is %v and dead is %v", pairs, doc.IsOut(), doc.IsDead())
		}
	}
}

func TestASheetOfTheFirstReleaseLeavesAnExplodingTankToTheWM(t *testing.T) {
	const file = `{"format": "muster", "version": 1, "game": "weirdwars", "id": "old", "hp": 20, "flamethrower": {"carried": true}}`
	doc, err := sheets.Games{sheetstest.Game(t, "weirdwars")}.Decode([]byte(file))
	check.OK(t, err)
	sheetstest.With(t, doc).Do("hit_tank damage=15").Want("result.radius=10 hp_now=20")
}

func TestTheBoardOffersAGrenadeOnlyToBeThrown(t *testing.T) {
	doc := character(t, "").Do(`equip item="US grenade"`).Doc
	if buttons := doc.Game().Board.WeaponButtons(doc); len(buttons) != 1 || buttons[0].Action != "throw" {
		t.Errorf("the buttons are %v", buttons)
	}
}
