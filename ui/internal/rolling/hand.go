package rolling

import (
	"slices"

	"muster/rules/dice"
)

// A hand is the dice of one run of an attempt: first those so far, and then the computer's for any that are not the user's to roll.
type hand struct {
	left     []int
	used     int
	totalsAt []int
	computer dice.Source
	isUsers  func(dice.Throw) bool
}

func (r *Roller) handFor(a Attempt) *hand {
	settings := r.env.Settings
	isUsers := func(throw dice.Throw) bool {
		return settings.OwnDice && !a.ComputerRolls && (throw.Party || !a.AtTable || !settings.PartyDiceOnly)
	}
	return &hand{left: a.faces, totalsAt: a.totalsAt, computer: r.env.Dice, isUsers: isUsers}
}

// Faces implements dice.Source.
func (h *hand) Faces(throw dice.Throw) ([]int, error) {
	typed := dice.Typed{Left: h.left}
	if !h.isUsers(throw) {
		typed.Rest = h.computer
	}
	faces, err := typed.Faces(throw)
	h.left, h.used = typed.Left, h.used+len(faces)
	return faces, err
}

// Total implements dice.Totaller.
func (h *hand) Total() (total int, known bool) {
	if len(h.left) == 0 || !slices.Contains(h.totalsAt, h.used) {
		return 0, false
	}
	total, h.left, h.used = h.left[0], h.left[1:], h.used+1
	return total, true
}
