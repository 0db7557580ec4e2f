package be67_test

import (
	"fmt"
	"testing"

	"muster/internal/sheetstest"
	"muster/sheets"
)

func character(t *testing.T, pairs string) *sheetstest.Sheet {
	t.Helper()
	return sheetstest.New(t, "be67", pairs)
}

func TestExamplesOfLimbHitPoints(t *testing.T) {
	character(t, "level=4 dex=10").Want("limbs.head.max=13 limbs.left_arm.max=13 limbs.right_leg.max=14 limbs.torso.max=15")
	character(t, "level=2 dex=16 armor.head=2").Want("limbs.head.max=11 limbs.torso.max=11")
}

func TestExamplesOfInitiativeAndProtect(t *testing.T) {
	start := func() *sheetstest.Sheet {
		return character(t, "zen=10").Do("roll_initiative", 6, 1).Want("initiative=7 tokens=3")
	}
	start().Do("protect by=4 floor=3").Want("initiative=3 ac=14 tokens=1 limbs.torso.max=6")
	start().Do("protect by=2 floor=3").Want("initiative=5 ac=12 tokens=1")
	start().Refuses("protect by=5 floor=3", "below the 3")
}

func TestExampleHelp(t *testing.T) {
	character(t, "level=4 tokens=2").Do("help tokens=2 die=d12").Want("result.die=d20+d4 tokens=0")
}

func TestExampleAFirearmWithAHandicap(t *testing.T) {
	character(t, "weapons.1.damage=1d6 weapons.1.firearm=true").
		Do("attack ac=12 handicap=2", 18, 3, 8).
		Want("result.hit=true result.total=16 result.damage=9 result.location=head")
}

func TestEachStepOfTheModifierTable(t *testing.T) {
	for score, want := range map[int]int{3: -3, 4: -2, 5: -2, 6: -1, 8: -1, 9: 0, 12: 0, 13: 1, 15: 1, 16: 2, 17: 2, 18: 3} {
		character(t, fmt.Sprintf("wits=%d", score)).Want(fmt.Sprintf("wits_mod=%d", want))
	}
}

func TestEachStepOfTheTokenTable(t *testing.T) {
	for initiative, want := range map[int]int{-2: 1, 1: 1, 2: 2, 5: 2, 6: 3, 10: 3, 11: 4, 30: 4} {
		character(t, fmt.Sprintf("initiative=%d", initiative)).Want(fmt.Sprintf("tokens=%d", want))
	}
}

func TestEachFaceOfTheHitLocationDie(t *testing.T) {
	for i, zone := range []string{"left_leg", "right_leg", "left_arm", "right_arm", "torso", "torso", "torso", "head"} {
		character(t, "hp=9").Do("damage amount=2", i+1).Want("hp_now=7 result.location=" + zone + " wounds." + zone + "=2")
	}
}

func TestEachLevelOfTheClassTables(t *testing.T) {
	cleric := []int{0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 5}
	for _, c := range []struct {
		class   string
		die     int
		attacks []int
		saves   map[int][5]int // from a level up
	}{
		{
			"Fighter",
			8,
			[]int{0, 0, 1, 2, 3, 4, 5, 5, 6, 7, 7, 8},
			map[int][5]int{1: {15, 12, 14, 13, 16}, 4: {13, 10, 12, 11, 14}, 7: {9, 8, 10, 9, 12}, 10: {7, 6, 8, 7, 10}},
		},
		{"Cleric", 6, cleric, map[int][5]int{1: {16, 11, 14, 12, 15}, 5: {14, 9, 12, 10, 12}, 9: {12, 7, 10, 8, 9}}},
		{"Thief", 4, cleric, map[int][5]int{1: {16, 14, 13, 15, 14}, 5: {14, 12, 11, 13, 12}, 9: {12, 10, 9, 11, 10}}},
		{
			"magic-user",
			4,
			[]int{0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3},
			map[int][5]int{1: {16, 13, 13, 13, 14}, 6: {14, 11, 11, 11, 12}, 11: {12, 9, 9, 9, 8}},
		},
	} {
		s := character(t, "class="+c.class)
		var saves [5]int
		for i, attack := range c.attacks {
			if next, changes := c.saves[i+1]; changes {
				saves = next
			}
			s.Set(fmt.Sprintf("level=%d", i+1)).
				Want(fmt.Sprintf("hit_die=%d attack_bonus=%d", c.die, attack)).
				Want(fmt.Sprintf("saves.breath=%d saves.poison=%d saves.petrify=%d saves.wands=%d saves.spells=%d",
					saves[0], saves[1], saves[2], saves[3], saves[4]))
		}
	}
}

