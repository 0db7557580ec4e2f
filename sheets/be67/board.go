package be67

import "muster/sheets"

var fight = sheets.Fight{Roll: "roll_initiative", EachRound: true, Cell: "initiative", Declares: true, Floor: "floor", End: "end_fight"}

// CanAct implements sheets.Actor.
func (c *character) CanAct() error { return c.canAct(sheets.Args{}) }

func board() sheets.Board {
	protect, help, move, counter := tokenUses[0], tokenUses[1], tokenUses[2], tokenUses[3]
	protect.Ask = false // the session knows the floor
	counters := sheets.Counters{Label: tokens.Label, Key: tokens.Key, Spend: sheets.Button{Label: tokens.Spend.Label, Menu: []sheets.Button{protect, help, move}}}
	return sheets.Board{
		Gauges: []sheets.Gauge{{Track: hitPoints}}, Diagram: new(body()), Counters: &counters, Facts: []string{"ac", "distance"},
		Attacks: []sheets.Button{{Action: "attack"}},
		Turn: sheets.Bar{Inputs: []string{"handicap"}, Buttons: []sheets.Button{
			protect, help, move, counter, {Label: "Reload", Action: "reload", Pick: "weapon"},
		}},
		Aimed:    []string{counter.Action},
		Dealings: []sheets.Button{counter},
		Everyone: []sheets.Button{
			{Label: "Save", Action: "save", Pick: "kind"},
			{Label: "Spend Funk", Action: "spend_funk"},
			{Label: "Level up", Action: "level_up"},
		},
		Foe: sheets.Recipe{
			Args: []sheets.Spec{
				sheets.Whole("level", "Hit dice").AtLeast(0).Needed(), sheets.Whole("ac", "AC").Needed(),
				sheets.Whole("attack_bonus", "To hit"), sheets.Whole("attacks", "Attacks").AtLeast(0).Or("1"), sheets.Dice("damage", "Damage"),
			},
			Edits: foeEdits, Action: "roll_hp",
		},
	}
}

func foeEdits(args sheets.Args) []sheets.Edit {
	edits := []sheets.Edit{args.Copied("level", "level"), args.Copied("ac", "ac"), args.Copied("attack_bonus", "attack_bonus"), args.Copied("attacks", "attacks")}
	if args.Has("damage") { // or else roll_hp suggests an attack
		edits = append(edits, sheets.Edit{Key: "weapons.1.name", Text: "Attack"}, args.Copied("damage", "weapons.1.damage"))
	}
	return edits
}
