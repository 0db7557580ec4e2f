package export

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"muster/internal/pdffile"
	"muster/rules/dice"
	"muster/sheets"
)

// A TypingError says which fields of a fillable PDF hold values that make no sense.
type TypingError struct {
	// Problems has a sentence for each, without its full stop.
	Problems []string
	// Rest is what the files bring if those fields are left as they were.
	Rest Import
}

func (e *TypingError) Error() string {
	return fmt.Sprintf("%s cannot be read:\n  %s\nNothing was imported. Correct the PDF, and import it again",
		sheets.Count(len(e.Problems), "field"), strings.Join(e.Problems, "\n  "))
}

// A typedValue is a field that no longer holds what it was exported with.
type typedValue struct {
	field string
	cell  sheets.Cell // as it was printed
	row   rowKey      // if it is in one
	text  string
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// asTyped undoes what viewers do to text of their own accord.
func asTyped(text string) string { return strings.TrimRight(lineEndings.Replace(text), " \n\x00") }

// typedInto lists what has been typed for a sheet, in the order in which to set it. A field that is not the sheet's is passed over.
func typedInto(doc *sheets.Document, entries []pdffile.Entry, isAlone bool) (typed []typedValue) {
	for _, entry := range entries {
		key, hasID := strings.CutPrefix(entry.Name, doc.ID()+afterID)
		if !hasID && !isAlone {
			continue
		}
		cell, found := doc.Values().Lookup(key)
		row, isRow := rowKeyOf(doc, key)
		if isRow && row.isSpare() {
			cell, found = row.blankCell()
		}
		if !entry.HasDefault {
			entry.Default = fieldText(cell)
		}
		text := asTyped(entry.Value)
		if !found || text == asTyped(entry.Default) {
			continue
		}
		cell.Key = key
		if cell.Unit == string(sheets.Pounds) && strings.HasSuffix(entry.Tip, "("+string(sheets.Kilograms)+")") {
			cell.Unit, cell.Kind = string(sheets.Kilograms), sheets.KindDecimal
		}
		typed = append(typed, typedValue{field: entry.Name, cell: cell, row: row, text: text})
	}
	typed = withJottings(doc, typed, jottedInto(doc, entries, isAlone))
	slices.SortStableFunc(typed, func(a, b typedValue) int { return cmp.Or(a.stage()-b.stage(), a.row.index-b.row.index) })
	return typed
}

// stage orders the values so that none undoes another. A row's name may fill in the rest of it
// from a catalog, a current value is measured from the stored ones, and a status follows from both.
func (t typedValue) stage() int {
	switch {
	case t.cell.Key == sheets.KeyStatus:
		return 3
	case t.cell.Derived:
		return 2
	case t.row.column == "" || t.row.column == sheets.KeyName:
		return 0
	}
	return 1
}

// withTyped sets each value that makes sense, and has a sentence for each that does not. Those are as at the last import, if any.
func withTyped(sent *sheets.Document, typed []typedValue, findLast func() *sheets.Document) (doc *sheets.Document, problems []string) {
	doc, findLast = sent, sync.OnceValue(findLast)
	added := map[string]int{} // where the row of each spare line went, since lines may be skipped
	for _, value := range typed {
		line := sheets.CellKey(value.row.list.Key, value.row.index, "")
		index, isAdded := added[line]
		isSpare := value.row.column != "" && value.row.isSpare()
		if isSpare && !isAdded {
			row, _ := rowKeyOf(doc, value.cell.Key)
			index = row.list.Len()
		}
		if isSpare {
			value.cell.Key = sheets.CellKey(value.row.list.Key, index, value.row.column)
		}
		changed, err := value.setOn(doc)
		if err != nil {
			problems = append(problems, value.refusal(err))
			changed = value.keepOn(doc, sent, findLast())
		}
		if changed != nil {
			doc, added[line] = changed, index
		}
	}
	return doc, problems
}

// keepOn gives the field what had been typed into it by the last import. It returns nil if there is nothing to keep.
func (t typedValue) keepOn(doc, sent, last *sheets.Document) *sheets.Document {
	if last == nil {
		return nil
	}
	cell, found := last.Values().Lookup(t.cell.Key)
	printed, wasPrinted := sent.Values().Lookup(t.cell.Key)
	if !found || wasPrinted && fieldText(cell) == fieldText(printed) {
		return nil
	}
	t.cell, t.text = cell, fieldText(cell)
	kept, err := t.setOn(doc)
	if err != nil {
		return nil // the field has been refused already
	}
	return kept
}

func (t typedValue) setOn(doc *sheets.Document) (*sheets.Document, error) {
	text := t.text
	switch {
	case t.cell.Key == sheets.KeyStatus:
		call := sheets.Call{Action: sheets.ActionSetStatus, Args: sheets.Given{sheets.KeyStatus: text}}
		changed, _, err := doc.Do(sheets.Request{Call: call, Dice: dice.NewRoller(dice.Seeded(1))}) // it rolls nothing
		return changed, err
	case t.cell.Kind == sheets.KindFlag:
		text = cmp.Or(text, "no")
	case t.cell.Kind != sheets.KindLongText:
		text = strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
	}
	edit, err := sheets.Kilograms.Edit(t.cell, text) // which leaves a cell in any other unit alone
	if err != nil {
		return nil, err
	}
	return doc.Set(edit)
}

// repeatedNumber ends the refusal of a number that is out of range. It may not be spelled as it was typed.
var repeatedNumber = regexp.MustCompile(`, not [-−]?[\d.,]+$`)

// refusal names the field as the PDF does, and quotes it.
func (t typedValue) refusal(err error) string {
	const longest = 60
	problem, quoted := "cannot be taken: "+err.Error(), fmt.Sprintf("%q", sheets.Shorten(t.text, longest))
	if refused, ok := errors.AsType[*sheets.FieldError](err); ok {
		problem = refused.Problem
	}
	problem = repeatedNumber.ReplaceAllString(strings.TrimSuffix(problem, ", not "+t.text), "")
	if !strings.Contains(problem, quoted) {
		problem = "reads " + quoted + ", but " + problem
	}
	label := t.cell.Label
	if t.row.column != "" && !t.row.isSpare() {
		label = t.row.list.Options()[t.row.index].Label + ", " + strings.ToLower(label)
	}
	return fmt.Sprintf("%s (%s) %s", label, t.field, problem)
}
