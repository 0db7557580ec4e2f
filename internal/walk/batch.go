package walk

import (
	"fmt"
	"strconv"

	"muster/sheets"
)

// A batch is many calls from the same start, recorded as one step to keep the fixtures small.
type batch struct {
	seen            view
	tried, accepted int
}

func (b *batch) count(err error) {
	b.tried++
	if err == nil {
		b.accepted++
	}
}

func (w *walker) recordBatch(name string, b *batch) {
	w.record(name, fmt.Sprintf("%d of %d succeed", b.accepted, b.tried), &b.seen)
}

func (w *walker) tryCall(b *batch, doc *sheets.Document, call sheets.Call) {
	after, _, err := w.applyCall(&b.seen, doc, call)
	b.count(err)
	if err == nil {
		w.seeValues(&b.seen, alone(after))
	}
}

func (w *walker) tryEveryAction(doc *sheets.Document) {
	b := new(batch)
	for _, action := range w.words.keys(sheetAction) {
		// An action with more arguments has more ways to go.
		for range 1 + min(len(w.words[partsOf(sheetAction, action)]), 2) {
			call, _ := w.allowedCall(alone(doc), action)
			w.tryCall(b, doc, w.sometimesSpoiled(call))
		}
	}
	w.recordBatch("try every action", b)
}

func (w *walker) tryEveryEdit(doc *sheets.Document) {
	b := new(batch)
	for _, cell := range where(w.cells(alone(doc)), func(cell term) bool { return !cell.Fixed }) {
		w.tryCall(b, doc, setCall(w.editOf(alone(doc), cell)))
	}
	w.recordBatch("try editing every cell", b)
}

// tryEveryEffect shows which numbers take an effect, and what follows from each.
func (w *walker) tryEveryEffect(doc *sheets.Document) {
	b := new(batch)
	for _, cell := range w.numbers(alone(doc)) {
		w.tryCall(b, doc, w.effectOn(cell.Key))
	}
	w.recordBatch("try an effect on every number", b)
}

// withManyEffects puts a small effect on every number that takes one, so that
// a rule which starts or stops counting an effect gives another answer.
func (w *walker) withManyEffects(doc *sheets.Document) *sheets.Document {
	for _, cell := range w.numbers(alone(doc)) {
		call := w.effectOn(cell.Key)
		call.Args["amount"] = strconv.Itoa(w.between(1, 3))
		doc, _, _ = w.applyCall(new(view), doc, call) // one that is refused leaves the sheet as it was
	}
	w.tryEveryAction(doc)
	return doc
}
