package sheets

import "fmt"

// This file is what a document that gathers other sheets, as a session does,
// needs beyond a character's.

// Gathering is what the struct of such a document embeds in place of Base. It has no
// fields, derived values or actions unless it says so, and is never made at random.
type Gathering struct {
	Base
	encoded *encodedLists // shared by every version of the document
}

func (g *Gathering) gathering() *Gathering { return g }

type gatherer interface{ gathering() *Gathering }

// Fields implements Character.
func (*Gathering) Fields() []Field { return nil }

// Derived implements Character.
func (*Gathering) Derived() []Cell { return nil }

// Actions implements Character.
func (*Gathering) Actions() []Action { return nil }

// Randomize implements Character.
func (g *Gathering) Randomize(r *Randomizer) {
	r.Check(fmt.Errorf("a %s cannot be made at random", g.doc.game.Noun))
}

// A Carrier is a Row that may hold a whole sheet, which is stored inside it.
type Carrier interface {
	Carried() **Document
}

const carriedKey = "sheet"

// carriedBy returns the sheet that a row holds, or nil.
func carriedBy(row Row) *Document {
	if carrier, carries := row.(Carrier); carries {
		return *carrier.Carried()
	}
	return nil
}

// Content returns a document's own struct, if it is a C. It must not be changed.
func Content[C Character](d *Document) (C, bool) {
	content, ok := d.character.(C)
	return content, ok
}

// Change returns the document after apply has changed a copy of its struct,
// which must be a C. It may replace the rows of a Bulky list, but must not change them in place.
func Change[C Character](d *Document, apply func(C)) (*Document, error) {
	draft := d.draft()
	draft.openAllButBulky()
	apply(draft.character.(C))
	after, _, err := draft.finish(d)
	return after, err
}

// NewRecord returns a row's record, for one that needs its id before it is stored.
func NewRecord() Record { return Record{ID: newID(rowIDLength)} }

// Overlay returns the sheet with the cells' values in its fields of the same
// keys. Unlike Set, nothing follows from it, so that it can be taken back exactly.
func (d *Document) Overlay(cells []Cell) (*Document, error) {
	if len(cells) == 0 {
		return d, nil
	}
	return d.change(func(draft *Document) error {
		fields := draft.fields()
		for _, cell := range cells {
			field, err := find(fields, fieldKey, cell.Key, d.game.Name+" has no field")
			if err == nil {
				err = field.set(cell.Value.String())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
