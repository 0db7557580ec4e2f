package export

import (
	"cmp"

	"muster/sheets"
)

func (d sheetDrawer) table(f, side *frame, table sheets.Table) {
	if !isPrinted(d.doc, table, f.pdf.options.Journal) {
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

func (d sheetDrawer) gridOf(table sheets.Table) grid {
	g := grid{title: table.Source(d.doc).Label, style: bodyStyle, height: rowHeight}
	for i, spec := range table.Specs(d.doc) {
		column := gridColumn{spec.Heading(), table.Columns[i].Width, center}
		if spec.Kind == sheets.KindText {
			column.align = left
		}
		g.columns = append(g.columns, column)
	}
	for i, row := range printedRows(d.doc, table) {
		if table.Narrow && row.line != "" { // another row may be beside it, so it has nothing under it
			row.cells[0], row.line = row.cells[0]+": "+row.line, ""
		}
		g.rows, g.notes = append(g.rows, row.cells), append(g.notes, row.line)
		g.loads = append(g.loads, loadOf(d.doc, table, i))
	}
	for range d.spareRows(table, len(g.rows)) {
		g.rows = append(g.rows, make([]string, len(g.columns)))
		if d.blank && table.Ticks.Max != "" {
			g.loads = append(g.loads, load{blankRounds, blankRounds})
		}
	}
	return g
}

// spareRows is how many lines to leave for a pencil, under those that are filled.
func (d sheetDrawer) spareRows(table sheets.Table, filled int) int {
	switch {
	case table.Fixed || table.List == sheets.KeyJournal:
		return 0
	case d.blank && table.Narrow:
		return cmp.Or(table.BlankRows, 8)
	case d.blank:
		return cmp.Or(table.BlankRows, 4)
	case table.Narrow || filled == 0:
		return 2
	}
	return 1
}
