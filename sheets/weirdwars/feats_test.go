package weirdwars_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A level 8 Grunt, with BAB +8, Str +2, Dex +3, a rifle and a knife.
const veteran = grunt + "classes.1.level=8 str=14 dex=16 int=13 bonus_feats=9 " +
	"weapons.1.name=Rifle weapons.1.damage=1d8 weapons.1.range=80 " +
	"weapons.2.name=Knife weapons.2.damage=1d4 weapons.2.melee=true weapons.2.threat=19 "

func wantWorking(t *testing.T, s *sheetstest.Sheet, key string, words ...string) {
	t.Helper()
	check.Text(t, s.Doc.Values().Get(key).Working, words...)
}

func TestExampleImprovedInitiative(t *testing.T) {
	character(t, grunt+`dex=14 feats.1.name="Improved Initiative"`).Want("initiative=6").Set("feats.1.on=false").Want("initiative=2")
}

func TestEachFeatMovesItsNumberUnderItsName(t *testing.T) {
	for _, c := range []struct{ feat, more, key, want string }{
		{"Alertness", "skills.1.name=Listen", "skills.1.total", "2"},
		{"Alertness", "skills.1.name=Spot", "skills.1.total", "2"},
		{"Great Fortitude", "", "fort", "8"},
		{"Lightning Reflexes", "", "ref", "7"},
		{"Iron Will", "", "will", "4"},
		{"Toughness", "feats.2.name=Toughness", "hp_max", "26"},
		{"Skill Focus (Heal)", "skills.1.name=Heal", "skills.1.total", "2"},
		{"Weapon Focus", "feats.1.choice=rifle", "weapons.1.attack", "12"},
		{"Weapon Specialization", "feats.1.choice=Knife", "weapons.2.damage_bonus", "4"},
		{"Weapon Finesse (Knife)", "", "weapons.2.attack", "11"},
		{"Improved Critical (Knife)", "", "weapons.2.threat_now", "17"},
		{"Improved Critical (Rifle)", "weapons.1.threat=20", "weapons.1.threat_now", "19"},
		{"Far Shot", "", "weapons.1.range_now", "120"},
		{"Far Shot", "weapons.1.thrown=true", "weapons.1.range_now", "160"},
		{"Rapid Shot", "feats.1.on=true", "weapons.1.attack", "9"},
		{"Dodge", "feats.1.on=true", "ac", "14"},
		{"Mobility", "feats.1.on=true", "ac", "17"},
		{"Power Attack", "feats.1.on=true feats.1.amount=3", "weapons.2.attack", "7"},
		{"Power Attack", "feats.1.on=true feats.1.amount=20", "weapons.2.damage_bonus", "10"},
		{"Expertise", "feats.1.on=true feats.1.amount=2", "melee", "8"},
		{"Expertise", "feats.1.on=true feats.1.amount=7", "ac", "18"},
	} {
		s := character(t, veteran+`feats.1.name="`+c.feat+`" `+c.more).Want(c.key + "=" + c.want).SavesAsVersion(2)
		wantWorking(t, s, c.key, c.feat)
	}
}

func TestASituationalFeatIsASwitchThatStartsOff(t *testing.T) {
	s := character(t, veteran+`feats.1.name=Dodge feats.2.name="Power Attack"`).Want("ac=13 melee=10 feats.1.on=false feats.2.on=false")
	want := []sheets.Switch{{Label: "Dodge", On: "feats.1.on"}, {Label: "Power Attack", On: "feats.2.on", Amount: "feats.2.amount"}}
	if got := s.Doc.Switches(); len(got) != 2 || got[0] != want[0] || got[1] != want[1] {
		t.Errorf("the switches are %v, want %v", got, want)
	}
	s.Set("feats.2.on=true feats.2.amount=4").
		Do("attack weapon=Knife ac=16", 10, 1).
		Want("result.total=16 result.damage=7 weapons.1.attack=11 weapons.1.damage_bonus=0")
}

