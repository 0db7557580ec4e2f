package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func withCharm(t *testing.T, modifiers string) *sheetstest.Sheet {
	t.Helper()
	return sheetstest.New(t, "weirdwars", `str=14 dex=14 wis=10 cha=16 gear.1.name=Charm gear.1.modifiers="`+modifiers+`"`)
}

func TestARowsModifiersShowInTheWorkingWhileItIsOnAndCarried(t *testing.T) {
	sheet := withCharm(t, "initiative+4,will-1").Want("initiative=6 will=-1").Warns()
	check.Text(t, sheet.Doc.Values().Get("initiative").Working, "Charm +4")
	sheet.Set("gear.1.on=false").Want("initiative=2 will=0")
	sheet.Set("gear.1.on=true gear.1.carried=false").Want("initiative=2")
	sheet.Set("gear.1.carried=true gear.2.name=Pack gear.1.in=Pack").Want("initiative=6")
	sheet.Set("gear.2.carried=false").Want("initiative=2")
}

func TestAModifierToAScoreFlowsOn(t *testing.T) {
	withCharm(t, "dex+4").Want("dex=14 dex_now=18 dex_mod=4 ac=14 ranged=4")
}

func TestAChoiceKeepsAModifierToOneWeaponOrSkill(t *testing.T) {
	sheet := withCharm(t, "attack+1,skill+2").
		Set("weapons.1.name=Rifle weapons.2.name=Pistol skills.1.name=Listen skills.2.name=Spot").
		Want("weapons.1.attack=3 weapons.2.attack=3 skills.1.total=2 skills.2.total=2")
	sheet.Set("gear.1.modifiers=attack+1 gear.1.choice=pistol").Want("weapons.1.attack=2 weapons.2.attack=3").Warns()
	sheet.Set("gear.1.choice=Bazooka").Want("weapons.1.attack=2 weapons.2.attack=2").Warns(`"Bazooka", which is no weapon`)
}

func TestAModifierCountsForASkillThatHasNoRow(t *testing.T) {
	withCharm(t, "skill:Listen+2").Warns().Do("check skill=Listen", 10).Want("result.total=12").
		Do("check skill=Spot", 10).Want("result.total=10")
}

func TestAModifierCanTakeItsAmountFromAnotherNumber(t *testing.T) {
	withCharm(t, "will+@cha_mod,cha+@dex_mod").Want("cha_now=18 will=4").Warns().Set("dex=18").Want("will=5")
}

func TestAModifierThatNamesNothingOrDependsOnItselfChangesNothing(t *testing.T) {
	for modifiers, warnings := range map[string][]string{
		"luck+2":                      {"names no number"},
		"name+2":                      {"names no number"},
		"skills.9.total+2":            {"names no number"},
		"skill:Juggling+2":            {"no skill on this sheet"},
		"will":                        {"is not a name with a sign"},
		"will+@luck":                  {"from no number"},
		"will+@will":                  {"would depend on itself"},
		"str+@str_mod":                {"would depend on itself"},
		"str+@dex_mod,dex+@str_mod":   {`"str+@dex_mod" would depend on itself`, `"dex+@str_mod" would depend on itself`},
		"dex+@ac,will+0,ref+@wis_mod": {"would depend on itself"},
	} {
		withCharm(t, modifiers).Want("str_mod=2 dex_mod=2 will=0 ac=12").Warns(warnings...)
	}
}

func TestModifiersAreDescribedByLabel(t *testing.T) {
	doc := withCharm(t, "ac+1,skill:Hide-2,damage+2,will+@cha_mod").Doc
	check.Text(t, sheets.Table{List: "gear"}.RemarksOn(doc, 0)[0], "Armor Class +1, Hide −2, Damage +2, Will + Charisma modifier")
}

func TestOnlyWhatAnEarlierReleaseWouldMisreadIsVersion2(t *testing.T) {
	for pairs, version := range map[string]string{
		"money=$5 journal.1.title=Rain gear.1.page=12 gear.2.name=Pack gear.1.in=Pack counters.1.max=2": `"version": 1`,
		"gear.1.carried=false":   `"version": 2`,
		"gear.1.modifiers=al+10": `"version": 2`,
	} {
		check.Text(t, encode(t, sheetstest.New(t, "recon", pairs).Doc), version)
	}
}
