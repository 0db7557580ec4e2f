// Package paste turns rows from a spreadsheet into the edits that add them to one of a sheet's lists.
package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/spreadsheet"
)

// maxRows is the most that a sheet lets a list hold.
const maxRows = 5000

// An Addition is rows that are ready to be added.
type Addition struct {
	// Edits are for one call of Document.Set. Each row's name comes first, so that the other cells win over what it fills in.
	Edits []sheets.Edit
	Count int // of rows
	// Label names the step: "Paste 3 rows into Gear".
	Label string
	// Warnings are sentences about what was left out, or may have been misread.
	Warnings []string
}

// Rows reads text as new rows for the list with the given key. Text without headings goes by shown, the keys of the
// columns in the order of the list's table, derived ones included. A weight is in units, unless it or its heading says otherwise.
func Rows(doc *sheets.Document, key string, shown []string, units sheets.Units, text string) (Addition, error) {
	list, err := doc.List(key)
	if err != nil {
		return Addition{}, err
	}
	into, err := newTable(doc, list, shown, units)
	if err != nil {
		return Addition{}, err
	}
	addition, err := into.read(text)
	if errors.Is(err, spreadsheet.ErrTooManyRows) {
		err = fmt.Errorf("a list holds at most 5,000 rows, and %s would have more", list.Label)
	}
	if err != nil {
		return Addition{}, fmt.Errorf("the text cannot be pasted: %w", err)
	}
	return addition, nil
}

func (t *table) read(text string) (Addition, error) {
	const notAdded = 100 // rows that may be a total, or the headings once for each page
	sheet, err := spreadsheet.ReadPasted([]byte(text), t, maxRows+notAdded)
	if err != nil {
		return Addition{}, err
	}
	total := sheet.DropTotal()
	if t.list.Len()+len(sheet.Rows) > maxRows {
		return Addition{}, spreadsheet.ErrTooManyRows
	}
	sources, warnings, err := t.sourcesIn(sheet)
	if err != nil {
		return Addition{}, err
	}
	addition := Addition{Warnings: slices.Concat(titleWarning(sheet, text), warnings, total)}
	for _, row := range sheet.Rows {
		edits, err := t.readRow(sheet, sources, row, t.list.Len()+addition.Count)
		if err != nil {
			return Addition{}, err
		}
		if len(edits) > 0 {
			addition.Edits = append(addition.Edits, edits...)
			addition.Count++
		}
	}
	if addition.Count == 0 {
		return Addition{}, errors.New("it has no rows to add")
	}
	addition.Label = fmt.Sprintf("Paste %s into %s", sheets.Count(addition.Count, "row"), t.list.Label)
	return addition, nil
}

// titleWarning tells of a title that is left out, which may have been meant as rows, or of a row that may have been meant as a title.
func titleWarning(sheet spreadsheet.Sheet, text string) []string {
	if sheet.Header.Number == 0 {
		first := slices.IndexFunc(sheet.Rows, func(row spreadsheet.Row) bool { return len(row.Cells) > 1 })
		if first <= 0 {
			return nil
		}
		return []string{fmt.Sprintf("What is above row %d is added too, though it may be a title.", sheet.Rows[first].Number)}
	}
	lines := strings.SplitN(text, "\n", sheet.Header.Number)
	above := strings.Join(lines[:len(lines)-1], "")
	if len(sheets.FoldedWords(above)) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("What is above the headings in row %d is left out.", sheet.Header.Number)}
}

// readRow returns the edits that make a row the list's one at index.
func (t *table) readRow(sheet spreadsheet.Sheet, sources []source, row spreadsheet.Row, index int) (edits []sheets.Edit, err error) {
	for _, from := range sources {
		if from.position >= len(row.Cells) || row.Cells[from.position] == "" {
			continue
		}
		text, err := from.read(sheet, row.Cells[from.position])
		if err != nil {
			return nil, fmt.Errorf("row %d, column %d (%s) %s", row.Number, from.position+1, from.Label, problemIn(err))
		}
		edits = append(edits, sheets.Edit{Key: sheets.CellKey(t.list.Key, index, from.Key), Text: text})
	}
	return edits, nil
}

// problemIn is an error without the name of its field.
func problemIn(err error) string {
	if field, ok := errors.AsType[*sheets.FieldError](err); ok {
		return field.Problem
	}
	return err.Error()
}
