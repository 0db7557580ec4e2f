package weirdwars

import (
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The keys of the actions that buttons, hits and the turn order name.
const (
	actionAttack         = "attack"
	actionAttackAgain    = "attack_again"
	actionAwardBennies   = "award_bennies"
	actionBarrage        = "barrage"
	actionCashBennies    = "cash_bennies"
	actionCheck          = "check"
	actionCrash          = "crash"
	actionDamage         = "damage"
	actionEquip          = "equip"
	actionFlame          = "flame"
	actionFollowCon      = "follow_con"
	actionHeal           = "heal"
	actionHitTank        = "hit_tank"
	actionLevelDown      = "level_down"
	actionLevelUp        = "level_up"
	actionMedal          = "medal"
	actionPassengerFall  = "passenger_fall"
	actionRaise          = "raise"
	actionRefill         = "refill"
	actionReload         = "reload"
	actionRest           = "rest"
	actionRollAttributes = "roll_attributes"
	actionRollInitiative = "roll_initiative"
	actionSave           = "save"
	actionShakeStun      = "shake_stun"
	actionSpendBennie    = "spend_bennie"
	actionStartSession   = "start_session"
	actionStun           = "stun"
	actionThrow          = "throw"
	actionTreat          = "treat"
)

var rules = slices.Concat(
	checkRules, equipRules, woundRules, restRules, spellRules, scoreRules, levelRules, advanceRules, tankRules, riderRules, artilleryRules,
	monsterRules,
)

// An encounter is a character and those whom an action is toward, if anyone.
type encounter struct {
	*character
	targets []*character
}

func (c *character) toward(others []sheets.Character) encounter {
	return encounter{character: c, targets: asCharacters(others)}
}

func asCharacters(others []sheets.Character) []*character {
	characters := make([]*character, len(others))
	for i, other := range others {
		characters[i] = other.(*character)
	}
	return characters
}

// These are the actions toward any number of targets, and toward at most one.
var (
	spreadingRules = rule.Rules[encounter]{attackRule, attackAgainRule, throwRule, flameRule}
	aimedRules     = slices.Concat(spreadingRules, rule.Rules[encounter]{treatRule})
)

func (c *character) Actions() []sheets.Action {
	return append(aimedRules.Actions(encounter{character: c}), rules.Actions(c)...)
}

// Action makes one action without the cost of the rest.
func (c *character) Action(key string) (sheets.Action, bool) {
	if action, found := rules.Action(c, key); found {
		return action, true
	}
	return aimedRules.Action(encounter{character: c}, key)
}

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	return aimedRules.Actions(c.toward([]sheets.Character{other}))
}

// Spreads implements sheets.Spreader.
func (c *character) Spreads(targets []sheets.Character) []sheets.Action {
	return spreadingRules.Actions(c.toward(targets))
}

// ActionToward makes one of the Dealings or Spreads without the cost of the rest.
func (c *character) ActionToward(key string, targets []sheets.Character) (sheets.Action, bool) {
	if len(targets) > 1 {
		return spreadingRules.Action(c.toward(targets), key)
	}
	return aimedRules.Action(c.toward(targets), key)
}
