package walk

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// A view gathers what is compared at one step.
type view [partCount]strings.Builder

// add writes one line to a part.
func (v *view) add(part int, items ...any) {
	out := &v[part]
	for i, item := range items {
		if i > 0 {
			out.WriteByte('|')
		}
		if text, isText := item.(string); isText {
			out.WriteString(text)
		} else {
			fmt.Fprint(out, item)
		}
	}
	out.WriteByte('\n')
}

// verdict writes down whether something was done, in a word that it also returns.
func (v *view) verdict(err error) string {
	word := "done"
	if errors.Is(err, errAvoided) {
		word = "avoided"
	} else if err != nil {
		word = "refused"
	}
	v.add(outcomePart, word)
	return word
}

// factsText writes those of a result's facts that are in the group.
func (w *walker) factsText(group string, result sheets.Result) string {
	var facts []string
	for _, fact := range result {
		if w.learnsFacts {
			w.words.add(group, term{Key: fact.Key})
		}
		if w.words.has(group, fact.Key) {
			facts = append(facts, fact.Key+"="+fact.Value.String())
		}
	}
	slices.Sort(facts)
	return strings.Join(facts, " ")
}

func (w *walker) seeHits(seen *view, hits []sheets.Call) {
	for _, hit := range hits {
		if !w.words.has(sheetAction, hit.Action) {
			continue
		}
		args := sheets.Given{}
		for _, key := range w.words.keys(partsOf(sheetAction, hit.Action)) {
			args[key] = hit.Args[key]
		}
		seen.add(outcomePart, "hit", callText(sheets.Call{Action: hit.Action, Args: args}))
	}
}

// cells lists the first release's cells on a sheet, but for those whose value has been corrected.
func (w *walker) cells(at position) []term {
	cells := slices.Clone(w.words[sheetCell])
	for _, list := range w.words[sheetList] {
		columns := w.words[partsOf(sheetList, list.Key)]
		for row := range at.rows(list.Key) {
			for _, column := range columns {
				column.Key = sheets.CellKey(list.Key, row, column.Key)
				cells = append(cells, column)
			}
		}
	}
	return slices.DeleteFunc(cells, func(cell term) bool { return w.corrected.hides(at, cell.Key) })
}

// seeValues writes down each cell, and what effects make of a stored number.
func (w *walker) seeValues(seen *view, at position) {
	values := at.sheet.Values()
	for _, t := range w.cells(at) {
		cell, found := values.Lookup(t.Key)
		switch {
		case !found:
			seen.add(cellsPart, t.Key+" is missing")
		case t.isNumber() && !t.Derived:
			seen.add(cellsPart, t.Key, cell.Value.String(), values.Now(t.Key).Value.String())
		default:
			seen.add(cellsPart, t.Key, cell.Value.String())
		}
	}
	seen.add(statusPart, "status", values.Status().Key, "can act", at.sheet.CanAct() == nil)
}

// seeOdds previews each action twice: as a bare button, and with arguments.
func (w *walker) seeOdds(seen *view, at position) {
	for _, action := range w.actions(at) {
		for _, call := range []sheets.Call{{Action: action}, w.anyCall(at, action)} {
			w.seePreview(seen, move{at, call})
		}
	}
	for _, action := range w.words.keys(aimed) {
		for row := range at.rows("weapons") {
			args := sheets.Given{"weapon": strconv.Itoa(row + 1)}
			w.seePreview(seen, move{at, sheets.Call{Action: action, Args: args}})
		}
	}
}

func (w *walker) seePreview(seen *view, m move) {
	if w.corrected.avoids(m) {
		return
	}
	preview, chance := m.preview(), ""
	if preview.Chance.Known {
		// The last digits depend on the order of a sum.
		chance = strconv.FormatFloat(w.corrected.odds(m, preview.Chance.N), 'f', 9, 64)
	}
	seen.add(oddsPart, callText(m.Call), "allowed", preview.Refusal == nil, chance)
}
