package be67_test

import (
	"slices"
	"strconv"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

// wantOpen checks the labels of the guide's steps that are still to do.
func wantOpen(t *testing.T, doc *sheets.Document, want ...string) {
	t.Helper()
	var open []string
	for _, step := range doc.Guide() {
		if step.Left != "" {
			open = append(open, step.Label)
		}
	}
	if !slices.Equal(open, want) {
		t.Errorf("%s has %q left in the guide, want %q", doc.Summary(), open, want)
	}
}

func TestTheGuideLeadsFromNothingToTheNextLevel(t *testing.T) {
	s := character(t, "")
	wantOpen(t, s.Doc, "Scores", "Class", "Hit points", "Skills", "Kit")
	s.Do("add_kit kit=Drifter").Set("class=Cleric skills.1.name=Drive").Do("roll_hp", 4)
	wantOpen(t, s.Doc, "Scores", "Spells")
	s.Set("power=16 dex=9 con=9 wits=9 zen=9 funk=9 spells.1.name=Light").Do("prepare")
	wantOpen(t, s.Doc)
	wantOpen(t, s.Do("swap_scores attr=power other=con").Want("power=9 con=16").Doc, "Hit points")
	wantOpen(t, s.Do("roll_hp", 4).Want("hp=6").Do("award_xp amount=1565").Doc, "Level")
	s.Set("guide_hidden=true").Do("level_up", 1).Want("guide_hidden=false").Warns()
	wantOpen(t, s.Doc, "Spells")
}

func TestSamplesAreUpToDateAndFinished(t *testing.T) {
	samples, err := sheetstest.Game(t, "be67").Samples()
	check.OK(t, err)
	for _, doc := range samples {
		wantOpen(t, doc)
		if doc.IsOutdated() {
			t.Errorf("%s is outdated", doc.Title())
		}
	}
}

func TestRandomCharactersAreLegalAtAnyLevel(t *testing.T) {
	game := sheetstest.Game(t, "be67")
	for seed := range 120 {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(uint64(seed))), sheetstest.Edits("level="+strconv.Itoa(seed%21)))
		check.OK(t, err)
		wantOpen(t, doc)
		if warnings := doc.Warnings(); len(warnings) > 0 {
			t.Errorf("seed %d: %q", seed, warnings)
		}
	}
}

func TestRandomCharactersDrawOnTheBook(t *testing.T) {
	s := character(t, "")
	game := s.Doc.Game()
	game.House.Set(sheets.HouseContent{Entries: map[string][]sheets.Given{
		"weapons": {{"name": "Ray gun", "damage": "2d6"}},
		"spells":  {{"name": "Bad Trip", "level": "6"}},
	}})
	doc, err := game.Random(dice.NewRoller(dice.Seeded(1)), sheetstest.Edits("class=Fighter xp=4065 slots.6=2"))
	check.OK(t, err)
	s.Doc = doc
	s.Want(`level=3 weapons.3.name="Ray gun" weapons.3.damage=2d6 spells.1.name="Bad Trip" spells.1.prepared=2`)
}

func TestWeaponsAreOfferedByName(t *testing.T) {
	for name, numbers := range map[string][2]string{
		"Dagger":           {"1d4", "1"},
		"Club":             {"1d4", "3"},
		"Hand axe":         {"1d6", "3"},
		"Spear":            {"1d6", "6"},
		"Long sword":       {"1d8", "4"},
		"Battle axe":       {"1d8", "6"},
		"Two-handed sword": {"1d10", "15"},
	} {
		character(t, `weapons.1.name="`+name+`"`).Want("weapons.1.damage=" + numbers[0] + " load=" + numbers[1])
	}
	gun := character(t, `weapons.1.name="Snub revolver"`).Want("weapons.1.firearm=true weapons.1.loaded=6")
	if !gun.Doc.Values().Get("weapons.1.damage").Suggested {
		t.Error("a gun's damage is not marked as a suggestion")
	}
}

func TestDroppingAPackLightensTheLoad(t *testing.T) {
	character(t, "weapons.1.name=Spear gear.1.name=Sack gear.1.weight=1 gear.2.name=Rocks gear.2.weight=2.5 gear.2.count=4 gear.2.in=Sack").
		Want("load=17").
		Set("gear.1.carried=false").
		Want("load=6")
}

func TestGearCountsInRollsOddsAndWorkings(t *testing.T) {
	s := character(t, `weapons.1.name=Spear skills.1.name=Drive gear.1.name=Shield
		gear.2.name="Charm [old]" gear.2.modifiers=attack+1,damage+2,skill:Drive+1,attack_bonus+1`).
		Warns().
		Want(`ac=11 limbs.head.max=5 weapons.1.damage_bonus=2 skills.1.bonus=1 weapons.1.line="+2 to hit, damage 1d6+2"`).
		Do("attack ac=12", 10, 3, 5).Want("result.hit=true result.damage=5").
		Do("check", 3).Want("result.passed=true")
	wantChance(t, s, "attack ac=12", 0.55)
	wantChance(t, s, "check", 4.0/6)
	for key, source := range map[string]string{
		"ac":                     "Shield +1",
		"limbs.head.max":         "Shield +1",
		"to_hit":                 "Charm [old] +1",
		"weapons.1.damage_bonus": "Charm [old] +2",
		"skills.1.bonus":         "Charm [old] +1",
	} {
		check.Text(t, s.Doc.Values().Get(key).Working, source)
	}
	s.Set("gear.1.carried=false gear.2.on=false").Want("ac=10 weapons.1.line=").Do("attack ac=12", 10).Want("result.hit=false")
}

func TestArmorKeepsItsName(t *testing.T) {
	s := character(t, "").Do("wear armor=chain").Want("armor.name=Chain ac=14")
	check.Text(t, s.Doc.Values().Get("ac").Working, "Chain +4")
	s.Set("armor.name=Plate").Want("ac=16").Set(`armor.name="Grandpa's plate"`).Want("ac=16")
}
