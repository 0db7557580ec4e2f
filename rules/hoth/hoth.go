// Package hoth is the rules of LEGO's Battle of Hoth.
package hoth

// ActionsATurn is how many moves or attacks a player has, with any units.
const ActionsATurn = 2

// A Face is what the die shows.
type Face string

// The faces.
const (
	Miss     Face = "miss"
	Hit      Face = "hit"
	ForceHit Face = "force_hit"
)

// FaceOf reads a d6: 1–2 miss, 3–4 hit, 5–6 Force hit.
func FaceOf(roll int) Face { return []Face{Miss, Hit, ForceHit}[(roll-1)/2] }

// Takes is how many of a unit's figures fall. A hero's Force hit takes them all.
func (f Face) Takes(figures int, byHero bool) int {
	switch {
	case f == Miss:
		return 0
	case f == ForceHit && byHero:
		return figures
	}
	return min(1, figures)
}
