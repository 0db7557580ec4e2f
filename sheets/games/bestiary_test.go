package games_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func beast(t *testing.T, game, name, args string, faces ...int) *sheetstest.Sheet {
	t.Helper()
	found, err := sheetstest.Game(t, game).FindBeast(name)
	check.OK(t, err)
	doc, err := found.Sheet(sheetstest.Request("add "+args, faces...))
	check.OK(t, err)
	return sheetstest.With(t, doc)
}

func TestWeirdWarsCreaturesHaveTheirPrintedNumbers(t *testing.T) {
	const first = " weapons.1.attack=%d weapons.1.damage=%s weapons.1.damage_bonus=0"
	for _, c := range []struct {
		name, numbers string
		attack        int
		damage        string
		suggested     bool
	}{
		{"Skeleton", "hp=6 initiative=5 ac=13 fort=0 ref=1 will=2 creature=undead weapons.1.attacks=2", 0, "1d4", false},
		{"Large zombie", "hp=29 initiative=-1 ac=11 fort=1 ref=0 will=4 creature=undead", 4, "1d8+4", false},
		{"Ghoul", "hp=13 initiative=2 ac=14 fort=0 ref=2 will=5 weapons.2.attack=0 weapons.2.damage=1d3", 3, "1d6+1", false},
		{"Werewolf", "hp=13 initiative=6 ac=16 fort=7 ref=5 will=2 dr=15 dr_magical=true", 3, "1d6+1", false},
		{"Zombie", "hp=16 ac=11", 2, "1d6+1", true},
		{"Wight", "hp=26 ac=15", 3, "1d4+1", true},
		{"Mummy", "hp=42 ac=17 dr=5", 6, "1d6+4", true},
		{"Vampire spawn", "hp=26 ac=15 dr=10", 5, "1d6+4", true},
		{"Hell hound", "hp=22 ac=16", 5, "1d8+1", true},
		{"Flesh golem", "hp=49 ac=18 dr=15 weapons.1.attacks=2", 10, "2d8+5", true},
		{"Wolf", "hp=13 ac=14", 3, "1d6+1", true},
	} {
		s := beast(t, "weirdwars", c.name, "").Want(c.numbers + fmt.Sprintf(first, c.attack, c.damage))
		if s.Doc.HasSuggestions() != c.suggested {
			t.Errorf("%s should be suggested: %t", c.name, c.suggested)
		}
	}
}

func TestBe67MonstersHaveTheirPrintedNumbers(t *testing.T) {
	const low, middle = "15/12/14/13/16", "13/10/12/11/14"
	for _, c := range []struct{ name, numbers, damage, saves string }{
		{"Goblin", "ac=13 hp=3 to_hit=0 morale=7 xp_value=5", "1d6", "17/14/16/15/18"},
		{"Bandit", "ac=13 hp=4 to_hit=0 morale=8 xp_value=10", "1d6", low},
		{"Skeleton", "ac=12 hp=4 to_hit=0 morale=12 xp_value=10", "1d6", low},
		{"Zombie", "ac=11 hp=9 to_hit=1 morale=12 xp_value=20", "1d8", low},
		{"Ghoul", "ac=13 hp=9 to_hit=1 morale=9 xp_value=25 attacks=3 weapons.2.damage=1d3", "1d3", low},
		{"Wolf", "ac=12 hp=11 to_hit=2 morale=6 xp_value=25", "1d6", low},
		{"White ape", "ac=13 hp=18 to_hit=3 morale=7 xp_value=75 attacks=2", "1d4", low},
		{"Werewolf", "ac=14 hp=18 to_hit=3 morale=8 xp_value=125", "2d4", middle},
		{"Ogre", "ac=14 hp=19 to_hit=4 morale=10 xp_value=125", "1d10", middle},
		{"Mummy", "ac=16 hp=23 to_hit=5 morale=12 xp_value=400", "1d12", middle},
		{"Troll", "ac=15 hp=30 to_hit=6 morale=10 xp_value=650 attacks=3 weapons.2.damage=1d10", "1d6", middle},
		{"Vampire", "ac=17 hp=31 to_hit=6 morale=11 xp_value=1250", "1d10", "10/8/10/9/12"},
	} {
		s := beast(t, "be67", c.name, "").Want(c.numbers + " weapons.1.damage=" + c.damage)
		for i, kind := range []string{"breath", "poison", "petrify", "wands", "spells"} {
			s.Want("saves." + kind + "=" + strings.Split(c.saves, "/")[i])
		}
	}
}

func TestEveryBuiltInFoeIsArmedAndBendsNoRule(t *testing.T) {
	for _, key := range []string{"recon", "weirdwars", "be67", "mwwg"} {
		for _, name := range []string{"Machine gunner", "Officer", "Sniper"} {
			if !beast(t, key, name, "").Doc.HasSuggestions() {
				t.Errorf("%s: the %s is not marked as suggested", key, name)
			}
		}
		for _, found := range sheetstest.Game(t, key).Bestiary() {
			block := beast(t, key, found.Name, "").Warns().Doc.StatBlock()
			if block.HitPoints == 0 || len(block.Attacks) == 0 {
				t.Errorf("%s: %s reads %q", key, found.Name, block.Line())
			}
		}
	}
}

func TestAFoesHitPointsCanBeRolled(t *testing.T) {
	beast(t, "weirdwars", "large ZOMBIE", "roll_hp=true", 1, 2, 3, 4).Want("hp=13")
	beast(t, "be67", "Goblin", "roll_hp=true", 1).Want("hp=1")
	beast(t, "recon", "Sniper", "hp=2d10+40 al=90", 3, 4).Want("st=47 al=90")
	for game, args := range map[string]string{"weirdwars": "ac=12", "be67": "level=3 ac=12"} {
		foe, err := sheetstest.Game(t, game).NewFoe(sheetstest.Request("add hp=2d10+4 "+args, 5, 6))
		check.OK(t, err)
		sheetstest.With(t, foe).Want("hp=15")
	}
}

func TestASavedFoeIsTheSameButUnhurt(t *testing.T) {
	for _, key := range []string{"recon", "weirdwars", "be67", "mwwg"} {
		game := sheetstest.Game(t, key)
		samples, err := game.Samples()
		check.OK(t, err)
		for _, sample := range append(samples, beast(t, key, "Sniper", "").Doc) {
			saved, err := sheetstest.With(t, sample).Do("add_condition name=Fled").Doc.AsBeast("Copy")
			check.OK(t, err)
			copied, err := game.BeastOf(saved.Entry()).Sheet(sheets.Request{})
			check.OK(t, err)
			was, now := sample.StatBlock(), copied.StatBlock()
			if copied.IsOut() || now.HitPoints != was.HitPoints || now.Notes != was.Notes || len(now.Attacks) != len(was.Attacks) {
				t.Errorf("%s was %q, and is %q", sample.Title(), was.Line(), now.Line())
			}
		}
	}
}
