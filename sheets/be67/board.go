package be67

import (
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var fight = sheets.Fight{
	Roll:        actionRollInitiative,
	EachRound:   true,
	Cell:        "initiative",
	Declares:    true,
	Floor:       floorArg.Key,
	End:         actionEndFight,
	TimedByRule: true,
}

func board() sheets.Board {
	protect, help, move, counter := tokenUses[0], tokenUses[1], tokenUses[2], tokenUses[3]
	protect.Ask = false // the session knows the floor
	cast := sheets.Button{Label: "Cast", Action: build.ActionCast, Pick: build.SpellArg.Key, Occasional: true}
	castOn := sheets.Button{Label: "Cast a spell on", Action: cast.Action, Pick: cast.Pick}
	counters := sheets.Counters{
		Label: tokens.Label,
		Key:   tokens.Key,
		Spend: sheets.Button{Label: tokens.Spend.Label, Menu: []sheets.Button{protect, help, move}},
	}
	return sheets.Board{
		Gauges:   []sheets.Gauge{{Track: hitPoints}},
		Diagram:  new(body()),
		Counters: &counters,
		Facts:    []string{"ac", "distance"},
		Attacks:  []sheets.Button{{Action: actionAttack}},
		Turn: sheets.Bar{
			Inputs: []string{handicapArg.Key},
			Buttons: []sheets.Button{
				protect,
				help,
				move,
				counter,
				{Label: "Reload", Action: actionReload, Pick: rule.Weapon.Key},
				cast,
				{Label: "Turn undead", Action: actionTurnUndead, Occasional: true},
			},
		},
		Aimed:    []string{counter.Action, cast.Action},
		Dealings: []sheets.Button{counter, castOn, build.GiveButton},
		Everyone: []sheets.Button{
			{Label: "Save", Action: actionSave, Pick: saveArg.Key},
			{Label: "Spend Funk", Action: actionSpendFunk},
			restButton,
			build.AwardXPButton,
			levelUpButton,
			{Label: "Roll an ability", Action: actionAbility, Pick: attrArg.Key},
		},
		Foe: sheets.Recipe{
			Args:   []sheets.Spec{foeLevelArg.Spec, acArg.Spec, foeBonusArg.Spec, foeAttacksArg.Spec, foeDamageArg.Spec},
			Edits:  foeEdits,
			Action: actionRollHP,
		},
	}
}

var (
	foeLevelArg   = rule.Int(sheets.Whole("level", "Hit dice").AtLeast(0).Needed())
	foeBonusArg   = rule.Int(sheets.Whole("attack_bonus", "To hit"))
	foeAttacksArg = rule.Int(sheets.Whole("attacks", "Attacks").AtLeast(0).Or("1"))
	foeDamageArg  = rule.Text(sheets.Dice("damage", "Damage"))
)

func foeEdits(args sheets.Args) []sheets.Edit {
	edits := []sheets.Edit{
		foeLevelArg.Into("level", args),
		acArg.Into("ac", args),
		foeBonusArg.Into("attack_bonus", args),
		foeAttacksArg.Into("attacks", args),
	}
	if foeDamageArg.IsGiven(args) { // or else roll_hp suggests an attack
		edits = append(edits, sheets.Edit{Key: "weapons.1.name", Text: "Attack"}, foeDamageArg.Into("weapons.1.damage", args))
	}
	return edits
}