func TestLevellingUpFollowsSuggestionsButNotThePlayersNumbers(t *testing.T) {
	character(t, "class=Fighter level=3 hp=10 con=3 funk=9 saves.poison=2").
		Do("spend_funk amount=9").
		Refuses("spend_funk amount=1", "0 Funk").
		Do("level_up", 2).
		Want("level=4 hp=11 funk_now=9 attack_bonus=2 saves.breath=13 saves.poison=2").
		Do("save kind=breath", 13).
		Want("result.passed=true").
		Do("save kind=breath", 12).
		Want("result.passed=false")
}

func TestArmorAndAC(t *testing.T) {
	for suit, points := range map[string]int{"leather": 1, "studded": 2, "scale": 3, "chain": 4, "banded": 5, "plate": 6} {
		character(t, "").Do("wear armor=" + suit).Want(fmt.Sprintf("armor.left_leg=%d ac=%d", points, 10+points))
	}
	character(t, "dex=13 ac_bonus=1 armor.all=2").
		Set("armor.head=5").
		Want("ac=14 ac_descending=5 armor.all= limbs.head.max=11 limbs.left_leg.max=9")
	character(t, "level=0 dex=3").Want("limbs.head.max=1 status=fit")
}

func TestAMonsterNeedsOnlyANameHitDiceAndAC(t *testing.T) {
	character(t, "name=Ogre level=4 ac=14").
		Want("ac=14 limbs.head.max=17 status=fit").
		Warns().
		Do("damage amount=5 location=torso").
		Want("limbs.torso.now=14 status=wounded").
		Do("roll_hp", 1, 2, 3, 8).
		Want("hp=14").
		Do("attack ac=10", 10, 4, 5).
		Want("result.damage=4")
}

func TestTheWorstStatusIsShown(t *testing.T) {
	character(t, "level=1 hp=50").
		Do("damage amount=3 location=left_arm").
		Want("status=wounded").
		Do("damage amount=9 location=left_arm").
		Want("status=maimed limbs.left_arm.now=0 hp_now=38").
		Do("damage amount=6 location=torso").
		Want("status=down").
		Set("tokens=1").
		Refuses("counter", "is down").
		Do("damage amount=4 location=head").
		Want("status=dead").
		Refuses("heal amount=1", "dead")
	character(t, "level=5 hp=3").Do("damage amount=3 location=torso").Want("status=down")
}

func TestAZoneAtZeroComesBackOnlyByRestoring(t *testing.T) {
	character(t, "level=1 hp=50").
		Do("damage amount=4 location=left_leg").
		Refuses("restore location=left_leg", "not at 0").
		Do("heal amount=1").
		Want("hp_now=47 limbs.left_leg.now=1").
		Do("heal amount=1 location=left_leg").
		Want("limbs.left_leg.now=2").
		Do("damage amount=2 location=left_leg").
		Do("heal amount=50 location=left_leg").
		Set("level=9").
		Want("hp_now=50 limbs.left_leg.now=0 status=maimed").
		Do("restore location=left_leg").
		Want("limbs.left_leg.now=29 status=fit").
		Set("limbs.head.now=3").
		Want("limbs.head.now=3 hp_now=50")
}

const armed = "power=13 attack_bonus=1 weapons.1.damage=1d6 weapons.1.bonus=1 "

func TestOnlyAFirearmAddsItsMarginAndSpendsShots(t *testing.T) {
	s := character(t, armed+"weapons.1.magazine=1 weapons.1.loaded=1 weapons.1.reserve=4")
	if got := s.Doc.Preview(sheetstest.Call("attack ac=12 handicap=1")).Chance; got != sheets.Some(0.55) {
		t.Errorf("the chance is %v, want 0.55", got)
	}
	s.Do("attack ac=12", 15, 3, 1).
		Want("result.damage=3 weapons.1.loaded=1").
		Set("weapons.1.firearm=true").
		Do("attack ac=12", 8).
		Want("result.hit=false result.damage=0 result.location= weapons.1.loaded=0").
		Refuses("attack ac=12", "empty").
		Do("reload").
		Do("attack ac=12", 9, 3, 1).
		Want("result.damage=3")
}

func TestUnspentTokensAndAttacksCarryOver(t *testing.T) {
	character(t, armed+"zen=13 attacks=2").
		Do("roll_initiative", 2).
		Want("initiative=3 tokens=2").
		Do("attack ac=99", 1).
		Do("counter").
		Refuses("counter", "one Counter").
		Do("roll_initiative", 2).
		Want("initiative=5 tokens=2").
		Do("attack ac=99", 1).
		Do("attack ac=99", 1).
		Refuses("attack ac=99", "no attacks left").
		Do("end_fight").
		Want("initiative= tokens=0").
		Do("roll_initiative", 2).
		Want("initiative=3")
}

