package paste

import (
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/spreadsheet"
)

// A table is the list that is pasted into.
type table struct {
	list      sheets.List
	units     sheets.Units
	shown     []*column          // in the order of text without headings
	byHeading map[string]*column // shown or not
}

// A column is one of a list's, as a sheet stores it.
type column struct {
	sheets.Cell
	metric sheets.Spec // as it is shown to someone who weighs in kilograms
}

func newTable(doc *sheets.Document, list sheets.List, shown []string, units sheets.Units) (*table, error) {
	t := &table{list: list, units: units, byHeading: map[string]*column{}}
	all := columnsOf(doc, list)
	for _, key := range shown {
		i := slices.IndexFunc(all, func(c *column) bool { return c.Key == key })
		if i < 0 {
			return nil, fmt.Errorf("%s has no column %q", list.Label, key)
		}
		t.shown = append(t.shown, all[i])
	}
	// Where two columns answer to one heading, the first to be named has it.
	t.name(t.shown, func(c *column) string { return c.Label })
	t.name(all, func(c *column) string { return c.Key })
	t.name(all, func(c *column) string { return c.Label })
	t.name(all, func(c *column) string { return c.ShortLabel() })
	if name := t.byHeading[sheets.KeyName]; name != nil {
		t.name([]*column{name}, func(*column) string { return list.Noun })
	}
	for heading, key := range usualHeadings {
		if c := t.byHeading[key]; c != nil && t.byHeading[heading] == nil {
			t.byHeading[heading] = c
		}
	}
	return t, nil
}

// usualHeadings are what other lists call a column, and its key.
var usualHeadings = map[string]string{"qty": "count", "quantity": "count", "wt": "weight", "dmg": "damage"}

func columnsOf(doc *sheets.Document, list sheets.List) []*column {
	var columns []*column
	layout := sheets.Table{List: list.Key}
	for _, cell := range list.Columns() {
		columns = append(columns, &column{Cell: cell})
		layout.Columns = append(layout.Columns, sheets.Column{Key: cell.Key})
	}
	for i, spec := range layout.Specs(doc.In(sheets.Kilograms)) {
		columns[i].metric = spec
	}
	return columns
}

// name gives each column a heading, unless that is taken.
func (t *table) name(columns []*column, heading func(*column) string) {
	for _, c := range columns {
		if key, _ := spreadsheet.SplitHeading(heading(c)); t.byHeading[key] == nil {
			t.byHeading[key] = c
		}
	}
}

// under returns the column that a heading means, or nil.
func (t *table) under(heading string) *column {
	key, _ := spreadsheet.SplitHeading(heading)
	return t.byHeading[key]
}

// Headings implements spreadsheet.Columns. One known word may just be a cell, as a skill called "Damage" is,
// so it makes a header only if it heads the names and has no number beside it.
func (t *table) Headings(cells []string) int {
	known := map[*column]bool{}
	for _, cell := range cells {
		if c := t.under(cell); c != nil {
			known[c] = true
		}
	}
	if len(known) == 1 && (!known[t.byHeading[sheets.KeyName]] || slices.ContainsFunc(cells, isNumber)) {
		return 0
	}
	return len(known)
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil
}

// Fit implements spreadsheet.Columns. Any words would fit a column of text, so those prove nothing.
func (t *table) Fit(cells []string) bool {
	for i := 1; i < min(len(cells), len(t.shown)); i++ {
		c := t.shown[i]
		if cells[i] == "" || c.Kind == sheets.KindText || c.Kind == sheets.KindLongText || c.Kind == sheets.KindWords {
			continue
		}
		if _, err := c.Parse(cells[i]); err == nil {
			return true
		}
	}
	return false
}
