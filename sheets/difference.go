package sheets

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// A Difference is one way in which another copy of a sheet is not the same.
type Difference struct {
	Label        string
	Mine, Theirs string // "" for what is blank or not there
	// Tracked is set for what the GM keeps in play, such as wounds and
	// ammunition. A player's copy is seldom the later word on it.
	Tracked bool

	take func(draft *Document) error
}

// Differences compares the sheet with another copy. Rows are matched by id.
func (d *Document) Differences(theirs *Document) []Difference {
	if d.game.Key != theirs.game.Key || d.game.Gathers {
		return nil
	}
	var found []Difference
	theirFields := theirs.fields()
	for i, field := range d.fields() {
		if diff, differs := compare(field, theirFields[i], &theirs.base().Record, func(draft *Document) (*Record, Field) {
			return &draft.base().Record, draft.fields()[i]
		}); differs {
			diff.Tracked = d.game.tracks(field.Key)
			found = append(found, diff)
		}
	}
	theirLists := theirs.Lists()
	for i, list := range d.Lists() {
		found = append(found, listComparison{d.game, i, list, theirLists[i]}.differences()...)
	}
	if !bytes.Equal(d.Portrait(), theirs.Portrait()) {
		found = append(found, d.portraitDifference(theirs))
	}
	return found
}

// Take returns the sheet with the other copy's side of the given Differences.
func (d *Document) Take(differences []Difference) (*Document, error) {
	return d.change(func(draft *Document) error {
		for _, diff := range differences {
			if err := diff.take(draft); err != nil {
				return fmt.Errorf("%s cannot be taken: %w", diff.Label, err)
			}
		}
		return nil
	})
}

// Untracked leaves out what the GM keeps in play.
func Untracked(differences []Difference) []Difference {
	return slices.DeleteFunc(slices.Clone(differences), func(diff Difference) bool { return diff.Tracked })
}

// tracks reports whether a key, or a list and its column, is the GM's to keep.
func (g *Game) tracks(key string) bool {
	return slices.ContainsFunc(append([]string{effectsKey, KeyStatusOverride, KeyGMNotes}, g.Tracked...), func(tracked string) bool {
		return key == tracked || strings.HasPrefix(key, tracked+".")
	})
}

// compare looks at one field. locate finds it again in a draft.
func compare(mine, theirs Field, theirRecord *Record, locate func(*Document) (*Record, Field)) (Difference, bool) {
	text := theirs.get().String()
	if mine.get().String() == text {
		return Difference{}, false
	}
	return Difference{Label: mine.Label, Mine: mine.display(), Theirs: theirs.display(), take: func(draft *Document) error {
		record, field := locate(draft)
		if record.Confirm(field.Key); theirRecord.IsSuggested(field.Key) {
			record.Suggest(field.Key)
		}
		return field.set(text)
	}}, true
}

func (f Field) display() string { return Cell{Spec: f.Spec, Value: f.get()}.weighed() }

type listComparison struct {
	game         *Game
	index        int // among the sheet's lists
	mine, theirs List
}

func (c listComparison) differences() (found []Difference) {
	for i := range c.mine.Len() {
		id := c.mine.rows.at(i).record().ID
		if j := c.theirs.indexOf(id); j >= 0 {
			found = append(found, c.changedColumns(i, j)...)
			continue
		}
		found = append(found, c.wholeRow(c.mine.title(i), "", func(list List) { list.rows.remove(list.indexOf(id)) }))
	}
	for j := range c.theirs.Len() {
		if row := c.theirs.rows.at(j); c.mine.indexOf(row.record().ID) < 0 {
			found = append(found, c.wholeRow("", c.theirs.title(j), func(list List) { list.rows.adopt(row) }))
		}
	}
	return found
}

func (c listComparison) wholeRow(mine, theirs string, change func(List)) Difference {
	return Difference{Label: Capitalize(c.mine.Noun), Mine: mine, Theirs: theirs, Tracked: c.game.tracks(c.mine.Key), take: func(draft *Document) error {
		change(draft.Lists()[c.index])
		return nil
	}}
}

func (c listComparison) changedColumns(i, j int) (found []Difference) {
	mine, theirs := c.mine.rows.at(i), c.theirs.rows.at(j)
	theirFields := theirs.Fields()
	for column, field := range mine.Fields() {
		if diff, differs := compare(field, theirFields[column], theirs.record(), func(draft *Document) (*Record, Field) {
			list := draft.Lists()[c.index]
			row := list.rows.at(list.indexOf(mine.record().ID))
			return row.record(), row.Fields()[column]
		}); differs {
			diff.Label, diff.Tracked = c.mine.title(i)+": "+strings.ToLower(field.Label), c.game.tracks(c.mine.Key+"."+field.Key)
			found = append(found, diff)
		}
	}
	return found
}

func (d *Document) portraitDifference(theirs *Document) Difference {
	diff := Difference{Label: "Portrait", take: func(draft *Document) error {
		draft.base().portrait = theirs.Portrait()
		return nil
	}}
	if len(d.Portrait()) > 0 {
		diff.Mine = "a picture"
	}
	if len(theirs.Portrait()) > 0 {
		diff.Theirs = "a new picture"
	}
	return diff
}
