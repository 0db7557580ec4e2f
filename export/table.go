package export

import (
	"cmp"
	"slices"
	"strings"

	"muster/sheets"
)

func (d sheetDrawer) table(f, side *frame, table sheets.Table) {
	isSpare := d.tight && !d.blank && table.Source(d.doc).Len() == 0
	if isSpare || !isPrinted(d.doc, table, f.pdf.options.Journal) {
		return
	}
	if table.Fixed {
		d.record(f, table)
		return
	}
	g := d.gridOf(table)
	switch {
	case table.Narrow && table.RowButtons == nil && max(sectionGap+headingRoom, side.heightOf(g.draw)) < side.room():
		g.draw(side)
	case table.Narrow:
		g.twoUp().draw(f)
	default:
		g.draw(f)
	}
}

// record sets a table that nobody writes in as running text.
func (d sheetDrawer) record(f *frame, table sheets.Table) {
	specs := table.Specs(d.doc)
	var phrases []string
	for _, row := range printedRows(d.doc, table) {
		var facts []string
		for i, text := range row.cells {
			if text != "" && specs[i].Kind.IsNumber() {
				text = strings.ToLower(specs[i].Label) + " " + text
			}
			facts = append(facts, text)
		}
		phrases = append(phrases, sheets.Capitalize(sheets.Listed(append(facts, row.line)...)))
	}
	f.y += sectionGap
	f.labelled(table.Source(d.doc).Label, strings.Join(phrases, " · "), smallStyle)
}

func (d sheetDrawer) gridOf(table sheets.Table) grid {
	// Paper says of the few things that are dropped that they are, and has no column for it.
	isCarried := func(column sheets.Column) bool { return column.Key == sheets.KeyCarried }
	table.Columns = slices.DeleteFunc(slices.Clone(table.Columns), isCarried)
	g := grid{title: table.Source(d.doc).Label, style: bodyStyle, height: rowHeight}
	if d.tight && !d.blank {
		g.height = tightRow
	}
	for i, spec := range table.Specs(d.doc) {
		column := gridColumn{spec.Heading(), table.Columns[i].Width, center}
		if spec.Kind == sheets.KindText {
			column.align = left
		}
		g.columns = append(g.columns, column)
	}
	rows := printedRows(d.doc, table)
	for _, packed := range table.Source(d.doc).AsPacked() {
		row := rows[packed.Index]
		row.cells[0] = strings.Repeat("› ", min(packed.Depth, 3)) + row.cells[0]
		if packed.Dropped {
			row.cells[0] += " (dropped)"
		}
		row = withLineInCell(row, table)
		g.rows, g.notes = append(g.rows, row.cells), append(g.notes, row.line)
		g.loads = append(g.loads, loadOf(d.doc, table, packed.Index))
	}
	for range d.spareRows(table, len(g.rows)) {
		g.rows = append(g.rows, make([]string, len(g.columns)))
		if d.blank && table.Ticks.Max != "" {
			g.loads = append(g.loads, load{blankRounds, blankRounds})
		}
	}
	return g
}

// withLineInCell moves what would go under a row into its notes, or into its name if another row may be beside it.
func withLineInCell(row printedRow, table sheets.Table) printedRow {
	notes := slices.IndexFunc(table.Columns, func(column sheets.Column) bool { return column.Key == sheets.KeyNotes })
	switch {
	case row.line == "":
	case notes >= 0:
		row.cells[notes], row.line = strings.TrimSpace(row.cells[notes]+" ("+row.line+")"), ""
	case table.Narrow:
		row.cells[0], row.line = row.cells[0]+": "+row.line, ""
	}
	return row
}

// spareRows is how many lines to leave for a pencil, under those that are filled.
func (d sheetDrawer) spareRows(table sheets.Table, filled int) int {
	const usual, usualIfNarrow = 4, 8
	switch {
	case table.List == sheets.KeyJournal || d.tight && !d.blank:
		return 0
	case d.blank && d.tight:
		return max(2, cmp.Or(table.BlankRows, usual)*3/4)
	case d.blank && table.Narrow:
		return cmp.Or(table.BlankRows, usualIfNarrow)
	case d.blank:
		return cmp.Or(table.BlankRows, usual)
	case table.Narrow || filled == 0:
		return 2
	}
	return 1
}