func TestFeatsForCloseRangeCountWhenTheRangeSaysSo(t *testing.T) {
	s := character(t, veteran+`feats.1.name="Point Blank Shot" feats.2.name="Weapon Specialization (Rifle)"`).
		Do("attack weapon=Rifle ac=10", 5, 4).
		Want("result.total=16 result.damage=4").
		Do("attack weapon=Rifle ac=10 range=31", 5, 4).
		Want("result.total=16 result.damage=4").
		Do("attack weapon=Knife ac=10 range=5", 5, 4).
		Want("result.total=15 result.damage=6").
		Do("attack weapon=Rifle ac=10 range=30", 5, 4).
		Want("result.total=17 result.damage=7")
	check.Text(t, s.Outcome.Text, "Point Blank Shot +1", "Weapon Specialization (Rifle) +2")
	if got := s.Doc.Preview(sheetstest.Call("attack weapon=Rifle ac=23 range=30")).Chance.N; got != 0.5 {
		t.Errorf("+12 against AC 23 shows a chance of %v, want 0.5", got)
	}
}

func TestTheAttackLineShowsFeatsAndCriticals(t *testing.T) {
	character(t, veteran+"weapons.1.threat=20 weapons.1.multiplier=3").
		Want(`weapons.1.line="+11/+6 ranged, 1d8, 20/×3, 80 ft" weapons.2.line="+10/+5 melee, 1d4+2, 19–20/×2"`).
		Set(`feats.1.name="Rapid Shot" feats.1.on=true feats.2.name="Far Shot" feats.3.name="Improved Critical (Knife)"`).
		Want(`weapons.1.line="+9/+9/+4 ranged (Rapid Shot), 1d8, 20/×3, 120 ft (Far Shot)"`).
		Want(`weapons.2.line="+10/+5 melee, 1d4+2, 17–20/×2 (Improved Critical (Knife))"`)
}

func TestAFeatGoesByItsColumnsAndNotItsName(t *testing.T) {
	character(t, veteran+`feats.1.name="Knife fighter" feats.1.rule=weapon_finesse feats.1.choice=Knife`).Want("weapons.2.attack=11")
	character(t, veteran+`feats.1.name="Weapon Finesse (Knife)" feats.1.rule=`).Want("weapons.2.attack=10")
	character(t, veteran+"feats.1.name=Brute feats.1.modifiers=damage+3").Do("attack weapon=Rifle ac=10", 5, 4).Want("result.damage=7")
}

func TestRenamingAFeatReplacesWhatItWasFilledWith(t *testing.T) {
	character(t, grunt+`skills.1.name=Heal skills.2.name=Spot feats.1.name="Skill Focus (Heal)"`).
		Set(`feats.1.name="Skill Focus (Spot)"`).
		Want("skills.1.total=0 skills.2.total=2").
		Set("feats.1.name=Dodge").
		Want("skills.2.total=0 feats.1.choice= feats.1.on=false feats.1.modifiers=ac+1").
		Set(`feats.1.name="Iron Will"`).
		Want("will=2 ac=10 feats.1.situational=false")
}

func TestBentFeatRulesWarn(t *testing.T) {
	for edits, warnings := range map[string][]string{
		`feats.1.name="Rapid Shot"`:                                                        {"needs Dexterity 13 and Point Blank Shot"},
		`feats.1.name="Weapon Focus"`:                                                      {"until its weapon is chosen"},
		`feats.1.name="Improved Critical (Rifle)"`:                                         {"a base attack of +8", "threat range"},
		`feats.1.name="Weapon Finesse (Rifle)"`:                                            {"light melee weapon"},
		`feats.1.name="Weapon Finesse (Axe)"`:                                              {"no weapon on this sheet"},
		`feats.1.name=Run feats.2.name=Track feats.3.name=Cleave`:                          {"1 feat too many"},
		`feats.1.name=Run feats.2.name=Track feats.3.name=Cleave bonus_feats=1`:            nil,
		`str=13 feats.1.name="Power Attack" feats.1.on=true feats.1.amount=2`:              {"at most 1"},
		`feats.1.name="Weapon Focus (Rifle)" feats.2.name="Weapon Specialization (Knife)"`: {"Weapon Focus for Knife"},
	} {
		character(t, grunt+"weapons.1.name=Rifle weapons.2.name=Knife "+edits).Warns(warnings...)
	}
}
