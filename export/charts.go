package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

// Screen renders a PDF of the tables that a game's GM looks up.
func Screen(game *sheets.Game, options Options) (File, error) {
	title := game.Name + " tables"
	doc := newPDF(title, options, 0)
	doc.onOnePage(func(tight bool) { drawScreen(newFrame(doc, game), tight) })
	doc.footer(0, title, "")
	return doc.finish()
}

func drawScreen(whole *frame, tight bool) {
	game := whole.game
	whole.masthead("The GM's tables")
	charts := slices.Clone(game.Charts())
	for _, table := range game.RollTables() {
		charts = append(charts, sheets.ChartOf(table))
	}
	mainShare := 0.68
	if tight {
		mainShare = 0.55 // so that more charts fit beside it
	}
	main, side := whole.split(whole.w * mainShare)
	if !slices.ContainsFunc(charts, func(chart sheets.Chart) bool { return fitsIn(side, chart) }) {
		main = whole
	}
	for _, chart := range charts {
		switch {
		case fitsIn(side, chart):
			drawChart(side, chart, smallStyle, 3.2)
		case tight:
			drawChart(main, chart, smallStyle, 2.9)
		default:
			drawChart(main, chart, style{points: 8, color: black}, 4.2)
		}
	}
}

// fitsIn reports whether a chart's rows are short enough for a narrow column.
func fitsIn(f *frame, chart sheets.Chart) bool {
	return !slices.ContainsFunc(append([][]string{chart.Headings}, chart.Rows...), func(row []string) bool {
		return f.pdf.measure(strings.Join(row, "     "), smallStyle) > f.w
	})
}

// drawChart makes each column of numbers as wide as it needs, and gives the rest to the first.
func drawChart(f *frame, chart sheets.Chart, s style, height float64) {
	if len(chart.Rows) == 0 {
		return
	}
	g := grid{title: chart.Title, style: s, height: height, striped: true}
	for _, row := range chart.Rows {
		g.rows = append(g.rows, gridRow{texts: row})
	}
	g.columns = make([]gridColumn, len(chart.Rows[0]))
	spare := f.w
	for i := range g.columns {
		column := gridColumn{align: right}
		if i < len(chart.Headings) {
			column.heading = chart.Headings[i]
		}
		column.weight = f.pdf.measure(column.heading, captionStyle)
		for _, row := range chart.Rows {
			column.weight = max(column.weight, f.pdf.measure(row[i], s))
		}
		column.weight += 2*cellPadding + 1
		if i > 0 {
			spare -= column.weight
		}
		g.columns[i] = column
	}
	g.columns[0].weight, g.columns[0].align = spare, left
	g.draw(f)
	if chart.Note != "" {
		f.y++
		f.paragraph(chart.Note, captionStyle)
	}
}
