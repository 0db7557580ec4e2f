package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

// A printedRow is a row of a list as every format writes it.
type printedRow struct {
	cells []string
	// line goes under the row, or after it.
	line string
}

// isPrinted reports whether a table has a place on a sheet's page.
func isPrinted(doc *sheets.Document, table sheets.Table, withJournal bool) bool {
	if !table.Shown(doc) || table.List == sheets.KeyJournal && !withJournal {
		return false
	}
	return table.Source(doc).Len() > 0 || !table.Optional && !table.Fixed
}

func printedRows(doc *sheets.Document, table sheets.Table) []printedRow {
	var rows []printedRow
	for i, cells := range table.Cells(doc) {
		var row printedRow
		for _, cell := range cells {
			row.cells = append(row.cells, withCurrent(doc.Values(), cell))
		}
		if page := table.PageOf(doc, i); page != "" {
			row.cells[0] = strings.TrimSpace(row.cells[0] + " (" + page + ")")
		}
		row.line = joined(append([]string{table.LineOf(doc, i)}, table.RemarksOn(doc, i)...)...)
		rows = append(rows, row)
	}
	return rows
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// withCurrent is a stored number, and then what modifiers make of it if that differs: "50, now 60".
func withCurrent(values *sheets.Values, cell sheets.Cell) string {
	if now, moved := values.Current(cell.Key); moved && !cell.Derived {
		return shown(cell) + ", now " + now.Display()
	}
	return shown(cell)
}
