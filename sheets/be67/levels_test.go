package be67_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// oldSheet is one from before rules levels, with the given JSON fields.
func oldSheet(t *testing.T, fields string) *sheetstest.Sheet {
	t.Helper()
	s := character(t, "")
	doc, err := sheetstest.Games(t).Decode([]byte(`{"format": "muster", "version": 1, "game": "be67", "id": "old", ` + fields + "}"))
	check.OK(t, err)
	s.Doc = doc
	return s
}

const oldFighter = `"class": "Fighter", "level": 15, "hp": 70, "hit_die": 8, "attack_bonus": 8, "funk": 10, "funk_spent": 4,
	"saves": {"breath": 7}, "suggested": ["hit_die", "attack_bonus", "saves.breath"]`

// saves spells out numbers written as "15/12/14/13/16".
func saves(numbers string) string {
	n := strings.Split(numbers, "/")
	return fmt.Sprintf("saves.breath=%s saves.poison=%s saves.petrify=%s saves.wands=%s saves.spells=%s", n[0], n[1], n[2], n[3], n[4])
}

func TestXPForEachLevel(t *testing.T) {
	for class, xp := range map[string][]int{
		"Fighter":    {2035, 4065, 8125, 16251, 32501, 65001, 120001, 240001, 360001, 480001},
		"Cleric":     {1565, 3125, 6251, 12501, 25001, 50001, 100001, 200001, 300001, 400001},
		"Thief":      {1251, 2501, 5001, 10001, 20001, 40001, 80001, 160001, 280001, 400001},
		"Magic-User": {2501, 5001, 10001, 20001, 40001, 80001, 160001, 310001, 460001, 610001},
	} {
		for i, next := range xp {
			character(t, fmt.Sprintf("class=%s level=%d", class, i+1)).Want(fmt.Sprintf("xp_next=%d", next))
		}
	}
	character(t, "class=Hippie").Want("xp_next=")
}

func TestALevelWithoutItsXPWarns(t *testing.T) {
	s := character(t, "class=Thief hp=4 xp=1000").Do("level_up", 3).Want("level=2 hp=7").Warns("Level 2 needs 1251 XP")
	check.Text(t, s.Outcome.Text, "needs 1251 XP")
	s.Do("award_xp amount=251").Want("xp=1251").Warns()
	character(t, "class=Thief level=5").Warns()
}

func TestHitPointsPastLevelNineAreFixed(t *testing.T) {
	for class, fixed := range map[string]int{"Fighter": 2, "Cleric": 1, "Thief": 2, "Magic-User": 1} {
		character(t, "level=8 hp=30 con=18 class="+class).
			Do("level_up", 2).
			Want("hp=35").
			Do("level_up").
			Want(fmt.Sprintf("level=10 hp=%d", 35+fixed)).
			Set("level=12").
			Do("roll_hp", 1, 1, 1, 1, 1, 1, 1, 1, 1).
			Want(fmt.Sprintf("hp=%d levels.12.hp=%d", 36+3*fixed, fixed))
	}
	character(t, "class=Hippie level=9 hit_die=6 hp=30").Do("level_up", 5).Want("hp=35")
}

func TestTheClassTablesPastLevelTwelve(t *testing.T) {
	cleric := []int{6, 6, 7, 7, 8, 8, 9, 9}
	for _, c := range []struct {
		class   string
		bonuses []int          // from level 13
		saves   map[int]string // from a level up
	}{
		{"Fighter", []int{9, 10, 11, 12, 13, 14, 15, 15}, map[int]string{13: "5/4/6/5/8", 16: "4/4/5/4/7", 19: "4/3/4/3/6"}},
		{"Cleric", cleric, map[int]string{13: "8/3/8/4/6", 17: "6/2/6/4/5"}},
		{"Thief", cleric, map[int]string{13: "10/8/7/9/8", 17: "8/6/5/7/6"}},
		{"Magic-User", []int{4, 5, 5, 6, 6, 6, 7, 7}, map[int]string{13: "12/9/9/9/8"}},
	} {
		current := ""
		for i, bonus := range c.bonuses {
			if next, changes := c.saves[13+i]; changes {
				current = next
			}
			character(t, fmt.Sprintf("class=%s level=%d", c.class, 13+i)).Want(fmt.Sprintf("attack_bonus=%d", bonus)).Want(saves(current))
		}
	}
}

func TestAFightersFurtherAttacks(t *testing.T) {
	character(t, "class=Fighter level=14").Want("attacks=1").
		Set("level=15").Want("attacks=2").
		Set("level=18").Want("attacks=2").
		Set("level=19").Want("attacks=3").
		Set("class=Thief").Want("attacks=1").
		Set("attacks=4 class=Fighter").Want("attacks=4")
}

func TestAddingAndRemovingALevelGivesTheSameSheet(t *testing.T) {
	for name, c := range map[string]struct {
		start *sheetstest.Sheet
		dice  []int
	}{
		"with Funk spent":        {character(t, "class=Fighter level=3 hp=20 con=16 funk=12 funk_spent=5"), []int{7}},
		"with new slots":         {character(t, "class=Magic-User level=4 hp=9 con=3"), []int{1}},
		"with a second attack":   {character(t, "class=Fighter level=14 hp=70"), nil},
		"with one attack typed":  {character(t, "class=Fighter level=16 hp=70 attacks=1"), nil},
		"with numbers cleared":   {character(t, "class=Cleric level=4 attack_bonus= saves.poison=2"), []int{6}},
		"from level 0":           {character(t, "class=Cleric level=0 hp=0"), []int{6}},
		"of a class of your own": {character(t, "class=Hippie hit_die=6 hp=4 slots.1=2"), []int{3}},
		"of a monster":           {character(t, "level=3").Do("roll_hp", 1, 2, 3), []int{8}},
		"of an old sheet":        {oldSheet(t, oldFighter), nil},
	} {
		before := c.start.Doc
		if after := c.start.Do("level_up", c.dice...).Do("level_down").Doc; !after.Equal(before) {
			saved, _ := after.Encode()
			t.Errorf("a level %s leaves\n%s", name, saved)
		}
	}
}

