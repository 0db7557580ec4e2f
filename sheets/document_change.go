package sheets

import (
	"reflect"
	"slices"
)

// A document changes by way of a draft: a copy that may be changed until it is finished. The draft
// shares each list of rows with the original until that list is opened, and so it knows what it
// may have touched. Only that is checked, and compared, when it is finished.

type drafting struct {
	house   *HouseContent // as it was when the draft was made
	opened  []string      // the keys of the lists that it has made its own
	allOpen bool
}

func (d *Document) isDraft() bool { return d.drafting != nil }

func (d *drafting) hasOpened(list List) bool { return d.allOpen || slices.Contains(d.opened, list.Key) }

// newDocument makes a character the document's own.
func newDocument(game *Game, character Character) *Document {
	doc := &Document{game: game, character: character}
	doc.base().doc = doc
	return doc
}

// draft returns a copy whose own fields may be changed.
func (d *Document) draft() *Document {
	draft := newDocument(d.game, d.character.Copy())
	draft.drafting = &drafting{house: d.base().House()}
	return draft
}

// openDraft returns a copy of which anything may be changed, as a game's rules need.
func (d *Document) openDraft() *Document {
	draft := d.draft()
	draft.openAll()
	return draft
}

// open lets a draft's list be changed.
func (d *Document) open(list List) {
	if !d.drafting.hasOpened(list) {
		list.rows.detach()
		d.drafting.opened = append(d.drafting.opened, list.Key)
	}
}

func (d *Document) openAll() {
	for _, list := range d.keptLists() {
		if !d.drafting.hasOpened(list) {
			list.rows.detach()
		}
	}
	d.drafting.allOpen = true
}

// change is finish for a draft that apply is given, with every list open.
func (d *Document) change(apply func(draft *Document) error) (*Document, error) {
	draft := d.openDraft()
	if err := apply(draft); err != nil {
		return nil, err
	}
	after, _, err := draft.finish(d)
	return after, err
}

// finish seals a draft of before, and reports whether anything has changed. It lets through
// nothing that could not be saved and read back.
func (d *Document) finish(before *Document) (after *Document, changed bool, err error) {
	if d.drafting.allOpen || len(d.drafting.opened) > 0 {
		d.dropEffectsOnLostRows(before)
	}
	var review review
	stored, err := review.fields(d, before)
	if err != nil {
		return nil, false, err
	}
	lists := d.keptLists()
	for i, list := range lists {
		if !d.drafting.hasOpened(list) {
			continue
		}
		if err := review.rows(list, before.keptLists()[i]); err != nil {
			return nil, false, err
		}
	}
	after = d.sealed()
	after.stored.Store(&stored)
	after.lists.Store(&lists)
	if err := after.checkSize(before.mostBytes() + review.growth); err != nil {
		return nil, false, err
	}
	return after, review.changed, nil
}

// sealed is a draft as a document, without any values that were worked out on the way.
func (d *Document) sealed() *Document { return newDocument(d.game, d.character) }

// isPlain reports whether the document is not a view of another, in other units or toward a target.
func (d *Document) isPlain() bool { return d.base().doc == d }

// A review is what has changed in a draft.
type review struct {
	changed bool
	growth  int // the most that its file can have grown by
}

// fields checks those of the sheet's own fields that have changed, and returns all their values.
func (r *review) fields(draft, before *Document) ([]Value, error) {
	fields, was := draft.fields(), before.storedValues()
	values := make([]Value, len(fields))
	for i := range fields {
		values[i] = fields[i].get()
		if len(was) == len(values) && values[i].equal(was[i]) {
			continue
		}
		bulk, err := measureField(&fields[i], values[i])
		if err != nil {
			return nil, err
		}
		r.changed, r.growth = true, r.growth+bulk
	}
	own, earlier := draft.base(), before.base()
	if !sameRecord(&own.Record, &earlier.Record) || !slices.Equal(own.portrait, earlier.portrait) {
		r.changed, r.growth = true, r.growth+measureRecord(&own.Record)+measurePortrait(own.portrait)
	}
	return values, nil
}

// rows checks those of a list's rows that have changed, and gives each new one an id.
func (r *review) rows(list, before List) error {
	if list.Len() > maxRows {
		return tooManyRows(list)
	}
	r.changed = r.changed || list.Len() != before.Len()
	for i := range list.Len() {
		row := list.rows.at(i)
		if row.record().ID == "" {
			row.record().ID = newID(rowIDLength)
		}
		if i < before.Len() && isUnchanged(row, before.rows.at(i)) {
			continue
		}
		bulk, err := measureRow(row)
		if err != nil {
			return err
		}
		r.changed, r.growth = true, r.growth+bulk
	}
	return nil
}

func isUnchanged(row, before Row) bool {
	if carriedBy(row) != carriedBy(before) {
		return false // to compare the two would cost more than to count it as changed
	}
	return reflect.DeepEqual(row, before) || sameRow(row, before)
}

// storedValues are those of the sheet's own fields.
func (d *Document) storedValues() []Value {
	if known := d.stored.Load(); known != nil {
		return *known
	}
	values := each(d.fields(), Field.get)
	d.stored.Store(&values)
	return values
}
