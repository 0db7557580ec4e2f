// Package modifier is the one way in which a number on a sheet is changed
// without its stored value being touched. Effects are modifiers, and so is
// whatever a game's rows give.
package modifier

import (
	"slices"
	"strconv"
)

// A Modifier adds an amount to a number.
type Modifier struct {
	Source Source
	// Key is the number's. For one in a row, it is the list and column, as in "skills.target", and RowID is the row's id.
	Key, RowID string
	Amount     int
	Lasts      Duration
}

// A Source is what a modifier comes from. One source may give any number of them.
type Source struct {
	Name string // as it is shown in a number's working
	// Effect is its row among the sheet's effects, from 1. It is 0 for anything else, which a player cannot simply end.
	Effect int
}

// A Set is all of a sheet's modifiers.
type Set []Modifier

// On returns the modifiers to any of the keys, in the row with an id, or on the sheet itself if that is "".
func (s Set) On(rowID string, keys ...string) Set {
	var found Set
	for i := range s {
		if s[i].RowID == rowID && slices.Contains(keys, s[i].Key) {
			found = append(found, s[i])
		}
	}
	return found
}

// TotalOn is On(rowID, key).Total(), without making a set.
func (s Set) TotalOn(rowID, key string) (total int) {
	for i := range s {
		if s[i].Key == key && s[i].RowID == rowID {
			total += s[i].Amount
		}
	}
	return total
}

// Total adds up the amounts.
func (s Set) Total() (total int) {
	for _, m := range s {
		total += m.Amount
	}
	return total
}

// MinutesPerDay is how much time a new day passes.
const MinutesPerDay = 1440

// A Duration is how long a modifier has left. The zero Duration lasts for as long as its source does.
type Duration struct {
	Rounds, Minutes int    // 0 if it is not counted in them
	SecondsGone     int    // of the first of its Minutes
	Until           string // says in words when a rule ends it
	// Before, if it is set, is the turn at whose start the Rounds are counted, and the round in which they last were.
	// Otherwise they are counted at the end of the bearer's own turn.
	Before Turn
}

// A Turn is one moment of a fight. The zero Turn is outside any.
type Turn struct {
	Round int
	Of    string // tells it from the round's other turns
}

// RoundsEnd is the Of of the moment after a round's last turn.
const RoundsEnd = "end"

// A Span is time that passes. A duration is run down only by what it is counted in.
type Span struct {
	Rounds, Seconds int
	OwnTurn         bool // the bearer's turn has ended
	Reached         Turn // has begun
	FightOver       bool
}

// roundsIn is how many of the duration's rounds a span takes.
func (d Duration) roundsIn(span Span) int {
	if span.OwnTurn && d.Before == (Turn{}) || d.IsDueAt(span.Reached) {
		return 1
	}
	return span.Rounds
}

// IsDueAt reports whether a round is counted as a turn begins. The round's end makes up for a turn that never came.
func (d Duration) IsDueAt(turn Turn) bool {
	return d.Before != Turn{} && turn.Round > d.Before.Round && (turn.Of == d.Before.Of || turn.Of == RoundsEnd)
}

// After returns what is left of the duration once a span has passed, and whether it has run out.
func (d Duration) After(span Span) (left Duration, over bool) {
	if d.Rounds > 0 {
		d.Rounds -= d.roundsIn(span)
		over = d.Rounds <= 0
	}
	if d.IsDueAt(span.Reached) {
		d.Before.Round = span.Reached.Round
	}
	if span.FightOver {
		d.Before = Turn{}
	}
	if d.Minutes > 0 {
		gone := d.SecondsGone + span.Seconds
		d.Minutes, d.SecondsGone = d.Minutes-gone/60, gone%60
		over = over || d.Minutes <= 0
	}
	return d, over
}

func (d Duration) String() string {
	switch {
	case d.Rounds > 0:
		return left(d.Rounds, "round")
	case d.Minutes >= 2*MinutesPerDay:
		return left(d.Minutes/MinutesPerDay, "day")
	case d.Minutes > 0:
		return left(d.Minutes, "minute")
	case d.Until != "":
		return "until " + d.Until
	}
	return "until ended"
}

func left(count int, unit string) string {
	if count != 1 {
		unit += "s"
	}
	return strconv.Itoa(count) + " " + unit + " left"
}
