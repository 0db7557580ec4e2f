package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// NewChart sets out a table to read. Rows that match a search, if one is given, stand out.
func NewChart(chart sheets.Chart, search string) fyne.CanvasObject {
	const narrow, padding = 90, 12
	body, heading := Style{Size: 12.5, Fit: Wrap}, Style{Size: theme.Small, Bold: true, Color: theme.Muted, Fit: Wrap}
	widths := make([]float32, len(chart.Rows[0]))
	for _, row := range append([][]string{chart.Headings}, chart.Rows...) {
		for i, cell := range row {
			widths[i] = max(widths[i], body.measure(cell).Width+4)
		}
	}
	// A narrow column takes what it needs, and the others share the rest.
	weights := make([]float32, len(widths))
	for i, width := range widths {
		if width > narrow || width == slices.Max(widths) {
			weights[i], widths[i] = min(width, 4*narrow), 0
		}
	}
	line := func(cells []string, style Style, look Look) fyne.CanvasObject {
		objects := make([]fyne.CanvasObject, len(cells))
		for i, cell := range cells {
			objects[i] = Sized(widths[i], 0, NewText(cell, style))
		}
		return On(look, Inset(3, padding/2, Row(8, weights, objects...)))
	}
	rows := Column(0)
	if len(chart.Headings) > 0 {
		rows.Objects = append(rows.Objects, line(chart.Headings, heading, Look{}), Rule())
	}
	for i, row := range chart.Rows {
		look := Look{Radius: 3}
		if strings.TrimSpace(search) != "" && Matches(search, strings.Join(row, " ")) {
			look.Fill = theme.Caution
		} else if i%2 == 1 {
			look.Fill = theme.Paper
		}
		rows.Objects = append(rows.Objects, line(row, body, look))
	}
	if chart.Note != "" {
		rows.Objects = append(rows.Objects, NewText(chart.Note, Aside))
	}
	return rows
}
