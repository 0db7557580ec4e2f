package weirdwars

import (
	"slices"

	"muster/sheets"
)

// The keys of the actions that buttons, hits and the turn order name.
const (
	actionAttack         = "attack"
	actionAwardBennies   = "award_bennies"
	actionCashBennies    = "cash_bennies"
	actionCheck          = "check"
	actionDamage         = "damage"
	actionEquip          = "equip"
	actionFlame          = "flame"
	actionFollowCon      = "follow_con"
	actionHeal           = "heal"
	actionHitTank        = "hit_tank"
	actionLevelDown      = "level_down"
	actionLevelUp        = "level_up"
	actionMedal          = "medal"
	actionRaise          = "raise"
	actionRefill         = "refill"
	actionReload         = "reload"
	actionRollAttributes = "roll_attributes"
	actionRollInitiative = "roll_initiative"
	actionSave           = "save"
	actionShakeStun      = "shake_stun"
	actionStartSession   = "start_session"
	actionStun           = "stun"
)

var rules = slices.Concat(checkRules, weaponRules, woundRules, spellRules, scoreRules, levelRules, advanceRules, flameRules)

func (c *character) Actions() []sheets.Action { return rules.Actions(c) }

// Action makes one action without the cost of the rest.
func (c *character) Action(key string) (sheets.Action, bool) { return rules.Action(c, key) }
