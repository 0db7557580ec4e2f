package weirdwars_test

import (
	"fmt"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

func character(t *testing.T, pairs string) *sheetstest.Sheet {
	t.Helper()
	return sheetstest.New(t, "weirdwars", pairs)
}

// A level 1 Grunt: BAB +1, Fortitude +2, and no modifiers.
const grunt = "str=10 dex=10 con=10 int=10 wis=10 cha=10 hp=20 classes.1.name=Grunt "

func TestExampleAMedal(t *testing.T) {
	character(t, "nation=uk").
		Do("medal modifier=10", 18).
		Want(`result.medal="Distinguished Conduct Medal" result.xp=750 xp=750 medals.1.name="Distinguished Conduct Medal"`)
}

func TestExampleCashingBennies(t *testing.T) {
	character(t, grunt+"bennies=6").Refuses("cash_bennies count=6", "level 3").Do("cash_bennies count=5").Want("xp=2500 bennies=1")
}

func TestEachRowOfTheMedalTable(t *testing.T) {
	for _, c := range []struct {
		from, to, xp int
		us, uk, fr   string
	}{
		{1, 20, 0, "", "", ""},
		{21, 24, 250, "Bronze Star", "Mentioned in Dispatches", "Mentioned in Dispatches"},
		{25, 27, 500, "Silver Star", "Military Medal", ""},
		{28, 29, 750, "Legion of Merit", "Distinguished Conduct Medal", "Médaille Militaire"},
		{30, 31, 1000, "Distinguished Service Cross", "Distinguished Service Order", ""},
		{32, 99, 2000, "Medal of Honor", "Victoria Cross", "Légion d'honneur"},
	} {
		for nation, name := range map[string]string{"us": c.us, "UK": c.uk, "fr": c.fr, "Poland": ""} {
			for _, roll := range []int{c.from, c.to} {
				character(t, "nation="+nation).
					Do(fmt.Sprintf("medal modifier=%d", roll-1), 1).
					Want(fmt.Sprintf(`result.medal="%s" xp=%d`, name, c.xp))
			}
		}
	}
}

func TestOneNewLevelASession(t *testing.T) {
	character(t, grunt+"con=3").
		Refuses("cash_bennies", "0 bennies").
		Refuses("level_up", "1000 XP").
		Do("award_bennies count=9").
		Do("cash_bennies count=5").
		Do("level_up", 2).
		Want("level=2 hp=21 xp_next=3000").
		Refuses("cash_bennies", "second new level").
		Do("start_session").
		Do("cash_bennies").
		Want("xp=3000 bennies=4").
		Do("level_up class=medic", 8).
		Want("level=3 hp=25 classes.2.name=Medic classes.2.level=1").
		Set("xp=5999").
		Refuses("cash_bennies", "level 4").
		Do("cash_bennies waive=true")
}

func TestModifiersRoundDown(t *testing.T) {
	character(t, "str=9 dex=10 con=11 int=12 wis=3 cha=19").Want("str_mod=-1 dex_mod=0 con_mod=0 int_mod=1 wis_mod=-4 cha_mod=4")
	character(t, "").
		Do("roll_attributes", 6, 6, 6, 1, 1, 1, 1, 1, 2, 3, 4, 5, 1, 1, 1, 2, 1, 1, 1, 3, 1, 1, 1, 4).
		Want("str=18 dex=3 con=12 int=4 wis=5 cha=6")
}

func TestClassesAreSummedOneByOne(t *testing.T) {
	character(t, "str=14 dex=16 con=12 wis=8 armor=2 classes.1.name=Scout classes.1.level=3 classes.2.name=Medic classes.2.level=5").
		Want("level=8 xp_next=36000 bab=5 fort=5 ref=7 will=4 ac=15 initiative=3 melee=7 ranged=8 healing_bonus=2").
		Set("classes.1.attack=poor").
		Want("bab=4")
}

func TestAClassSuggestsItsNumbersButNeverOverwritesThePlayers(t *testing.T) {
	for name, want := range map[string]string{
		"Grunt":              "10 full good poor poor 2",
		"Medic":              "8 medium poor poor good 4",
		"Officer":            "8 medium poor poor good 4",
		"Resistance Fighter": "6 medium poor good poor 8",
		"Scout":              "8 medium good good poor 4",
	} {
		values, got := character(t, `classes.1.name="`+name+`"`).Doc.Values(), ""
		for _, column := range []string{"hit_die", "attack", "fort", "ref", "will", "skill_points"} {
			if cell := values.Get("classes.1." + column); cell.Suggested {
				got += " " + cell.Value.String()
			}
		}
		if got != " "+want {
			t.Errorf("%s suggests%s, want %s", name, got, want)
		}
	}
	character(t, "classes.1.hit_die=d12 classes.1.name=Grunt classes.1.name=Scout").Want("classes.1.hit_die=12 classes.1.attack=medium")
}

func TestFurtherAttacksComeAtSixElevenAndSixteen(t *testing.T) {
	for level, want := range map[int]string{5: "+5", 6: "+6/+1", 10: "+10/+5", 11: "+11/+6/+1", 15: "+15/+10/+5", 16: "+16/+11/+6/+1"} {
		character(t, fmt.Sprintf(grunt+"classes.1.level=%d weapons.1.damage=2d8", level)).Want(`weapons.1.line="` + want + ` ranged, 2d8"`)
	}
}

func TestSkillsAndTheirPoints(t *testing.T) {
	character(t, grunt+"str=14 int=12 skills.1.name=Climb skills.1.ranks=4 skills.1.misc=1").
		Want("skills.1.ability=str skills.1.total=7 skill_points_left=8").
		Warns().
		Set("skills.2.name=Spot skills.2.class_skill=false skills.2.ranks=1.5").
		Want("skills.2.total=1 skill_points_left=5").
		Warns().
		Set("skills.2.ranks=2.5 skills.1.ranks=8").
		Warns("Climb has 8", "Spot has 2.5", "overspent by 1").
		Set("int=3 classes.1.level=2").
		Want("skill_points_left=-8").
		Do("check skill=Climb dc=12", 1).
		Want("result.total=12 result.passed=true")
}

func TestAListedSkillWithNoRowIsRolledAtNoRanks(t *testing.T) {
	character(t, grunt+"dex=14 kid=true").
		Do("check skill=hide dc=16", 10).
		Want("result.total=16 result.passed=true").
		Refuses("check skill=Juggle", "no skill").
		Refuses("check", "skill", "must be given").
		Set("size=large").
		Warns("counts as small")
}

func TestTheTextGivesTheDamageDealt(t *testing.T) {
	s := character(t, grunt+"str=3 weapons.1.damage=1d4 weapons.1.melee=true").Do("attack ac=5", 19, 1).Want("result.damage=1")
	check.Text(t, s.Outcome.Text, "= -3, which counts as 1")
}

func TestEachRowOfTheLoadTable(t *testing.T) {
	for strength, pounds := range map[int]int{
		1:  10,
		10: 100,
		11: 115,
		12: 130,
		13: 150,
		14: 175,
		15: 200,
		16: 230,
		17: 260,
		18: 300,
		19: 350,
		20: 400,
		21: 460,
		22: 520,
		23: 600,
		24: 700,
		25: 800,
		26: 920,
		27: 1040,
		28: 1200,
		29: 1400,
		30: 1600,
		31: 1840,
	} {
		character(t, fmt.Sprintf("str=%d", strength)).Want(fmt.Sprintf("max_load=%d", pounds))
	}
}

func TestALoadLimitsDexAndPhysicalSkills(t *testing.T) {
	character(t, "str=10 dex=18 skills.1.name=Hide skills.2.name=Ride weapons.1.weight=10 gear.1.weight=23").
		Want("load=33 encumbrance=light ac=14 skills.1.total=4").
		Set("gear.1.weight=24").
		Want("encumbrance=medium ac=13 skills.1.total=1 skills.2.total=4").
		Set("gear.1.weight=56").
		Want("encumbrance=medium").
		Set("gear.1.weight=57").
		Want("encumbrance=heavy ac=11 skills.1.total=-2 ranged=4").
		Warns().
		Set("gear.1.weight=91").
		Warns("more than the maximum")
}

func TestKidsAndSizes(t *testing.T) {
	s := character(
		t,
		grunt+`skills.1.name=Hide skills.2.name=Tumble skills.3.name="Knowledge (occult)" skills.4.name=Drive skills.5.name=Spot`,
	)
	s.Set("kid=true").
		Want("size=small ac=11 melee=2 ranged=2 max_load=75").
		Want("skills.1.total=4 skills.2.total=2 skills.3.total=-2 skills.4.total=-2 skills.5.total=0")
	s.Set("kid=false").Want("size=medium ac=10").Set("size=large").Want("ac=9 melee=0 max_load=200 skills.1.total=-4 skills.2.total=0")
}

func TestEachCellOfTheBracingTable(t *testing.T) {
	// Adult braced, adult unbraced, kid braced, kid unbraced.
	for shot, want := range map[[2]string][4]int{
		{"pistol", "single"}: {0, 0, 0, 0},
		{"pistol", "burst"}:  {0, 0, 0, -4},
		{"rifle", "single"}:  {0, 0, 0, -4},
		{"rifle", "burst"}:   {0, -4, -4, -99},
	} {
		for i, modifier := range want {
			s := character(t, fmt.Sprintf("size=small kid=%v weapons.1.automatic=true weapons.1.ammo=%s", i >= 2, shot[0]))
			line := fmt.Sprintf("attack ac=99 mode=%s braced=%v", shot[1], i%2 == 0)
			if modifier == -99 {
				s.Do(line).Want("result.hits=0")
			} else {
				s.Do(line, 10).Want(fmt.Sprintf("result.total=%d", 11+modifier))
			}
		}
	}
}

func TestAttacks(t *testing.T) {
	character(t, grunt+"weapons.1.damage=1d6 weapons.1.bonus=1 weapons.1.loaded=7 weapons.1.magazine=8").
		Refuses("attack ac=10 mode=burst", "not automatic").
		Set("weapons.1.automatic=true").
		Do("attack ac=10 mode=burst", 18, 1, 2, 3).
		Want("result.total=20 result.hits=3 result.damage=6 weapons.1.loaded=4").
		Do("attack ac=40", 20, 5).
		Want("result.hits=1 result.damage=5").
		Do("attack ac=0", 1).
		Want("result.hits=0 result.damage=0 weapons.1.loaded=2").
		Do("attack ac=0 mode=burst", 19, 1, 1).
		Want("result.hits=2 weapons.1.loaded=0").
		Refuses("attack ac=10", "empty")
	character(t, grunt+"str=16 weapons.1.damage=1d4 weapons.1.melee=true").Do("attack ac=14", 10, 2).Want("result.total=14 result.damage=5")
}

func TestTheCatalogHasTheErrataAndMarksTheRest(t *testing.T) {
	s := character(t, grunt).
		Do(`equip item="m1 garand"`).
		Do("equip item=MG42").
		Do(`equip item="Springfield 1903A4"`).
		Want("weapons.1.magazine=8 weapons.1.loaded=8 weapons.2.burst=4 weapons.3.scope=4 weapons.3.range=120")
	if values := s.Doc.Values(); values.Get("weapons.1.magazine").Suggested || !values.Get("weapons.1.damage").Suggested {
		t.Error("only what is not in the errata should be a suggestion")
	}
	check.Text(t, s.Set("weapons.1.loaded=5").Do("reload weapon=1").Outcome.Text, "for each bullet, so 3 of them")
	check.Text(t, s.Set("weapons.3.loaded=0").Do("reload weapon=3").Outcome.Text, "move-equivalent")
}

func TestClobbering(t *testing.T) {
	character(t, grunt).
		Do("damage amount=9").
		Want("result.clobbered=false").
		Do("damage amount=6").
		Want("result.clobbered=true clobbered=true").
		Do("turn").
		Want("clobbered=false").
		Do("damage amount=4 modern=false").
		Want("result.clobbered=false hp_now=1 status=wounded")
}

func TestMassiveDamageBySize(t *testing.T) {
	for size, least := range map[string]int{"small": 40, "medium": 50, "large": 60} {
		character(t, grunt+"hp=500 size="+size).
			Do(fmt.Sprintf("damage amount=%d pv=-9", least-1)).
			Do(fmt.Sprintf("damage amount=%d pv=10", least-10), 13).
			Want("status=wounded").
			Do(fmt.Sprintf("damage amount=%d pv=-9", least), 12).
			Want("status=dead result.dead=true").
			Refuses("heal amount=1", "dead")
	}
	character(t, grunt).Do("damage amount=60").Want("status=dead")
}

func TestDying(t *testing.T) {
	character(t, grunt).
		Do("damage amount=20").
		Want("status=disabled").
		Do("turn").
		Do("damage amount=1").
		Want("status=dying").
		Refuses("check attr=str", "dying").
		Do("turn", 11).
		Want("hp_now=-2").
		Do("turn", 10).
		Want("status=stable").
		Do("turn").
		Do("damage amount=7").
		Want("hp_now=-9 status=dying").
		Do("turn", 100).
		Want("status=dead")
	character(t, grunt).
		Do("damage amount=25").
		Do("heal amount=1").
		Want("status=stable").
		Do("heal amount=5").
		Do("damage amount=2").
		Want("status=dying")
}

func TestBeingStunned(t *testing.T) {
	character(t, grunt+"dex=14 clobbered=true").
		Do("stun dc=15", 12).
		Want("stunned=true clobbered=false ac=10").
		Refuses("check attr=str", "stunned").
		Do("shake_stun", 12).
		Want("stunned=true").
		Do("shake_stun", 13).
		Want("stunned=false ac=12").
		Refuses("shake_stun", "not stunned")
}

func TestNaturalsCountOnSavesButNotChecks(t *testing.T) {
	s := character(t, grunt).
		Do("save kind=will dc=40", 20).
		Want("result.passed=true").
		Do("save kind=fort dc=2", 1).
		Want("result.passed=false").
		Do("check attr=str dc=40", 20).
		Want("result.passed=false").
		Do("check attr=str", 7).
		Want("result.total=7 result.passed=")
	for line, want := range map[string]float64{"save kind=fort dc=15": 0.4, "save kind=will dc=40": 0.05, "check attr=str dc=40": 0} {
		if got := s.Doc.Preview(sheetstest.Call(line)).Chance; got != sheets.Some(want) {
			t.Errorf("%s shows %v, want %v", line, got, want)
		}
	}
}

func TestEffectsFlowFromAScore(t *testing.T) {
	character(t, grunt+"skills.1.name=Climb").
		Do("add_effect name=Bull key=str amount=4 rounds=1").
		Want("str=10 str_mod=2 melee=3 max_load=175 skills.1.total=2").
		Do("turn").
		Want("melee=1")
}

func TestACarriedFlamethrowerLeaksAsRoundsPass(t *testing.T) {
	character(t, grunt).
		Refuses("refill", "no flamethrower").
		Set("flamethrower.carried=true").
		Do("flame distance=5 max_range=20").
		Do("turn").
		Want("flamethrower.shots=9.5").
		Do("hit_tank damage=9").
		Do("turn").
		Want("flamethrower.hp=6 flamethrower.shots=8.5").
		Do("wait minutes=1").
		Want("flamethrower.shots=6").
		Do("hit_tank damage=11", 1, 1, 1, 1).
		Want("result.radius=6 flamethrower.shots=0").
		Refuses("refill", "destroyed")
}

func TestARandomCharacterFollowsTheClassGiven(t *testing.T) {
	for seed := range uint64(30) {
		s := character(t, "")
		var err error
		s.Doc, err = s.Doc.Game().Random(dice.NewRoller(dice.Seeded(seed)), sheetstest.Edits("classes.1.name=Medic classes.1.level=4"))
		check.OK(t, err)
		s.Want("level=4 xp=6000 skills.1.name=Heal skills.1.ranks=7 skill_points_left=0")
	}
}

// Rules read plain numbers and the sheet shows cells, so each must take in the same effects.
func TestRulesReadTheNumbersThatTheSheetShows(t *testing.T) {
	keys := []string{"dex", "dex_mod", "classes.1.level", "bab", "ranged", "weapons.1.bonus", "weapons.1.attack", "ref", "initiative"}
	for _, key := range keys {
		t.Run(key, func(t *testing.T) {
			s := character(t, grunt+"weapons.1.name=Rifle").Do("add_effect name=Boon amount=4 key=" + key)
			tenPlus := func(cell string) string { return fmt.Sprintf("result.total=%d", 10+s.Doc.Values().Get(cell).Int()) }
			s.Do("attack ac=99", 10).Want(tenPlus("weapons.1.attack"))
			s.Do("save kind=ref", 10).Want(tenPlus("ref"))
			s.Do("roll_initiative", 10).Want(tenPlus("initiative"))
		})
	}
}
