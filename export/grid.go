package export

import "slices"

const cellPadding = 0.9

// A grid is a ruled table that flows over pages, repeating its headings.
type grid struct {
	title   string
	columns []gridColumn
	rows    [][]string
	notes   []string // a small line under each row that has one
	loads   []load   // rounds to tick under each row that has any
	style   style
	height  float64 // of a one-line row
	striped bool    // rather than ruled, for a table that nobody writes in
}

type gridColumn struct {
	heading string
	weight  float64
	align   align
}

// twoUp sets the second half of the rows beside the first.
func (g grid) twoUp() grid {
	half := (len(g.rows) + 1) / 2
	rows := make([][]string, half)
	for i := range rows {
		beside := make([]string, len(g.columns))
		if i+half < len(g.rows) {
			beside = g.rows[i+half]
		}
		rows[i] = slices.Concat(g.rows[i], beside)
	}
	g.columns, g.rows = slices.Concat(g.columns, g.columns), rows
	return g
}

func (g grid) draw(f *frame) {
	f.heading(g.title)
	g.drawHeadings(f)
	for i, row := range g.rows {
		under := func(f *frame) { g.drawUnder(f, i) }
		g.drawRow(f, row, g.striped && i%2 == 1, min(f.heightOf(under), 3*rowHeight))
		under(f)
		if !g.striped {
			f.rule(0.1, faint)
		}
	}
}

func (g grid) drawUnder(f *frame, row int) {
	if row < len(g.notes) && g.notes[row] != "" {
		f.rule(0.1, tint)
		f.indented(cellPadding, g.notes[row], smallStyle)
	}
	if row < len(g.loads) {
		g.loads[row].draw(f)
	}
}

func (g grid) drawHeadings(f *frame) {
	if g.columns[0].heading == "" {
		return
	}
	for i, box := range g.cells(f.take(3.6)) {
		f.page().text(box, g.columns[i].heading, captionStyle.aligned(g.columns[i].align))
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

// drawRow keeps a short row on one page, with the room that is wanted under it.
func (g grid) drawRow(f *frame, row []string, shaded bool, under float64) {
	lines, tallest := make([][]string, len(row)), 1
	for i, box := range g.cells(rect{w: f.w}) {
		lines[i] = f.pdf.wrap(row[i], g.style, box.w)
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
		g.drawLine(f, f.take(height), lines, n, shaded)
	}
}

func (g grid) drawLine(f *frame, band rect, lines [][]string, n int, shaded bool) {
	if shaded {
		f.page().fill(band, 0, tint)
	}
	for i, box := range g.cells(band) {
		if n < len(lines[i]) {
			f.page().text(box, lines[i][n], g.style.aligned(g.columns[i].align))
		}
		if i > 0 && !g.striped {
			edge := box.x - cellPadding
			f.page().line(edge, band.y, edge, band.y+band.h, 0.1, faint)
		}
	}
}
