package export

import (
	"fmt"

	"muster/rules/dice"
	"muster/sheets"
)

// Screen renders a PDF of the tables that a game's GM looks up.
func Screen(game *sheets.Game, options Options) (File, error) {
	title := game.Name + " tables"
	doc := newPDF(title, options)
	whole := newFrame(doc, game.Accent)
	whole.paragraph(title, style{points: 18, bold: true, color: game.Accent})
	main, side := whole.split(whole.w * 0.66)
	for _, chart := range game.Screen {
		drawChart(main, chart, bodyStyle, 5)
	}
	for _, table := range game.Tables {
		drawChart(side, chartOf(table), smallStyle, 3.2)
	}
	doc.footer(0, title, "")
	return doc.finish()
}

func chartOf(table dice.Table) sheets.Chart {
	chart := sheets.Chart{Title: fmt.Sprintf("%s (d%d)", table.Label, table.Sides)}
	for _, row := range table.Rows {
		faces := fmt.Sprintf("%d–%d", row.From, row.To)
		if table.Sides == 100 {
			faces = fmt.Sprintf("%02d–%02d", row.From%100, row.To%100)
		}
		chart.Rows = append(chart.Rows, []string{row.Item, faces})
	}
	return chart
}

// drawChart gives the first column, which says what a row is about, most of the room.
func drawChart(f *frame, chart sheets.Chart, s style, height float64) {
	g := grid{title: chart.Title, rows: chart.Rows, style: s, height: height, striped: true}
	for i := range chart.Rows[0] {
		column := gridColumn{weight: 1, align: right}
		if i == 0 {
			column = gridColumn{weight: 3.6 + float64(len(chart.Rows[0]))/2}
		}
		if i < len(chart.Headings) {
			column.heading = chart.Headings[i]
		}
		g.columns = append(g.columns, column)
	}
	g.draw(f)
	if chart.Note != "" {
		f.y++
		f.paragraph(chart.Note, captionStyle)
	}
}
