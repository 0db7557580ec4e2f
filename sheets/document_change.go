package sheets

import (
	"bytes"
	"slices"
)

// A document changes by way of a draft: a copy that may be changed until it is finished. The draft
// shares each list of rows with the original until that list is opened, and so it knows what it
// may have touched. Only that is checked, and compared, when it is finished.

type drafting struct {
	house   *HouseContent // as it was when the draft was made
	opened  []string      // the keys of the lists that it has made its own
	allOpen bool          // but for the bulky ones, which are always opened by key
	fields  []Field       // the character's, once an edit has bound them
	// effectsOnly is set while the draft is asked for its rows' modifiers, which cannot depend on each other.
	effectsOnly bool
	scratch     *Scratch // nil unless the draft is never to be finished
}

func (d *Document) isDraft() bool { return d.drafting != nil }

func (d *drafting) hasOpened(list List) bool {
	return d.allOpen && !list.bulky || slices.Contains(d.opened, list.Key)
}

// newDocument makes a character the document's own.
func newDocument(game *Game, character Character) *Document {
	doc := &Document{game: game, character: character}
	doc.base().doc = doc
	if game.Gathers {
		doc.keepEncodedLists()
	}
	return doc
}

// draft returns a copy whose own fields may be changed.
func (d *Document) draft() *Document {
	draft := newDocument(d.game, d.character.Copy())
	draft.drafting = &drafting{house: d.base().House()}
	if d.base().doc != nil {
		draft.rowModifiers.Store(d.base().doc.rowModifiers.Load())
	}
	return draft
}

// openDraft returns a copy of which anything may be changed, as a game's rules need.
func (d *Document) openDraft() *Document {
	draft := d.draft()
	draft.openAll()
	return draft
}

// draftFields binds the character's fields once for a draft, unless which there are depends on their values.
func (d *Document) draftFields() []Field {
	if d.drafting.fields == nil || d.game.kind().fieldsVary {
		d.drafting.fields = d.character.Fields()
	}
	return d.drafting.fields
}

// open lets a draft's list be changed.
func (d *Document) open(list List) {
	if !d.drafting.hasOpened(list) {
		list.rows.detach()
		d.drafting.opened = append(d.drafting.opened, list.Key)
	}
}

func (d *Document) openAll() {
	d.openAllButBulky()
	lists := d.keptLists()
	for i := range lists {
		if lists[i].bulky {
			d.open(lists[i])
		}
	}
}

func (d *Document) openAllButBulky() {
	for _, list := range d.keptLists() {
		if !list.bulky && !d.drafting.hasOpened(list) {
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
	fields, err := review.own(d, before)
	if err != nil {
		return nil, false, err
	}
	lists := d.keptLists()
	for i, list := range lists {
		isReplaced := list.bulky && !list.sharesRows(before.keptLists()[i])
		if !isReplaced && !d.drafting.hasOpened(list) {
			continue
		}
		if err := review.rows(list, before.keptLists()[i]); err != nil {
			return nil, false, err
		}
	}
	if review.moved && !d.game.Gathers { // which has no rolls or modifiers to name a row
		d.followRows(before)
	}
	after = d.sealed()
	if fields != nil {
		after.bound.Store(&fields)
	} else {
		after.bound.Store(before.bound.Load())
	}
	if earlier := before.valuesIfKnown(d.drafting.house); fields != nil || earlier != nil {
		after.cache.Store(&workedOut{house: d.drafting.house, fields: fields, earlier: earlier, sameRows: !review.rowsChanged})
	}
	after.lists.Store(&lists)
	if known := before.base().doc.rowModifiers.Load(); known != nil && !known.borrows && !review.rowsChanged {
		after.rowModifiers.Store(known)
	}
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
	changed     bool
	rowsChanged bool
	moved       bool // a row has another number than it had, or has gone
	growth      int  // the most that its file can have grown by
}

// own checks those of the sheet's own fields that have changed. It returns the game's, if it has had to bind them.
func (r *review) own(draft, before *Document) ([]Field, error) {
	if isUntouched(draft.character, before.character) {
		return nil, nil
	}
	own, earlier := draft.base(), before.base()
	if !sameRecord(&own.Record, &earlier.Record) || !bytes.Equal(own.portrait, earlier.portrait) {
		r.changed, r.growth = true, r.growth+measureRecord(&own.Record)+measurePortrait(own.portrait)
	}
	r.changed = r.changed || own.rulesLevel != earlier.rulesLevel || own.guideHidden != earlier.guideHidden
	earlierTexts := earlier.texts()
	for i, text := range own.texts() {
		if text != earlierTexts[i] {
			r.changed, r.growth = true, r.growth+len(text)*mostPerByte
		}
	}
	if owner, isBusy := draft.character.(busy); isBusy {
		bulk, err := measureBusy(owner, &own.Record)
		r.changed, r.growth = true, r.growth+bulk
		return nil, err
	}
	fields := draft.draftFields()
	return fields, r.fields(fields, before.baseline())
}

func (r *review) fields(now, before []Field) error {
	for i := range now {
		value := now[i].get()
		if len(before) == len(now) && value.equal(before[i].get()) {
			continue
		}
		bulk, err := measureField(&now[i], value)
		if err != nil {
			return err
		}
		r.changed, r.growth = true, r.growth+bulk
	}
	return nil
}

// rows checks those of a list's rows that have changed, and gives each new one an id.
func (r *review) rows(list, before List) error {
	if list.Len() > maxRows {
		return tooManyRows(list)
	}
	changed := list.Len() != before.Len()
	r.moved = r.moved || list.Len() < before.Len()
	for i := range list.Len() {
		row := list.rows.at(i)
		if row.record().ID == "" {
			row.record().ID = newID(rowIDLength)
		}
		if i < before.Len() && isUntouched(row, before.rows.at(i)) {
			continue
		}
		bulk, err := measureRow(row)
		if err != nil {
			return err
		}
		changed, r.growth = true, r.growth+bulk
		r.moved = r.moved || i < before.Len() && row.record().ID != before.rows.at(i).record().ID
	}
	if changed {
		r.changed, r.rowsChanged = true, true
		followHolders(list, before)
	}
	return nil
}

// baseline is the game's fields with the values that the sheet has, for a draft to be compared with.
// They may be bound to an earlier document that had the same.
func (d *Document) baseline() []Field {
	if known := d.bound.Load(); known != nil {
		return *known
	}
	fields := d.character.Fields()
	d.bound.Store(&fields)
	return fields
}
