package recon

import "slices"

// An Alignment picks a column of the morale table.
type Alignment string

// Alignments lists them in the order of the table's columns.
func Alignments() []Alignment {
	return []Alignment{"pacifist", "idealistic", "opportunist", "righteous", "karmic", "malignant", "psychotic"}
}

// The rows of the morale table that wear off. Every other row is a lasting shift.
const (
	EventPhobia   = "phobia"
	EventFavorite = "favorite_meal"
	EventDespised = "despised_meal"
	EventCold     = "cold_rations"
	EventPromoted = "promoted"
)

// The rows that a fight calls for.
const (
	EventAmbushed    = "ambushed"
	EventTurkeyShoot = "turkey_shoot"
	EventKilledEnemy = "killed_enemy"
	EventSawAllyDie  = "saw_ally_die"
)

// Numbers for the rows that wear off.
const (
	SeverePhobia  = -20
	PhobiaMinutes = 60 // once the soldier is away from it
	PromotedDays  = 30
	unalignedCold = -5
)

// A MoraleEvent is a row of the morale table.
type MoraleEvent struct {
	Key, Label string
	// Shifts has a number for each of Alignments, or is nil if the GM decides.
	Shifts []int
}

// Shift is what the event does to Morale. It is not known if the GM decides,
// or if the row differs by alignment and the soldier has none.
func (e MoraleEvent) Shift(alignment Alignment) (shift int, known bool) {
	column := slices.Index(Alignments(), alignment)
	switch {
	case e.Shifts == nil:
		return 0, false
	case column >= 0:
		return e.Shifts[column], true
	case e.Key == EventCold:
		return unalignedCold, true
	}
	return e.Shifts[0], slices.Min(e.Shifts) == slices.Max(e.Shifts)
}

// A Reaction is what failing Morale makes a soldier do under Growen's variant.
type Reaction string

// The reactions to the first, second and third failure in a fight.
const (
	TakeCover Reaction = "cover"
	Withdraw  Reaction = "withdrawal"
	Rout      Reaction = "rout"
)

// ReactionTo returns the reaction to the given number of failures in one fight.
func ReactionTo(failures int) Reaction {
	switch failures {
	case 1:
		return TakeCover
	case 2:
		return Withdraw
	}
	return Rout
}
