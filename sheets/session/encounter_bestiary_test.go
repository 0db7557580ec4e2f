package session_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func TestFoesComeFromTheBestiaryWithAverageHitPoints(t *testing.T) {
	tb := sit(t, "weirdwars").do("add bestiary=ghoul count=2").seats("Ghoul 1, Ghoul 2")
	tb.want("members.1.side=foes members.2.hp=13").refuses("add bestiary=Goul", "Ghoul")
	tb.refuses("add bestiary=Ghoul random=true", "cannot also")
	tb.do("add bestiary=Ghoul roll_hp=true", 12, 9).want("members.3.hp=21")
}

func TestDiceHitPointsAreRolledForEachCopyAtEachDeploy(t *testing.T) {
	for _, kind := range []string{"bestiary=Ghoul", "name=Ghoul ac=14"} {
		tb := sit(t, "weirdwars").do("encounter name=Crypt").do("add encounter=Crypt count=2 hp=2d10+4 " + kind)
		template, err := tb.Template(tb.Encounters()[0].Foes[0])
		check.OK(t, err)
		sheetstest.With(t, template).Want("name=Ghoul hp=15")
		tb.do("deploy encounter=Crypt", 1, 2, 10, 9).want("members.1.hp=7 members.2.hp=23")
		tb.do("deploy encounter=Crypt", 3, 3, 4, 4).want("members.3.hp=10 members.4.hp=12")
		tb.do("add side=foes hp=1d6 "+kind, 5).want("members.5.hp=5")
	}
}

func TestAFoeFromTheBookStaysInAnEncounterWhenTheBookLosesIt(t *testing.T) {
	tb := sit(t, "weirdwars").do("encounter name=Crypt")
	entry := sheets.Given{"name": "Lurker", "hit_dice": "2d6", "contents": "dex=17,str=8\nweapons,name=Claw,damage=1d4"}
	tb.Rules().House.Set(sheets.HouseContent{Entries: map[string][]sheets.Given{sheets.KeyBestiary: {entry}}})
	tb.do("add encounter=Crypt bestiary=Lurker roll_hp=true").do("add encounter=Crypt bestiary=lurker roll_hp=true")
	tb.Rules().House.Set(sheets.HouseContent{})
	tb.prepared("Crypt: 2 Lurker").refuses("add bestiary=Lurker", "has no").do("deploy encounter=Crypt", 1, 2, 6, 6)
	tb.want("members.1.hp=3 members.2.hp=12 members.2.dex=17 members.2.weapons.1.name=Claw")
}
