package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

const fieldGap = 2.5

func (d sheetDrawer) cells(keys []string) []sheets.Cell {
	cells := make([]sheets.Cell, len(keys))
	for i, key := range keys {
		cells[i] = d.values.Get(key)
	}
	return cells
}

// form leaves out what an optional one has nothing to say of, and then itself if nothing is left.
func (d sheetDrawer) form(f *frame, form sheets.Form) {
	if form.Settings || form.Building || !form.Shown(d.doc) {
		return
	}
	cells := slices.DeleteFunc(d.cells(form.Keys), func(cell sheets.Cell) bool {
		onlySetsOthers := cell.Derived && cell.Editable()
		return onlySetsOthers || form.Optional && !d.blank && saysNothing(d.values.Now(cell.Key))
	})
	if len(cells) > 0 {
		f.heading(form.Title)
		d.fields(f, cells, bodyStyle)
	}
}

// saysNothing reports whether a cell is blank, 0 or unticked.
func saysNothing(cell sheets.Cell) bool {
	switch {
	case cell.Kind == sheets.KindFlag:
		return !cell.Value.Flag
	case cell.Kind.IsNumber():
		return cell.Value.Number == 0
	}
	return strings.TrimSpace(cell.Display()) == ""
}

// fields draws labelled blanks, as many to a line as fit.
func (d sheetDrawer) fields(f *frame, cells []sheets.Cell, s style) {
	var widths []float64
	start, used := 0, 0.0
	for i, cell := range cells {
		width := d.fieldWidth(f, cell, s) + fieldGap
		if i > start && used+width > f.w+fieldGap {
			d.fieldLine(f, cells[start:i], widths[start:], used, s)
			start, used = i, 0
		}
		widths, used = append(widths, width), used+width
	}
	if start < len(cells) {
		d.fieldLine(f, cells[start:], widths[start:], used, s)
	}
}

// fieldWidth is the least that has room for a field's label and its value, or for what a pencil would write there.
func (d sheetDrawer) fieldWidth(f *frame, cell sheets.Cell, s style) float64 {
	const number, choice, words, widest = 11.0, 18.0, 24.0, 60.0
	least := words
	switch {
	case cell.Kind.IsNumber() || cell.Kind == sheets.KindFlag:
		least = number
	case cell.Kind == sheets.KindChoice:
		least = choice
	}
	return max(least, f.pdf.measure(cell.Heading(), captionStyle), min(widest, f.pdf.measure(d.textWithCurrent(cell), s)+0.5))
}

// fieldLine stretches its fields to the frame's width. A long value wraps.
func (d sheetDrawer) fieldLine(f *frame, cells []sheets.Cell, widths []float64, total float64, s style) {
	const above, below = 0.6, 0.5
	f.need(above + captionHeight + s.leading() + below)
	x := f.x
	columns := make([]*frame, len(cells))
	for i, cell := range cells {
		column := *f
		column.x, column.w = x, widths[i]*(f.w+fieldGap)/total-fieldGap
		column.y += above
		label := column.take(captionHeight)
		column.page().text(label, cell.Heading(), captionStyle)
		switch {
		case cell.Kind == sheets.KindFlag:
			band := column.take(s.leading())
			d.tick(column.page(), cell, rect{band.x, band.y + (band.h-tickSide)/2, tickSide, tickSide})
		case d.getsField(f.pdf, cell):
			box := column.take(s.leading())
			box.h += below
			d.input(column.page(), cell, box, s)
		default:
			column.paragraph(d.textWithCurrent(cell), s)
		}
		column.y += below
		column.rule(0.1, faint)
		columns[i], x = &column, x+column.w+fieldGap
	}
	f.resumeAfter(columns...)
}

func (d sheetDrawer) textWithCurrent(cell sheets.Cell) string {
	if d.blank {
		return ""
	}
	return withCurrent(d.values, cell)
}
