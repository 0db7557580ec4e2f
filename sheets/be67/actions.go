package be67

import (
	"slices"

	"muster/sheets"
)

// The keys of the actions that buttons, hits and the turn order name.
const (
	actionAbility        = "check_ability"
	actionAttack         = "attack"
	actionCheck          = "check"
	actionCounter        = "counter"
	actionDamage         = "damage"
	actionDeclare        = "declare"
	actionEndFight       = "end_fight"
	actionHeal           = "heal"
	actionHelp           = "help"
	actionLevelDown      = "level_down"
	actionLevelUp        = "level_up"
	actionLoseHelp       = "lose_help"
	actionLoseProtect    = "lose_protect"
	actionMorale         = "check_morale"
	actionMove           = "move"
	actionPrepare        = "prepare"
	actionProtect        = "protect"
	actionReload         = "reload"
	actionReroll         = "reroll"
	actionRest           = "rest"
	actionRestore        = "restore"
	actionRollAttributes = "roll_attributes"
	actionRollHP         = "roll_hp"
	actionRollInitiative = "roll_initiative"
	actionSave           = "save"
	actionSpendFunk      = "spend_funk"
	actionTakeClass      = "take_class"
	actionThiefSkill     = "thief_skill"
	actionTurnUndead     = "turn_undead"
	actionWear           = "wear"
)

var rules = slices.Concat(
	attackRules, checkRules, moraleRules, woundRules, restRules, roundRules, spellRules, classRules, buildRules, levelRules,
	monsterRules,
)

func (c *character) Actions() []sheets.Action { return rules.Actions(c) }

// Action makes one action without the cost of the rest.
func (c *character) Action(key string) (sheets.Action, bool) { return rules.Action(c, key) }
