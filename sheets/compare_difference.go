package sheets

import (
	"fmt"
	"slices"
	"strings"
)

// A Difference is one way in which another copy of a sheet is not the same.
type Difference struct {
	Label        string
	Mine, Theirs string // "" for what is blank or not there
	// Was is what it was when the two copies parted, if that is known and was a value.
	Was string
	// Key is the field's, or the list and the column, as in "weapons.loaded".
	Key string
	// Tracked is set for what the GM keeps in play, such as wounds and
	// ammunition. A player's copy is seldom the later word on it.
	Tracked bool
	// ChangedBy says which copy has changed it since the two parted.
	ChangedBy Changer

	minor bool // it is not in a value: a suggestion's mark, the order of rows, or an unknown field
	take  func(draft *Document) error
}

// A Changer is one of two copies, or both.
type Changer int

// Those who may have made a difference. It is put down to both if there is no telling.
const (
	Both Changer = iota
	Mine
	Theirs
)

// Compare lists every difference from another copy of the same game. base is the version at which
// the two parted, or nil if that is not known. Rows are matched by id.
func (d *Document) Compare(base, theirs *Document) []Difference {
	if d.game.Key != theirs.game.Key {
		return nil
	}
	if base != nil && base.game.Key != d.game.Key {
		base = nil
	}
	return comparison{base: base, mine: d, theirs: theirs}.differences()
}

// Differences compares a character's values with those of another copy.
func (d *Document) Differences(theirs *Document) []Difference {
	if !d.game.kind().isCharacter {
		return nil
	}
	return slices.DeleteFunc(d.Compare(nil, theirs), func(diff Difference) bool { return diff.minor })
}

// Take returns the sheet with the other copy's side of the given Differences.
func (d *Document) Take(differences []Difference) (*Document, error) {
	return d.change(func(draft *Document) error { return draft.takeEach(differences) })
}

func (d *Document) takeEach(differences []Difference) error {
	for _, diff := range differences {
		if err := diff.take(d); err != nil {
			return fmt.Errorf("%s cannot be taken: %w", diff.Label, err)
		}
	}
	return nil
}

// Untracked leaves out what the GM keeps in play.
func Untracked(differences []Difference) []Difference {
	return slices.DeleteFunc(slices.Clone(differences), func(diff Difference) bool { return diff.Tracked })
}

// tracks reports whether a key, or a list and its column, is the GM's to keep.
func (g *Game) tracks(key string) bool {
	inEveryGame := []string{effectsKey, KeyConditions, KeyStatusOverride, KeyGMNotes}
	return slices.ContainsFunc(append(inEveryGame, g.Tracked...), func(tracked string) bool {
		return key == tracked || strings.HasPrefix(key, tracked+".")
	})
}
