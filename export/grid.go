package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

const (
	cellPadding = 0.9
	squeeze     = 1.25 // a heading, a number or a choice is set this much smaller before it is broken
)

// A grid is a ruled table that flows over pages, repeating its headings.
type grid struct {
	title   string
	columns []gridColumn
	rows    []gridRow
	style   style
	height  float64     // of a one-line row
	striped bool        // rather than ruled, for a table that nobody writes in
	doubled bool        // it has two rows to a line
	drawer  sheetDrawer // of the rows' inputs
}

type gridColumn struct {
	heading string
	weight  float64
	align   align
	bold    bool
}

type gridRow struct {
	texts  []string
	inputs []sheets.Cell // any that has a key is a tick box or a field, in place of its text
	note   string        // a small line under it
	load   load          // rounds to tick under it
	// secondNote is that of the row on the right, where two share a line.
	secondNote string
	isDouble   bool
	// isPacked is set for gear that is in the row above, or in what holds that.
	isPacked bool
}

// beside joins two rows.
func (r gridRow) beside(other gridRow) gridRow {
	return gridRow{
		texts:      slices.Concat(r.texts, other.texts),
		inputs:     slices.Concat(r.inputs, other.inputs),
		note:       r.note,
		secondNote: other.note,
		isDouble:   true,
	}
}

// twoUp sets the second half of an even number of rows beside the first.
func (g grid) twoUp() grid {
	half := len(g.rows) / 2
	rows := make([]gridRow, half)
	for i := range rows {
		rows[i] = g.rows[i].beside(g.rows[i+half])
	}
	g.columns, g.rows, g.doubled = slices.Concat(g.columns, g.columns), rows, true
	return g
}

func (g grid) draw(f *frame) {
	f.heading(g.title)
	g.drawHeadings(f)
	for i, row := range g.rows {
		under := 0.0
		if row.note+row.secondNote != "" || row.load.full > 0 {
			under = min(f.heightOf(row.drawUnder), 3*rowHeight)
		}
		g.drawRow(f, row, g.striped && i%2 == 1, under)
		row.drawUnder(f)
		if !g.striped {
			f.rule(0.1, faint)
		}
	}
}

func (r gridRow) drawUnder(f *frame) {
	if r.note+r.secondNote != "" {
		f.rule(0.1, tint)
		first, second := *f, *f
		if r.isDouble {
			first.w, second.w, second.x = f.w/2, f.w/2, f.x+f.w/2
			second.indented(cellPadding, r.secondNote, smallStyle)
		}
		first.indented(cellPadding, r.note, smallStyle)
		f.resumeAfter(&first, &second)
		f.y += 0.4
	}
	r.load.draw(f)
}

func (g grid) drawHeadings(f *frame) {
	if g.columns[0].heading == "" {
		return
	}
	const padding = 0.5
	lines, tallest := make([][]string, len(g.columns)), 1
	for i, box := range g.cells(rect{w: f.w}) {
		lines[i] = []string{g.columns[i].heading}
		if strings.Contains(lines[i][0], " ") {
			lines[i] = f.pdf.wrap(lines[i][0], captionStyle, box.w*squeeze)
		}
		tallest = max(tallest, len(lines[i]))
	}
	for i, box := range g.cells(f.take(float64(tallest)*captionHeight + 2*padding)) {
		top := box.y + box.h - padding - float64(len(lines[i]))*captionHeight
		for n, line := range lines[i] {
			f.page().text(rect{box.x, top + float64(n)*captionHeight, box.w, captionHeight}, line, captionStyle.aligned(g.columns[i].align))
		}
	}
	f.rule(0.1, faint)
}

// cells divides a band among the columns, inside their padding.
func (g grid) cells(band rect) []rect {
	total := 0.0
	for _, column := range g.columns {
		total += column.weight
	}
	boxes := make([]rect, len(g.columns))
	for i, column := range g.columns {
		width := band.w * column.weight / total
		boxes[i] = rect{band.x + cellPadding, band.y, width - 2*cellPadding, band.h}
		band.x += width
	}
	return boxes
}

func (g grid) styleOf(column int) style {
	s := g.style.aligned(g.columns[column].align)
	s.bold = g.columns[column].bold
	return s
}

// drawRow keeps a short row on one page, with the room that is wanted under it.
func (g grid) drawRow(f *frame, row gridRow, shaded bool, under float64) {
	lines, tallest := make([][]string, len(row.texts)), 1
	for i, box := range g.cells(rect{w: f.w}) {
		if g.columns[i].align == center {
			box.w *= squeeze
		}
		if row.texts[i] != "" {
			lines[i] = f.pdf.wrap(row.texts[i], g.styleOf(i), box.w)
		}
		tallest = max(tallest, len(lines[i]))
	}
	const keptTogether = 8 // lines
	leading := min(g.style.leading(), g.height)
	for n := range tallest {
		ahead, height := 0.0, leading
		if n == 0 {
			ahead, height = float64(min(tallest, keptTogether)-1)*leading+under, g.height
		}
		if n == 0 && tallest > 1 { // no gap between the first line and the next
			height = leading + min(1, g.height-leading)
		}
		if f.need(height + ahead) {
			f.heading(g.title + ", continued")
			g.drawHeadings(f)
		}
		band := f.take(height)
		g.drawLine(f, band, lines, n, shaded)
		if n == 0 {
			g.drawInputs(f.page(), band, row.inputs)
		}
	}
}

func (g grid) drawInputs(p *page, band rect, inputs []sheets.Cell) {
	boxes := g.cells(band)
	for i, cell := range inputs {
		box := boxes[i]
		switch {
		case cell.Key == "":
		case cell.Kind == sheets.KindFlag:
			g.drawer.tick(p, cell, rect{box.x + (box.w-tickSide)/2, box.y + (box.h-tickSide)/2, tickSide, tickSide})
		default:
			g.drawer.input(p, cell, box, g.styleOf(i))
		}
	}
}

func (g grid) drawLine(f *frame, band rect, lines [][]string, n int, shaded bool) {
	if shaded {
		f.page().fill(band, 0, tint)
	}
	for i, box := range g.cells(band) {
		if n < len(lines[i]) {
			f.page().text(box, lines[i][n], g.styleOf(i))
		}
		edge := box.x - cellPadding
		switch {
		case g.doubled && i == len(g.columns)/2:
			f.page().line(edge, band.y, edge, band.y+band.h, 0.35, grey)
		case i > 0 && !g.striped:
			f.page().line(edge, band.y, edge, band.y+band.h, 0.1, faint)
		}
	}
}
