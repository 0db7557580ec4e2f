package spreadsheet

import (
	"slices"
	"strings"
)

// Columns are what pasted text is meant for. They let ReadPasted tell headings from data, and cells from a name with a comma in it.
type Columns interface {
	// Headings counts the known headings in a row. It is 0 for a row that is no header.
	Headings(cells []string) int
	// Fit reports whether a row without headings has a value that only makes sense in its own column, such as a count.
	Fit(cells []string) bool
}

// ReadPasted is Read for text that may have no header, in which case the Header is zero. Rows keep their own lengths.
// It stops with ErrTooManyRows at more than most rows, any header included.
func ReadPasted(data []byte, columns Columns, most int) (Sheet, error) {
	text, err := decode(data)
	if err != nil {
		return Sheet{}, err
	}
	sheet, found := findHeader(text, columns.Headings)
	if !found {
		return readWithoutHeader(text, columns, most)
	}
	if len(sheet.Header.Cells) == 1 {
		sheet.Separator = '\t' // in a single column, a comma is part of the cell
	}
	err = sheet.readRows(text, most)
	return sheet, err
}

// readWithoutHeader takes tabs if there are any, then semicolons or commas if they separate cells, and otherwise whole lines.
func readWithoutHeader(text string, columns Columns, most int) (Sheet, error) {
	lines, linesErr := split(text, '\t', most)
	if !slices.ContainsFunc(lines, isDivided) {
		for _, separator := range []rune{';', ','} {
			rows, err := split(text, separator, most)
			spaced := strings.Count(text, string(separator)) == strings.Count(text, string(separator)+" ")
			if isTable(rows, spaced, columns) {
				return Sheet{Separator: separator, Rows: rows}, err
			}
		}
	}
	return Sheet{Separator: '\t', Rows: lines}, linesErr
}

func isDivided(row Row) bool { return len(row.Cells) > 1 }

// isTable reports whether rows are made of cells, rather than being names such as "Rope, 50 ft".
// spaced says that every separator has a space after it, as people write and programs do not.
func isTable(rows []Row, spaced bool, columns Columns) bool {
	divided, fit := 0, false
	for _, row := range rows {
		if isDivided(row) {
			divided++
			fit = fit || columns.Fit(row.Cells)
		}
	}
	if spaced {
		loneAmongNames := divided == 1 && len(rows) > 1
		return fit && !loneAmongNames
	}
	return fit || 2*divided > len(rows)
}
