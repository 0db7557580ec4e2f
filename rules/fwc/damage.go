package fwc

import (
	"slices"

	"muster/rules/dice"
)

// MoveLost is what a critical takes off the move, in centimetres.
const MoveLost = 5

// A Hull is what firing to damage can take from a unit.
type Hull struct {
	Hits, Move int
	Generator  bool
	// Primaries and Secondaries are the weapons that still work, by any numbering.
	Primaries, Secondaries []int
}

// A Critical is one that has applied.
type Critical struct {
	Face   int
	Weapon int // which was destroyed, for a face of 4 or more
}

// FireToDamage takes a hit point for each full threshold of unsaved hits, and
// follows the criticals until there are no more or the unit is destroyed.
func (h *Hull) FireToDamage(r *dice.Roller, hits, threshold int) (criticals []Critical, err error) {
	pending, err := h.lose(r, hits/threshold)
	for ; err == nil && pending > 0 && h.Hits > 0; pending-- {
		var critical Critical
		critical, err = h.rollCritical(r)
		if err == nil && critical.Face == 3 {
			var more int
			more, err = h.lose(r, 2)
			pending += more
		}
		criticals = append(criticals, critical)
	}
	return criticals, err
}

// lose rolls d6 for each point lost, and counts the sixes.
func (h *Hull) lose(r *dice.Roller, points int) (sixes int, err error) {
	h.Hits = max(0, h.Hits-points)
	if h.Hits == 0 || points == 0 {
		return 0, nil
	}
	faces, err := r.Together("A critical on each 6", slices.Repeat([]int{6}, points)...)
	return len(slices.DeleteFunc(slices.Clone(faces), func(face int) bool { return face != 6 })), err
}

// rollCritical rolls again for as long as the result cannot apply.
func (h *Hull) rollCritical(r *dice.Roller) (Critical, error) {
	for {
		face, err := r.Die(6, "Critical")
		critical := Critical{Face: face}
		switch {
		case err != nil, face == 3:
		case face == 1 && h.Move > 0:
			h.Move = max(0, h.Move-MoveLost)
		case face == 2 && h.Generator:
			h.Generator = false
		case (face == 4 || face == 5) && len(h.Secondaries) > 0:
			critical.Weapon, err = destroyOne(r, &h.Secondaries)
		case face == 6 && len(h.Primaries) > 0:
			critical.Weapon, h.Primaries = h.Primaries[0], h.Primaries[1:]
		default:
			continue
		}
		return critical, err
	}
}

func destroyOne(r *dice.Roller, weapons *[]int) (weapon int, err error) {
	pick := 1
	if len(*weapons) > 1 {
		pick, err = r.Die(len(*weapons), "Which secondary weapon")
		if err != nil {
			return 0, err
		}
	}
	weapon, *weapons = (*weapons)[pick-1], slices.Delete(slices.Clone(*weapons), pick-1, pick)
	return weapon, nil
}

// TestsForSuppression reports whether a unit that is hit must test.
func TestsForSuppression(massive, byMassivePrimary bool, shields int) bool {
	return shields <= 0 && (!massive || byMassivePrimary)
}
