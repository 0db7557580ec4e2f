// Package merge combines two copies of a sheet, given the version at which they parted.
// Changes to different values combine. A value that both have changed is a conflict.
package merge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
)

// A Merge is two copies of a sheet, and how they differ.
type Merge struct {
	Mine, Theirs *sheets.Document
	Differences  []sheets.Difference
	// HasBase is false if the version at which they parted is not known. Every difference is then a conflict.
	HasBase bool
}

// Of compares two copies. base may be nil.
func Of(base, mine, theirs *sheets.Document) (Merge, error) {
	if mine.Game().Key != theirs.Game().Key {
		return Merge{}, fmt.Errorf("%s cannot be merged with a %s sheet, only replaced", mine.Title(), theirs.Game().Name)
	}
	return Merge{Mine: mine, Theirs: theirs, Differences: mine.Compare(base, theirs), HasBase: base != nil}, nil
}

// OfCopy is Of for a copy that may have been with a player. One without the GM's notes or secrets never clears them.
func OfCopy(base, mine, theirs *sheets.Document) (Merge, error) {
	if base != nil && theirs.IsPlayerCopy() {
		base = base.ForPlayer() // as it was sent
	}
	m, err := Of(base, mine, theirs)
	withheld := map[outline]bool{}
	if theirs.IsPlayerCopy() {
		for _, diff := range mine.Compare(nil, mine.ForPlayer()) {
			withheld[outlineOf(diff)] = true
		}
	}
	m.Differences = slices.DeleteFunc(m.Differences, func(diff sheets.Difference) bool {
		return diff.Key == sheets.KeyGMNotes && diff.Theirs == "" || withheld[outlineOf(diff)]
	})
	return m, err
}

// An outline is enough of a difference to know it again in another comparison.
type outline struct{ key, label, mine, theirs string }

func outlineOf(diff sheets.Difference) outline {
	return outline{key: diff.Key, label: diff.Label, mine: diff.Mine, theirs: diff.Theirs}
}

// By lists the differences that are the doing of any of the changers.
func (m Merge) By(changers ...sheets.Changer) []sheets.Difference {
	return slices.DeleteFunc(slices.Clone(m.Differences), func(diff sheets.Difference) bool {
		return !slices.Contains(changers, diff.ChangedBy)
	})
}

// Conflicts lists the values that both have changed.
func (m Merge) Conflicts() []sheets.Difference { return m.By(sheets.Both) }

// Take returns my copy with their side of the differences. It descends from both copies, so what
// is left now is not offered again.
func (m Merge) Take(differences []sheets.Difference) (*sheets.Document, error) {
	merged, err := m.Mine.Take(differences)
	if err != nil {
		return nil, err
	}
	return merged.WithLineage(m.Mine.Lineage().Join(m.Theirs.Lineage())), nil
}

// Prefer takes what only they have changed, and gives each conflict to sheets.Mine or sheets.Theirs.
// Preferring sheets.Both settles nothing, so that any conflict is a *ConflictError.
func (m Merge) Prefer(side sheets.Changer) (*sheets.Document, error) {
	switch {
	case side == sheets.Theirs:
		return m.Take(m.By(sheets.Theirs, sheets.Both))
	case side == sheets.Both && len(m.Conflicts()) > 0:
		return nil, &ConflictError{m}
	}
	return m.Take(m.By(sheets.Theirs))
}

// A ConflictError is a merge that someone must settle.
type ConflictError struct{ Merge Merge }

func (e *ConflictError) Error() string {
	values := sheets.Count(len(e.Merge.Conflicts()), "value")
	if !e.Merge.HasBase {
		return fmt.Sprintf("the copies of %s differ in %s, and no version that they share is remembered", e.Merge.Mine.Title(), values)
	}
	return fmt.Sprintf("both copies of %s have changed %s", e.Merge.Mine.Title(), values)
}

// Replay makes the change from before to after again, on a sheet that has moved on meanwhile.
// It refuses if any value in the change has moved too, even to the same number: two wounds of 5 are not one.
func Replay(before, after, now *sheets.Document) (*sheets.Document, error) {
	m, err := Of(before, now, after)
	if err != nil {
		return nil, err
	}
	change := m.By(sheets.Theirs)
	if len(change) != len(before.Compare(before, after)) {
		return nil, errors.New("the same value has changed meanwhile")
	}
	return m.Take(change)
}

// Excerpts shortens the two sides of a difference to about so many letters. Where they start alike,
// as long notes do, it shows the place where they part.
func Excerpts(diff sheets.Difference, longest int) (mine, theirs string) {
	a, b := []rune(strings.Join(strings.Fields(diff.Mine), " ")), []rune(strings.Join(strings.Fields(diff.Theirs), " "))
	alike := 0
	for alike < min(len(a), len(b)) && a[alike] == b[alike] {
		alike++
	}
	lead, skip := "", alike-longest/3
	if skip > 0 && max(len(a), len(b)) > longest {
		skip += slices.Index(a[skip:alike], ' ') + 1 // to the start of a word, if there is one
		lead, a, b = "…", a[skip:], b[skip:]
	}
	return lead + sheets.Shorten(string(a), longest), lead + sheets.Shorten(string(b), longest)
}
