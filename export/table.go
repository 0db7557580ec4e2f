package export

import (
	"cmp"
	"slices"
	"strings"

	"muster/sheets"
)

const (
	usualBlankRows = 4
	// twoUpWidth is the least in which a narrow table's rows go side by side.
	twoUpWidth = 100.0
)

// tablePart is a list, and then empty rows unless only the rules write in it.
func (d sheetDrawer) tablePart(f *frame, table sheets.Table) part {
	if !isPrinted(d.doc, table, f.pdf.options.Journal) {
		return part{}
	}
	table = withoutCarried(table)
	filled, across := d.gridOf(f.pdf, table), 1
	count := len(filled.rows)
	if table.Narrow && f.w >= twoUpWidth {
		filled, across = d.withSpareRows(f.pdf, filled, table, 2*firstHalf(filled.rows)-count).twoUp(), 2
	}
	rows := part{draw: func(f *frame, lines int) {
		g := filled
		g.rows = slices.Clone(filled.rows)
		for line := range lines {
			first := (len(filled.rows) + line) * across
			row := d.spareRow(f.pdf, table, first)
			if across == 2 {
				row = row.beside(d.spareRow(f.pdf, table, first+1))
			}
			g.rows = append(g.rows, row)
		}
		g.draw(f)
	}}
	if table.Fixed || table.List == sheets.KeyJournal {
		return rows
	}
	usual := (cmp.Or(table.BlankRows, usualBlankRows*across) + across - 1) / across
	rows.pitch = rowHeight
	switch {
	case d.blank:
		rows.lines, rows.wanted = usual, 2*usual
		if table.Ticks.Max != "" {
			rows.pitch += roundsRow
		}
	case count == 0:
		rows.lines, rows.wanted = min(usual, 3), usual
	case f.pdf.options.Fillable: // which has no margin to write in
		rows.lines, rows.wanted = 1, usual
	default:
		rows.wanted = usual
	}
	return rows
}

// firstHalf is how many rows go on the left: half, and a few more if that keeps a pack with what is in it.
func firstHalf(rows []gridRow) int {
	const few = 4
	half := (len(rows) + 1) / 2
	for end := half; end <= min(half+few, len(rows)); end++ {
		if end == len(rows) || !rows[end].isPacked {
			return end
		}
	}
	return half
}

// withoutCarried drops that column. Paper says of the few things that are dropped that they are.
func withoutCarried(table sheets.Table) sheets.Table {
	isCarried := func(column sheets.Column) bool { return column.Key == sheets.KeyCarried }
	table.Columns = slices.DeleteFunc(slices.Clone(table.Columns), isCarried)
	return table
}

// gridOf has the rows that the list has. The numbers that a card would show are in bold.
func (d sheetDrawer) gridOf(p *pdf, table sheets.Table) grid {
	g := grid{title: table.Source(d.doc).Label, style: bodyStyle, height: rowHeight, drawer: d}
	for i, spec := range table.Specs(d.doc) {
		column := gridColumn{heading: spec.Heading(), weight: table.Columns[i].Width, align: center}
		if spec.Kind == sheets.KindText || spec.Kind == sheets.KindLongText {
			column.align = left
		}
		column.bold = slices.Contains(table.Brief[:min(2, len(table.Brief))], table.Columns[i].Key)
		g.columns = append(g.columns, column)
	}
	printed := printedRows(d.doc, table)
	for _, packed := range table.Source(d.doc).AsPacked() {
		if printed[packed.Index].isBlank {
			g.rows = append(g.rows, d.spareRow(p, table, packed.Index))
		} else {
			g.rows = append(g.rows, d.filledRow(p, table, printed[packed.Index], packed))
		}
	}
	return g
}

func (d sheetDrawer) filledRow(p *pdf, table sheets.Table, printed printedRow, packed sheets.PackedRow) gridRow {
	row := gridRow{texts: printed.cells, note: printed.line, load: d.loadOf(p, table, packed.Index)}
	row.isPacked = packed.Depth > 0
	row.texts[0] = strings.Repeat("› ", min(packed.Depth, 3)) + row.texts[0]
	if packed.Dropped {
		row.texts[0] += " (dropped)"
	}
	for i, column := range table.Columns {
		cell := d.values.Get(sheets.CellKey(table.List, packed.Index, column.Key))
		row.inputs = append(row.inputs, d.asInput(p, cell))
		switch {
		case row.inputs[i].Key != "":
			row.texts[i] = ""
		case column.Key == sheets.KeyNotes && row.note != "":
			row.texts[i], row.note = strings.TrimSpace(row.texts[i]+" ("+row.note+")"), ""
		}
	}
	return row
}

// asInput returns the cell if it is a tick box or a field, and otherwise none.
func (d sheetDrawer) asInput(p *pdf, cell sheets.Cell) sheets.Cell {
	if cell.Kind == sheets.KindFlag || d.getsField(p, cell) {
		return cell
	}
	return sheets.Cell{}
}

// spareRow is an empty row, which would have the index if it were filled in.
func (d sheetDrawer) spareRow(p *pdf, table sheets.Table, index int) gridRow {
	row := gridRow{texts: make([]string, len(table.Columns)), inputs: make([]sheets.Cell, len(table.Columns))}
	if p.options.Fillable || d.blank {
		for i, column := range table.Columns {
			row.inputs[i] = d.asInput(p, d.spareCell(table, index, column.Key))
		}
	}
	if d.blank && table.Ticks.Max != "" {
		row.load = load{blankRounds, blankRounds}
	}
	return row
}

func (d sheetDrawer) withSpareRows(p *pdf, g grid, table sheets.Table, count int) grid {
	for range count {
		g.rows = append(g.rows, d.spareRow(p, table, len(g.rows)))
	}
	return g
}
