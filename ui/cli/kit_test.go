package cli_test

import (
	"testing"

	"muster/internal/check"
)

func TestAKitIsSavedToTheBookAndAddedToAnotherCharacter(t *testing.T) {
	s := newShell(t).run("new recon --set name=Al").run("new recon --set name=Bo --set gear.1.name=Sack --set skills.1.name=Knots")
	s.run("set Al gear.1.name=Sack gear.1.weight=1 gear.2.name=Rope,50ft gear.2.weight=4 gear.2.in=Sack gear.2.modifiers=ag+5")
	s.run("set Al gear.3.name=Diary weapons.1.name=Flaregun weapons.1.magazine=1 weapons.1.loaded=0 skills.1.name=Knots")
	s.run("content kit Al Climber gear.1 gear.2 weapons skills")
	check.Text(t, s.run("content list recon kits").stdout, "Climber", "Sack, Rope,50ft, Flaregun, Knots")

	check.Text(t, s.run("do Bo add_kit kit=climber").stdout, "Bo takes Sack, Rope,50ft, Flaregun.")
	wantJSON(t, s.reply("show Bo").Values, map[string]string{"load": "5", "weapons.1.loaded": "1"})
	check.Text(t, s.run("show Bo").stdout, "In Sack · Agility +5")
	wantJSON(t, s.reply("set Bo gear.2.carried=false").Values, map[string]string{"load": "0"})
}

func TestABadKitGetsASentenceAndAddsNothing(t *testing.T) {
	s := newShell(t).run("new recon -o al.muster")
	check.Text(t, s.exits(1, "content kit al.muster Empty").stderr, "at least one")
	check.Text(t, s.exits(1, "content kit al.muster Far gear.3").stderr, "there is no gear.3")
	s.writes("kits.csv", "name,contents\nOdd,\"gear,Rope\nhats,Beret\"\nHeavy,\"gear,Rope\ngear,Anvil,weight=lots\"\n")
	before := s.run("content import recon kits kits.csv").file("al.muster")
	check.Text(t, s.exits(1, "do al.muster add_kit kit=Odd").stderr, "line 2 must start with")
	check.Text(t, s.exits(1, "do al.muster add_kit kit=Heavy").stderr, "Anvil", `not "lots"`)
	if s.file("al.muster") != before {
		t.Error("the sheet has changed")
	}
}
