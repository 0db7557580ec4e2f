package mwwg

import (
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

// CanAct implements sheets.Actor.
func (w *woman) CanAct() error { return w.canAct(sheets.Args{}) }

// Dealings implements sheets.Dealer.
func (w *woman) Dealings(other sheets.Character) []sheets.Action {
	attack := machoRule.For(w)
	attack.Run = func(p *sheets.Play) error { return w.machoAttack(p, other.(*woman)) }
	return []sheets.Action{attack}
}

func ammunition(row int) sheets.Gauge {
	return sheets.RowGauge("Ammo", "weapons", row, "loaded", "clip")
}

var board = sheets.Board{
	Gauges: []sheets.Gauge{{Track: health}, ammunition(0), ammunition(1)},
	Flags:  health.Flags,
	Attacks: []sheets.Button{
		{Action: actionFire},
		special("both barrels", sheets.Given{bothBarrelsArg.Key: "true"}),
		special("napalm", sheets.Given{missileArg.Key: "napalm"}),
	},
	Suits: build.ReloadsOnlyWith("clip"),
	Turn: sheets.Bar{Inputs: []string{shotsArg.Key, rule.Modifier.Key, aimArg.Key}, Buttons: []sheets.Button{
		{Label: "Two guns", Action: actionFireTwo, Occasional: true},
		{Label: "Macho Attack", Action: actionMachoAttack},
		{Label: "Other shot…", Action: actionFire, Ask: true},
		{Label: "Reload", Action: actionReload, Pick: rule.Weapon.Key},
	}},
	Aimed: []string{actionFireTwo, actionMachoAttack},
	Dealings: []sheets.Button{
		build.GiveButton,
		{Label: "Any other shot at", Action: actionFire, Ask: true},
		{Label: "Macho Attack on", Action: actionMachoAttack},
	},
	Everyone: []sheets.Button{
		{Label: "Check", Action: actionCheck, Pick: attrArg.Key},
		{Label: "Skill check", Action: actionCheck, Pick: skillArg.Key},
	},
	Foe: sheets.Recipe{
		Args:  []sheets.Spec{foeHealth.Spec, foeDex.Spec, foeMacho.Spec, foeDamage.Spec},
		Edits: foeEdits,
	},
}

// What the GM types to make a foe.
var (
	foeHealth = rule.Int(sheets.Whole("health", "Health").AtLeast(1).Needed())
	foeDex    = rule.Int(sheets.Whole("dex", "Dexterity").AtLeast(0).Needed())
	foeMacho  = rule.Int(sheets.Whole("macho", "Macho").AtLeast(0))
	foeDamage = rule.Int(sheets.Whole("damage", "Damage").AtLeast(0))
)

func foeEdits(args sheets.Args) []sheets.Edit {
	return []sheets.Edit{
		foeHealth.Into("health", args),
		foeDex.Into("dex", args),
		foeMacho.Into("macho", args),
		{Key: "weapons.1.name", Text: "Attack"},
		foeDamage.Into("weapons.1.damage", args),
		{Key: sheets.KeyGuideHidden, Text: "true"},
	}
}
