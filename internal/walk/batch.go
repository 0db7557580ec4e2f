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

func (w *walker) tryEveryAction(doc *sheets.Document) {
	b := new(batch)
	for _, action := range doc.Actions() {
		// An action with more arguments has more ways to go.
		for range 1 + min(len(action.Args), 2) {
			call, _ := w.allowedCall(doc, action)
			after, _, err := w.applyCall(&b.seen, doc, w.sometimesSpoiled(call))
			b.count(err)
			if err == nil {
				b.seen.file(after)
			}
		}
	}
	w.recordBatch("try every action", b)
}

func (w *walker) tryEveryEdit(doc *sheets.Document) {
	b := new(batch)
	for _, cell := range doc.Values().All() {
		after, _, err := applyEdits(&b.seen, doc, []sheets.Edit{w.editOf(doc, cell)})
		b.count(err)
		if err == nil {
			b.seen.cells(after.Values())
			b.seen.status(after)
			b.seen.file(after)
		}
	}
	w.recordBatch("try editing every cell", b)
}

func numbersOf(doc *sheets.Document) []sheets.Cell {
	return cellsWhere(doc, func(cell sheets.Cell) bool { return cell.Kind.IsNumber() })
}

// tryEveryEffect shows which numbers take an effect, and what follows from each.
func (w *walker) tryEveryEffect(doc *sheets.Document) {
	b := new(batch)
	for _, cell := range numbersOf(doc) {
		after, _, err := w.applyCall(&b.seen, doc, sheets.Call{Action: "add_effect", Args: w.effectArgs(cell.Key)})
		b.count(err)
		if err == nil {
			b.seen.cells(after.Values())
			b.seen.status(after)
			b.seen.file(after)
		}
	}
	w.recordBatch("try an effect on every number", b)
}

// withManyEffects puts a small effect on every number that takes one, so that
// a rule which starts or stops counting an effect gives another answer.
func (w *walker) withManyEffects(doc *sheets.Document) *sheets.Document {
	for _, cell := range numbersOf(doc) {
		args := w.effectArgs(cell.Key).With(sheets.Given{"amount": strconv.Itoa(w.between(1, 3))})
		after, _, err := doc.Do(sheets.Request{Call: sheets.Call{Action: "add_effect", Args: args}, Dice: w.newDice()})
		if err == nil {
			doc = after
		}
	}
	w.tryEveryAction(doc)
	return doc
}

// tryMakingSheets makes random sheets with a field fixed, and foes by the game's recipe.
func (w *walker) tryMakingSheets() {
	blank, b := w.game.Blank(), new(batch)
	see := func(doc *sheets.Document, err error) {
		b.count(err)
		if err != nil {
			b.seen.refusal(err)
			return
		}
		b.seen.status(doc)
		b.seen.file(doc)
	}
	for _, cell := range cellsWhere(blank, sheets.Cell.Editable) {
		edits := []sheets.Edit{w.editOf(blank, cell)}
		b.seen.add(outcomePart, editsText(edits))
		see(w.game.Random(w.newDice(), edits))
	}
	for range 12 {
		call := w.sometimesSpoiled(w.foeCall())
		b.seen.add(outcomePart, w.callText(call))
		see(w.game.NewFoe(sheets.Request{Call: call, Dice: w.newDice()}))
	}
	w.recordBatch("try making sheets", b)
}

func (w *walker) foeCall() sheets.Call {
	return w.anyCall(nil, sheets.Action{Args: w.game.Board.Foe.Args})
}