func TestTheRecordSaysWhatEachLevelGave(t *testing.T) {
	character(t, "class=Cleric con=13 level=3").
		Do("roll_hp", 6, 1, 3).
		Do("level_up", 4).
		Want("hp=18 levels.1.hp=7 levels.4.level=4 levels.4.rolled=4 levels.4.con=1 levels.4.hp=5").
		Want(`levels.4.gains="attack bonus +1, 1 more slot for level 1 spells, 1 more slot for level 2 spells"`).
		Set("con=3 saves.wands=5").
		Do("level_down").
		Want("level=3 hp=13 attack_bonus=0 slots.1=2 saves.wands=5").
		Do("level_down").
		Do("level_down").
		Want("level=1 hp=7 slots.1=1 slots.2=").
		Refuses("level_down", "no level to take back")
}

func TestLevelsThatWereTyped(t *testing.T) {
	character(t, "class=Fighter level=4 hp=21").Do("level_down").Want("level=3 hp=21 attack_bonus=1")
	character(t, "class=Fighter hp=8 xp=3000").
		Do("level_up", 5).
		Set("level=1").
		Warns("level 2 still count").
		Do("level_up", 3).
		Want("hp=16").
		Warns("Level 2 was taken twice").
		Do("level_down").
		Do("level_down").
		Want("level=1 hp=8").
		Warns()
}

func TestRolledHitPointsShowTheDiceAndCon(t *testing.T) {
	s := character(t, "class=Thief level=3 con=18").Do("roll_hp", 4, 1, 2)
	check.Text(t, s.Outcome.Text, "16 hit points, from 3d4 (4, 1, 2), with Con +3 on each")
	check.Text(t, s.Do("level_up", 2).Outcome.Text, "5 hit points (rolled 2, Con +3)")
}

func TestAMonsterAttacksAndSavesByItsHitDice(t *testing.T) {
	s := character(t, "level=4").Do("roll_hp", 1, 1, 1, 1).Want("attack_bonus=3 to_hit=3").Want(saves("13/10/12/11/14"))
	for hitDice, bonus := range []int{0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 14} {
		s.Set(fmt.Sprintf("level=%d", hitDice)).Want(fmt.Sprintf("attack_bonus=%d", bonus))
	}
	for hitDice, numbers := range map[int]string{
		3: "15/12/14/13/16", 7: "10/8/10/9/12", 12: "8/6/8/7/10", 13: "5/4/6/5/8", 18: "3/2/4/3/6", 21: "2/2/2/2/4", 22: "2/2/2/2/2",
	} {
		s.Set(fmt.Sprintf("level=%d", hitDice)).Want(saves(numbers))
	}
	for typed, want := range map[string]int{"": 1, "attack_bonus=6": 6} {
		foe, err := s.Doc.Game().NewFoe(sheetstest.Request("add level=2 ac=12 "+typed, 4, 4))
		check.OK(t, err)
		if got := foe.Number("attack_bonus").Int(); got != want || foe.Number("saves.poison").Int() != 12 {
			t.Errorf("a 2 HD foe with %q has %+d, want %+d and saves", typed, got, want)
		}
	}
}

func TestAnOldSheetKeepsItsNumbersUntilBroughtUpToDate(t *testing.T) {
	oldSheet(t, oldFighter).Want("attack_bonus=8 attacks=1").Do("update_rules").Want("attack_bonus=11 attacks=2 saves.breath=5 hp=70")
	oldSheet(t, `"level": 4`).Do("roll_hp", 1, 1, 1, 1).Want("attack_bonus=").Do("update_rules").Want("attack_bonus=3 saves.poison=10")
	oldSheet(t, `"level": 4, "attack_bonus": 1`).Do("update_rules").Want("attack_bonus=1 saves.poison=10")
	oldSheet(t, `"class": "Cleric", "level": 3`).Want("slots.1=").Do("update_rules").Want("slots.1=2 slots.2=1")
	character(t, "").Want("attack_bonus= saves.poison=")
}

// The file is as format version 2 wrote it, and must never be regenerated.
func TestAVersionTwoFileOpensWholeAndSavesTheSame(t *testing.T) {
	stored, err := os.ReadFile("../testdata/be67-v2.muster")
	check.OK(t, err)
	s := character(t, "")
	s.Doc, err = sheets.Games{s.Doc.Game()}.Decode(stored)
	check.OK(t, err)
	if saved, err := s.Doc.Encode(); err != nil || string(saved) != string(stored) {
		t.Errorf("it was saved as\n%s", saved)
	}
	s.Want("level=12 armor.name=Chain ac=15 slots.9=1 spells.1.used=1 spells.1.heals=true weapons.1.weight=3 load=13").
		Do("level_down").
		Want("level=11 hp=40 attack_bonus=4 funk_spent=3")
}
