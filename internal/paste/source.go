package paste

import (
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/spreadsheet"
)

// A source is a column of the pasted text that sets one of the list's.
type source struct {
	*column
	position int // in a pasted row, from 0
	units    sheets.Units
}

// unitNames are the ways that a heading says what its weights are in.
var unitNames = map[string]sheets.Units{
	"lb": sheets.Pounds, "lbs": sheets.Pounds, "pounds": sheets.Pounds,
	"kg": sheets.Kilograms, "kgs": sheets.Kilograms, "kilograms": sheets.Kilograms,
}

// sourcesIn returns the columns to read, the name first, and warns of those that are left out.
func (t *table) sourcesIn(sheet spreadsheet.Sheet) (sources []source, warnings []string, err error) {
	var all []source
	if sheet.Header.Number == 0 {
		all, err = t.sourcesInOrder(sheet.Rows)
	} else {
		all, warnings, err = t.sourcesUnder(sheet.Header)
	}
	for _, from := range all {
		isFilled := func(row spreadsheet.Row) bool {
			return from.position < len(row.Cells) && row.Cells[from.position] != ""
		}
		switch {
		case from.Key == sheets.KeyName:
			sources = slices.Insert(sources, 0, from)
		case !from.Derived:
			sources = append(sources, from)
		case slices.ContainsFunc(sheet.Rows, isFilled):
			warnings = append(warnings, fmt.Sprintf("The column %q is left out, since it is worked out from other fields.", from.Label))
		}
	}
	return sources, warnings, err
}

// sourcesInOrder goes by the columns that the table shows.
func (t *table) sourcesInOrder(rows []spreadsheet.Row) (sources []source, err error) {
	for _, row := range rows {
		for i := len(t.shown); i < len(row.Cells); i++ {
			if row.Cells[i] != "" {
				return nil, fmt.Errorf("row %d, column %d has %q, but %s has only %s; add a row of headings to say what is what",
					row.Number, i+1, sheets.Shorten(row.Cells[i], 30), t.list.Label, sheets.Count(len(t.shown), "column"))
			}
		}
	}
	for i, c := range t.shown {
		sources = append(sources, source{c, i, t.units})
	}
	return sources, nil
}

// sourcesUnder goes by a row of headings.
func (t *table) sourcesUnder(header spreadsheet.Row) (sources []source, warnings []string, err error) {
	headings := map[*column]string{}
	for i, heading := range header.Cells {
		from := source{t.under(heading), i, t.units}
		if from.column == nil {
			if heading != "" {
				warnings = append(warnings, fmt.Sprintf("The column %q is left out, since %s has none like it.",
					sheets.Shorten(heading, 30), t.list.Label))
			}
			continue
		}
		if first, repeated := headings[from.column]; repeated {
			return nil, nil, fmt.Errorf("row %d has the columns %q and %q, which both mean %s", header.Number, first, heading, from.Label)
		}
		headings[from.column] = heading
		if _, unit := spreadsheet.SplitHeading(heading); unitNames[unit] != "" {
			from.units = unitNames[unit]
		} else if unit != "" && from.Unit == string(sheets.Pounds) {
			warnings = append(warnings, fmt.Sprintf("The column %q is read in %s.", heading, from.shownSpec().Unit))
		}
		sources = append(sources, from)
	}
	if name := t.byHeading[sheets.KeyName]; name != nil && headings[name] == "" {
		return nil, nil, fmt.Errorf("row %d has the headings, but no column %q", header.Number, name.Label)
	}
	return sources, warnings, nil
}

// shownSpec describes the column in the units that it is pasted in.
func (s source) shownSpec() sheets.Spec {
	if s.units == sheets.Kilograms {
		return s.metric
	}
	return s.Spec
}

// read returns a cell as the text of an edit that the sheet will take.
func (s source) read(sheet spreadsheet.Sheet, cell string) (string, error) {
	if s.Kind != sheets.KindLongText {
		cell = strings.ReplaceAll(cell, "\n", " ") // a spreadsheet's cell may have several lines
	}
	text, err := sheet.AsTyped(s.Spec, cell)
	if err != nil {
		return "", err
	}
	edit, err := s.units.Edit(sheets.Cell{Spec: s.shownSpec()}, text)
	if err != nil {
		return "", err
	}
	_, err = s.Parse(edit.Text)
	return edit.Text, err
}
