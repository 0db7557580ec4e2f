package mwwg

import "muster/sheets"

// CanAct implements sheets.Actor.
func (w *woman) CanAct() error { return w.canAct(sheets.Args{}) }

// Dealings implements sheets.Dealer.
func (w *woman) Dealings(other sheets.Character) []sheets.Action {
	return []sheets.Action{w.machoAction(other.(*woman))}
}

func ammunition(row int) sheets.Gauge {
	return sheets.RowGauge("Ammo", "weapons", row, "loaded", "clip")
}

var board = sheets.Board{
	Gauges:  []sheets.Gauge{{Track: health}, ammunition(0), ammunition(1)},
	Flags:   health.Flags,
	Attacks: []sheets.Button{{Action: "fire"}},
	Turn: sheets.Bar{Inputs: []string{"shots", "modifier", "aim"}, Buttons: []sheets.Button{
		{Label: "Two guns", Action: "fire_two", Occasional: true},
		{Label: "Macho Attack", Action: "macho_attack"},
		{Label: "Other shot…", Action: "fire", Ask: true},
		{Label: "Reload", Action: "reload", Pick: "weapon"},
	}},
	Aimed:    []string{"fire_two", "macho_attack"},
	Dealings: []sheets.Button{{Label: "Any other shot at", Action: "fire", Ask: true}, {Label: "Macho Attack on", Action: "macho_attack"}},
	Everyone: []sheets.Button{{Label: "Check", Action: "check", Pick: "attr"}},
	Foe: sheets.Recipe{
		Args: []sheets.Spec{
			sheets.Whole("health", "Health").AtLeast(1).Needed(), sheets.Whole("dex", "Dexterity").AtLeast(0).Needed(),
			sheets.Whole("macho", "Macho").AtLeast(0), sheets.Whole("damage", "Damage").AtLeast(0),
		},
		Edits: func(args sheets.Args) []sheets.Edit {
			return []sheets.Edit{
				args.Copied("health", "health"), args.Copied("dex", "dex"), args.Copied("macho", "macho"),
				{Key: "weapons.1.name", Text: "Attack"}, args.Copied("damage", "weapons.1.damage"),
			}
		},
	},
}
