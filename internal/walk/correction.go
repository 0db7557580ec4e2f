package walk

import "slices"

// A correction says how the walk steers clear of a result that has changed on
// purpose. Its functions must give the same answer in the first release as
// now, so they read only that release's keys, on the sheet before the move.
type correction struct {
	game string // or "" for all
	why  string

	// avoid picks moves that are not made.
	avoid func(m move) bool
	// undo picks moves that are made and compared, but not played on from.
	undo func(m move) bool
	// hide picks cells that are neither compared nor chosen.
	hide func(at position, key string) bool
	// attackFaces are never shown by a d20 in an attack.
	attackFaces []int
	// odds brings the chances of both releases to the same number.
	odds func(m move, chance float64) float64
}

type corrections []correction

func correctionsFor(game string) corrections {
	return slices.DeleteFunc(slices.Clone(corrected), func(c correction) bool { return c.game != "" && c.game != game })
}

func (all corrections) avoids(moves ...move) bool {
	return slices.ContainsFunc(all, func(c correction) bool { return c.avoid != nil && slices.ContainsFunc(moves, c.avoid) })
}

func (all corrections) undoes(moves ...move) bool {
	return slices.ContainsFunc(all, func(c correction) bool { return c.undo != nil && slices.ContainsFunc(moves, c.undo) })
}

func (all corrections) hides(at position, key string) bool {
	for i := range all {
		if all[i].hide != nil && all[i].hide(at, key) {
			return true
		}
	}
	return false
}

func (all corrections) facesFor(moves []move) (faces []int) {
	if !slices.ContainsFunc(moves, func(m move) bool { return m.is("attack") }) {
		return nil
	}
	for _, c := range all {
		faces = append(faces, c.attackFaces...)
	}
	return faces
}

func (all corrections) odds(m move, chance float64) float64 {
	for _, c := range all {
		if c.odds != nil {
			chance = c.odds(m, chance)
		}
	}
	return chance
}
