package walk

import (
	"fmt"

	"muster/sheets"
)

// The kinds of thing that must each succeed at least once.
const (
	sheetAction   = "action"
	dealing       = "dealing"
	calculator    = "calculator"
	rollTable     = "table"
	sessionAction = "session action"
)

// walkSheets plays a blank sheet, each sample and some random ones.
func (w *walker) walkSheets() {
	w.startChapter("blank")
	blank := w.game.Blank()
	w.expect(sheetAction, blank.Actions())
	w.playSheet(blank, 16)

	for i, sample := range must(w.game.Samples()) {
		w.startChapter(fmt.Sprint("sample ", i+1))
		w.playSheet(sample, 16)
		if i == 0 {
			w.tryEveryEdit(sample)
		}
	}
	for i := range w.scaled(2) {
		w.startChapter(fmt.Sprint("random ", i+1))
		w.playSheet(w.randomSheet(), 24)
	}

	w.startChapter("effects")
	for _, doc := range []*sheets.Document{must(w.game.Samples())[0], w.randomSheet()} {
		w.tryEveryEffect(doc)
		w.playSheet(w.withManyEffects(doc), 8)
	}

	w.startChapter("wounds")
	for range w.scaled(1) {
		w.woundToDeath(w.randomSheet())
	}

	w.startChapter("making")
	w.tryMakingSheets()
}

// scaled gives the role-playing games, which have most of the rules, more of the walk.
func (w *walker) scaled(count int) int {
	if w.game.Wargame {
		return count
	}
	return 2 * count
}

func (w *walker) randomSheet() *sheets.Document { return must(w.game.Random(w.newDice(), nil)) }

// playSheet takes so many steps, each from the sheet that the last one left.
func (w *walker) playSheet(doc *sheets.Document, steps int) {
	w.openSheet(doc)
	for step := 1; step <= steps; step++ {
		switch roll := w.random.IntN(20); {
		case roll < 5:
			doc = w.editSheet(doc, w.anyEdits(doc))
		case roll < 7:
			doc = w.doAction(doc, w.anyCall(doc, must(doc.Action("add_effect"))))
		case roll < 8:
			doc = w.tickSheet(doc)
		default:
			doc = w.doAction(doc, w.nextCall(doc, sheetAction, doc.Actions()))
		}
		if step%8 == 0 {
			w.tryEveryAction(doc)
		}
	}
	w.openSheet(must(w.kinds.Decode(must(doc.Encode()))))
}

// woundToDeath goes through the states that the rest of the walk seldom reaches.
func (w *walker) woundToDeath(doc *sheets.Document) {
	const mostBlows = 6
	w.openSheet(doc)
	full := max(1, doc.Values().Now(w.game.Board.Gauges[0].Now).Int())
	for range mostBlows {
		call := w.anyCall(doc, must(doc.Action("damage")))
		call.Args["amount"] = fmt.Sprint(w.between(full/5+1, full/2+1))
		if doc.Preview(call).Refusal != nil {
			break
		}
		doc = w.doAction(doc, call)
		w.tryEveryAction(doc)
		doc = w.doAction(doc, sheets.Call{Action: sheets.ActionTurn})
	}
}

// openSheet records what does not need looking at after every step, too.
func (w *walker) openSheet(doc *sheets.Document) {
	seen := new(view)
	for _, cell := range doc.Values().All() {
		seen.spec(cellsPart, cell.Spec)
	}
	seen.cells(doc.In(sheets.Kilograms).Values())
	seen.add(cellsPart, string(must(doc.Values().MarshalJSON())))
	if reference := w.game.Layout.Reference; reference != nil {
		seen.charts(reference(doc))
	}
	w.seeSheet(seen, doc)
	w.record("open", doc.Title(), seen)
}

func (w *walker) editSheet(doc *sheets.Document, edits []sheets.Edit) *sheets.Document {
	seen := new(view)
	after, label, err := applyEdits(seen, doc, edits)
	w.seeSheet(seen, after)
	w.record(editsText(edits), answer(label, err), seen)
	return after
}

// applyEdits returns the same sheet if the edits are refused.
func applyEdits(seen *view, doc *sheets.Document, edits []sheets.Edit) (after *sheets.Document, label string, err error) {
	seen.add(outcomePart, editsText(edits))
	after, err = doc.Set(edits...)
	if err != nil {
		seen.refusal(err)
		return doc, "", err
	}
	label, were := doc.DescribeEdits(after, edits)
	seen.add(outcomePart, "edited", label, were, after.Equal(doc))
	return after, label, nil
}

func (w *walker) doAction(doc *sheets.Document, call sheets.Call) *sheets.Document {
	seen := new(view)
	after, title, err := w.applyCall(seen, doc, call)
	w.seeSheet(seen, after)
	w.record(w.callText(call), answer(title, err), seen)
	return after
}

// applyCall returns the same sheet if the call is refused.
func (w *walker) applyCall(seen *view, doc *sheets.Document, call sheets.Call) (after *sheets.Document, title string, err error) {
	var outcome sheets.Outcome
	seen.preview(w.callText(call), doc.Preview(call))
	err = w.perform(seen, doc, call, func(request sheets.Request) (err error) {
		after, outcome, err = doc.Do(request)
		return err
	})
	w.noteResult(sheetAction, call.Action, err)
	if err != nil {
		return doc, "", err
	}
	seen.outcome(outcome)
	seen.add(outcomePart, "unchanged", after.Equal(doc))
	return after, outcome.Title, nil
}

func (w *walker) tickSheet(doc *sheets.Document) *sheets.Document {
	seen, minutes := new(view), w.between(1, 3)
	after, outcome, err := doc.Tick(minutes, sheets.Request{Dice: w.newDice()})
	if err != nil {
		after = doc
	}
	seen.outcome(outcome)
	w.seeSheet(seen, after)
	w.record(fmt.Sprint("tick ", minutes), answer(outcome.Title, err), seen)
	return after
}

// seeSheet writes down all that a sheet shows.
func (w *walker) seeSheet(seen *view, doc *sheets.Document) {
	seen.cells(doc.Values())
	seen.status(doc)
	seen.file(doc)
	w.seeActions(seen, doc)
}

// seeActions previews each action twice: as a bare button, and with arguments.
func (w *walker) seeActions(seen *view, doc *sheets.Document) {
	seen.actions(doc.Actions())
	for _, action := range doc.Actions() {
		for _, call := range []sheets.Call{{Action: action.Key}, w.anyCall(doc, action)} {
			seen.preview(w.callText(call), doc.Preview(call))
		}
	}
	for _, button := range w.game.Board.WeaponButtons(doc) {
		call := sheets.Call{Action: button.Action, Args: button.Args}
		seen.preview(button.Label+": "+w.callText(call), doc.Preview(call))
	}
}
