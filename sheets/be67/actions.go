package be67

import (
	"slices"

	"muster/sheets"
)

// The keys of the actions that buttons, hits and the turn order name.
const (
	actionAttack         = "attack"
	actionCheck          = "check"
	actionCounter        = "counter"
	actionDamage         = "damage"
	actionEndFight       = "end_fight"
	actionHeal           = "heal"
	actionHelp           = "help"
	actionLevelUp        = "level_up"
	actionLoseProtect    = "lose_protect"
	actionMove           = "move"
	actionProtect        = "protect"
	actionReload         = "reload"
	actionReroll         = "reroll"
	actionRestore        = "restore"
	actionRollAttributes = "roll_attributes"
	actionRollHP         = "roll_hp"
	actionRollInitiative = "roll_initiative"
	actionSave           = "save"
	actionSpendFunk      = "spend_funk"
	actionWear           = "wear"
)

var rules = slices.Concat(rollRules, woundRules, roundRules, buildRules)

func (c *character) Actions() []sheets.Action { return rules.Actions(c) }

// Action makes one action without the cost of the rest.
func (c *character) Action(key string) (sheets.Action, bool) { return rules.Action(c, key) }
