package weirdwars

import (
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var fight = sheets.Fight{
	Roll:        actionRollInitiative,
	Tiebreak:    "dex",
	Start:       actionShakeStun,
	End:         sheets.ActionEndFight,
	TimedByRule: true,
}

var board = sheets.Board{
	Gauges:      []sheets.Gauge{{Track: hitPoints}},
	Counters:    &bennies,
	PartyCounts: true,
	Facts:       []string{"ac"},
	Flags:       append([]string{subdualSpec.Key}, hitPoints.Flags...),
	Attacks: []sheets.Button{
		{Action: actionAttack},
		{Label: "burst", Action: actionAttack, Args: sheets.Given{modeArg.Key: string(burst)}, Occasional: true},
	},
	Turn: sheets.Bar{
		Inputs: []string{rule.Modifier.Key, rangeArg.Key, bracedArg.Key},
		Buttons: []sheets.Button{
			{Label: "Reload", Action: actionReload, Pick: rule.Weapon.Key},
			{Label: "Cast", Action: build.ActionCast, Pick: build.SpellArg.Key, Occasional: true},
		},
	},
	Aimed:    []string{build.ActionCast},
	Dealings: []sheets.Button{{Label: "Cast a spell at", Action: build.ActionCast, Pick: build.SpellArg.Key}, build.GiveButton},
	Everyone: []sheets.Button{
		{Label: "New game night", Action: actionStartSession},
		{Label: "Save", Action: actionSave, Pick: saveArg.Key, Ask: true},
		{Label: "Check a skill", Action: actionCheck, Pick: skillArg.Key, Ask: true},
		build.AwardXPButton,
		{Label: "Award bennies", Action: actionAwardBennies, Ask: true},
		{Label: "Save against being stunned", Action: actionStun},
		{Label: "Shake off a stun", Action: actionShakeStun},
		{Label: "Roll for a medal", Action: actionMedal, Ask: true},
	},
	Foe: sheets.Recipe{
		Args: []sheets.Spec{
			foeHPArg.Spec,
			acArg.Spec,
			foeAttackArg.Spec,
			foeInitiativeArg.Spec,
			foeDamageArg.Spec,
			foeMeleeArg.Spec,
		},
		Edits: foeEdits,
	},
}

var (
	foeHPArg         = rule.Int(hpSpec.AtLeast(1).Needed())
	foeAttackArg     = rule.Int(sheets.Whole("attack", "To hit").Or("0"))
	foeInitiativeArg = rule.Int(sheets.Whole("initiative", "Initiative").AtLeast(-5).Or("0"))
	foeDamageArg     = rule.Text(sheets.Dice("damage", "Damage"))
	foeMeleeArg      = rule.Flag(sheets.Flag("melee", "Melee").Or("false"))
)

// foeEdits works back from the totals. Initiative is the Dex modifier, which
// is in AC and ranged attacks too.
func foeEdits(args sheets.Args) []sheets.Edit {
	dex := foeInitiativeArg.Of(args)
	bonus := foeAttackArg.Of(args)
	if !foeMeleeArg.Of(args) {
		bonus -= dex
	}
	return []sheets.Edit{
		foeHPArg.Into("hp", args),
		sheets.SetTo("dex", 10+2*dex),
		sheets.SetTo("armor", acArg.Of(args)-10-dex),
		{Key: "weapons.1.name", Text: "Attack"},
		foeDamageArg.Into("weapons.1.damage", args),
		foeMeleeArg.Into("weapons.1.melee", args),
		sheets.SetTo("weapons.1.bonus", bonus),
	}
}
