package library

import (
	"maps"
	"slices"

	"muster/sheets"
)

// A batch is sheets that wait to be saved together, because a step has touched them all. Batches
// are saved one by one, so that a sheet that cannot be written holds up no others.
type batch struct {
	items   []*item
	takenIn []*sheets.Document
	// givenBack were taken in by steps that have been undone.
	givenBack []*sheets.Document
	offers    map[string]*sheets.Document
	bases     []*sheets.Document
}

// link puts items in one batch, together with all that each is already to be saved with. The caller holds the mutex.
func (w *Workspace) link(items ...*item) *batch {
	joined := &batch{offers: map[string]*sheets.Document{}}
	for _, it := range items {
		switch old := it.batch; old {
		case joined:
		case nil:
			it.batch, joined.items = joined, append(joined.items, it)
		default:
			w.batches = slices.DeleteFunc(w.batches, func(other *batch) bool { return other == old })
			joined.absorb(old)
		}
	}
	w.batches = append(w.batches, joined)
	return joined
}

// absorb takes on an earlier batch.
func (b *batch) absorb(earlier *batch) {
	for _, it := range earlier.items {
		if it.batch != b {
			it.batch, b.items = b, append(b.items, it)
		}
	}
	b.takenIn = append(without(earlier.takenIn, b.givenBack), b.takenIn...)
	b.givenBack = slices.Concat(earlier.givenBack, b.givenBack)
	b.bases = slices.Concat(earlier.bases, b.bases)
	offers := maps.Clone(earlier.offers)
	maps.Copy(offers, b.offers)
	b.offers = offers
}

// takeIn and giveBack undo each other.
func (b *batch) takeIn(docs []*sheets.Document) {
	b.takenIn, b.givenBack = append(b.takenIn, docs...), without(b.givenBack, docs)
}

func (b *batch) giveBack(docs []*sheets.Document) {
	b.takenIn, b.givenBack = without(b.takenIn, docs), append(b.givenBack, docs...)
}

func without(docs, gone []*sheets.Document) []*sheets.Document {
	return slices.DeleteFunc(slices.Clone(docs), func(doc *sheets.Document) bool { return slices.Contains(gone, doc) })
}