func TestAtZeroInitiativeThereIsNoAttackAndNoBonusForHoldingIt(t *testing.T) {
	character(t, armed).
		Do("roll_initiative", 3).
		Do("protect by=3").
		Want("initiative=0 tokens=0 ac=13").
		Refuses("attack ac=1", "0 or less").
		Do("roll_initiative", 3).
		Want("initiative=3 ac=10")
}

func TestProtectMustBeCoveredAndCanBeCountered(t *testing.T) {
	character(t, "initiative=7").
		Do("counter").
		Refuses("protect by=6", "would not cover").
		Do("protect by=2").
		Want("tokens=0").
		Do("lose_protect").
		Want("initiative=7 ac=10 tokens=1")
}

func TestHelpIsLimitedByLevelAndClimbsTheLadder(t *testing.T) {
	for level, limit := range map[int]int{1: 1, 3: 1, 4: 2, 6: 2, 7: 3} {
		character(t, fmt.Sprintf("level=%d tokens=9", level)).
			Do(fmt.Sprintf("help die=d4 tokens=%d", limit)).
			Refuses("help die=d4", "at most")
	}
	for from, to := range map[string]string{
		"d4":      "d6",
		"1D6":     "d8",
		"d8":      "d10",
		"d10":     "d12",
		"d12":     "d20",
		"d20":     "d20+d4",
		"d20+d4":  "d20+d6",
		"d20+d20": "d20+d20+d4",
	} {
		character(t, "tokens=1").Do("help die=" + from).Want("result.die=" + to)
	}
	character(t, "tokens=1").Refuses("help die=d7", "ladder")
}

func TestMoveLimitsBySizeAndSpeed(t *testing.T) {
	for body, limit := range map[string]int{
		"size=small":               1,
		"size=medium":              2,
		"size=huge":                3,
		"size=gigantic":            4,
		"speed=slow":               1,
		"size=gigantic speed=fast": 5,
	} {
		character(t, body+" tokens=9").
			Do(fmt.Sprintf("move tokens=%d", limit)).
			Want(fmt.Sprintf("distance=%d", limit)).
			Refuses("move", "limit")
	}
	character(t, "size=small speed=slow tokens=9").
		Refuses("move tokens=1", "2 tokens").
		Do("move tokens=2").
		Want("distance=1 tokens=7").
		Refuses("move tokens=2", "one step")
	character(t, "tokens=2").
		Refuses("move toward=true", "0 steps").
		Do("move tokens=2").
		Do("roll_initiative", 5).
		Do("move toward=true").
		Want("distance=1")
}

func TestOneRerollKeepsTheBetter(t *testing.T) {
	s := character(t, "").
		Do("roll_attributes", 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6).
		Want("power=3 dex=6 con=9 wits=12 zen=15 funk=18")
	s.Do("reroll attr=con", 1, 2, 3).
		Want("con=9").
		Refuses("reroll attr=power", "used").
		Set("rerolled=false").
		Do("reroll attr=power", 1, 2, 3).
		Want("power=6")
}

func TestASkillRollsItsOwnDice(t *testing.T) {
	s := character(t, "skills.1.dice=2d6 skills.1.target=12").
		Do("check", 6, 5).
		Want("result.passed=false").
		Do("check modifier=1", 6, 5).
		Want("result.passed=true")
	if got := s.Doc.Preview(sheetstest.Call("check")).Chance.N; got < 0.0277 || got > 0.0278 {
		t.Errorf("the chance is %v, want 1 in 36", got)
	}
}

// Rules read plain numbers and the sheet shows cells, so each must take in the same effects.
func TestRulesReadTheNumbersThatTheSheetShows(t *testing.T) {
	for _, key := range []string{"level", "dex", "dex_mod", "armor.head", "armor.all", "ac_bonus", "limbs.head.max", "limbs.head.now"} {
		t.Run(key, func(t *testing.T) {
			s := character(t, "level=2 dex=11 hp=50").Do("add_effect name=Boon amount=2 key=" + key)
			head := s.Doc.Values().Get("limbs.head.now").Int()
			s.Do(fmt.Sprintf("damage location=head amount=%d", head-1)).
				Want("limbs.head.now=1 status=wounded").
				Do("damage location=head amount=1").
				Want("limbs.head.now=0 status=dead")
		})
	}
}
