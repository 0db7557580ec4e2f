package mwwg

import (
	"slices"

	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

// The keys of the actions, by which buttons name them.
const (
	actionEquip       = "equip"
	actionFire        = "fire"
	actionFireTwo     = "fire_two"
	actionReload      = "reload"
	actionRecharge    = "recharge"
	actionCheck       = "check"
	actionMachoAttack = "macho_attack"
	actionDamage      = "damage"
	actionHeal        = "heal"
)

var buildRules = rule.Rules[*woman]{build.SwapScores(new(woman), (*woman).attributes)}

var allRules = slices.Concat(gunRules, checkRules, woundRules, buildRules)

func (w *woman) Actions() []sheets.Action { return allRules.Actions(w) }

// Action returns one action without making the rest.
func (w *woman) Action(key string) (sheets.Action, bool) { return allRules.Action(w, key) }
