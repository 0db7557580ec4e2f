package walk

import (
	"fmt"
	"strconv"

	"muster/sheets"
)

// walkSheets plays each of the old sheets by itself.
func (w *walker) walkSheets() {
	for _, what := range []string{Blank, Sample, Random, Foe} {
		for i, doc := range w.old[what] {
			w.startChapter(fmt.Sprint(what, " ", i+1))
			w.playSheet(doc, 16)
		}
	}

	w.startChapter("edits")
	w.tryEveryEdit(w.old[Sample][0])

	w.startChapter("effects")
	for _, doc := range []*sheets.Document{w.old[Sample][0], w.randomSheet()} {
		w.tryEveryEffect(doc)
		w.playSheet(w.withManyEffects(doc), 8)
	}

	w.startChapter("wounds")
	for range w.scaled(1) {
		w.woundToDeath(w.randomSheet())
	}
}

// scaled gives the role-playing games, which have most of the rules, more of the walk.
func (w *walker) scaled(count int) int {
	if w.game.Wargame {
		return count
	}
	return 2 * count
}

func (w *walker) randomSheet() *sheets.Document { return pick(w, w.old[Random]) }

// playSheet takes so many steps, each from the sheet that the last one left.
func (w *walker) playSheet(doc *sheets.Document, steps int) {
	w.openSheet(doc)
	for step := 1; step <= steps; step++ {
		switch at, roll := alone(doc), w.random.IntN(20); {
		case roll < 5:
			doc = w.doAction(doc, setCall(w.anyEdits(at)...))
		case roll < 7:
			doc = w.doAction(doc, w.anyCall(at, actionAddEffect))
		case roll < 8:
			doc = w.doAction(doc, sheets.Call{Action: actionTick, Args: sheets.Given{"minutes": strconv.Itoa(w.between(1, 3))}})
		default:
			doc = w.doAction(doc, w.nextCall(at, w.actions(at)))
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
	full := max(1, doc.Values().Now(w.words[gauge][0].Key).Int())
	for range mostBlows {
		call := w.anyCall(alone(doc), "damage")
		call.Args["amount"] = strconv.Itoa(w.between(full/5+1, full/2+1))
		if doc.Preview(call).Refusal != nil {
			break
		}
		doc = w.doAction(doc, call)
		w.tryEveryAction(doc)
		doc = w.doAction(doc, sheets.Call{Action: sheets.ActionTurn})
	}
}

// openSheet also looks at the sheet in kilograms.
func (w *walker) openSheet(doc *sheets.Document) {
	seen := new(view)
	w.seeValues(seen, alone(doc.In(sheets.Kilograms)))
	w.recordSheet("open", alone(doc).text(sheets.KeyName), seen, doc)
}

func (w *walker) recordSheet(call, answer string, seen *view, doc *sheets.Document) {
	w.seeValues(seen, alone(doc))
	w.seeOdds(seen, alone(doc))
	w.record(call, answer, seen)
}

// doAction records a step, and returns the sheet to play on from.
func (w *walker) doAction(doc *sheets.Document, call sheets.Call) *sheets.Document {
	seen := new(view)
	after, answer, _ := w.applyCall(seen, doc, call)
	w.recordSheet(callText(call), answer, seen, after)
	if w.corrected.undoes(move{alone(doc), call}) {
		return doc
	}
	return after
}

// applyCall returns the same sheet if the call is refused.
func (w *walker) applyCall(seen *view, doc *sheets.Document, call sheets.Call) (after *sheets.Document, answer string, err error) {
	m := move{alone(doc), call}
	answer, err = w.perform(seen, sheetAction, call, []move{m}, func(request sheets.Request) (outcome sheets.Outcome, err error) {
		switch call.Action {
		case actionSet:
			after, err = doc.Set(editsOf(call)...)
		case actionTick:
			after, outcome, err = doc.Tick(m.arg("minutes"), sheets.Request{Dice: request.Dice})
		default:
			w.seePreview(seen, m)
			after, outcome, err = doc.Do(request)
		}
		return outcome, err
	})
	if err != nil {
		return doc, answer, err
	}
	return after, answer, nil
}
