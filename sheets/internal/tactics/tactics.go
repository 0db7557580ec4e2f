// Package tactics is what a game declares so that its characters can fight unattended. The game says what a
// character could do next and what that is worth. The session picks the target, and plays the best of them by the usual rules.
package tactics

import (
	"slices"
	"strconv"

	"muster/sheets"
)

// A Fighter is a character that the tactics can play.
type Fighter interface {
	sheets.Character
	// Weigh offers everything that the character could do next in a turn. If it offers nothing, the turn is over.
	Weigh(turn *Turn)
	// Health is what is left of it, by which the weakest is told.
	Health() int
	// LeftOut has what Weigh never offers, such as "spells", and whether this sheet could do it in a fight.
	LeftOut() map[string]bool
}

// A Maneuver is an attack, or something that readies one.
type Maneuver struct {
	Action string
	// Weapon is the number of its row, from 1. It is 0 for an action that takes none.
	Weapon int
	Args   sheets.Given
	// Damage is what the attack does on average, misses included.
	Damage float64
}

const actionReload = "reload"

// IsReload reports whether it is one. A reload has no target, and takes the rest of the turn.
func (m Maneuver) IsReload() bool { return m.Action == actionReload }

// A Turn is one fighter's, so far. One value serves turn after turn, but only one goroutine.
type Turn struct {
	// Target is a character of the same game.
	Target sheets.Character
	// Declaring is set in the phase in which attacks are only named.
	Declaring bool
	// Made is what has been done in the turn. What the GM played by hand is a blank Maneuver.
	Made []Maneuver

	best  Maneuver
	means map[Roll]float64
	// weaponArgs has the argument that picks each row, since a map is dear to make for every shot.
	weaponArgs []sheets.Given
}

// Best is what a fighter should do next. Of equals it is the first that was offered, and it is never one that does no damage.
func (t *Turn) Best(fighter, target Fighter) (best Maneuver, found bool) {
	t.Target, t.best = target, Maneuver{}
	fighter.Weigh(t)
	return t.best, t.best.Damage > 0
}

// Offer puts a maneuver forward.
func (t *Turn) Offer(m Maneuver) {
	if m.Damage > t.best.Damage {
		t.best = m
	}
}

// OfferShot puts forward an attack that spends ammunition. If the weapon is empty it offers to reload instead, if there is any in reserve.
func (t *Turn) OfferShot(m Maneuver, weapon *sheets.Weapon) {
	switch {
	case !weapon.Counted() || weapon.Loaded.N > 0:
		t.Offer(m)
	case weapon.Magazine.N > 0 && weapon.Reserve.N > 0:
		t.Offer(Maneuver{Action: actionReload, Weapon: m.Weapon, Damage: m.Damage})
	}
}

// Has reports whether an action has been performed in the turn.
func (t *Turn) Has(action string) bool {
	return slices.ContainsFunc(t.Made, func(m Maneuver) bool { return m.Action == action })
}

// Call is the action of the sheet's that performs a maneuver. Its arguments must not be changed.
func (t *Turn) Call(m Maneuver) sheets.Call {
	for len(t.weaponArgs) < m.Weapon {
		t.weaponArgs = append(t.weaponArgs, sheets.Given{sheets.WeaponArg.Key: strconv.Itoa(len(t.weaponArgs) + 1)})
	}
	switch {
	case m.Weapon == 0:
		return sheets.Call{Action: m.Action, Args: m.Args}
	case m.Args == nil:
		return sheets.Call{Action: m.Action, Args: t.weaponArgs[m.Weapon-1]}
	}
	return sheets.Call{Action: m.Action, Args: m.Args.With(t.weaponArgs[m.Weapon-1])}
}
