package editor

import (
	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

func (t *table) toggleDetails(index int) {
	details := t.rows[index].details
	t.showDetails(index, !details.Visible())
	if details.Visible() {
		t.stage.FocusIn(details) // which scrolls to them
	}
}

// showDetails builds a row's details when they are first opened.
func (t *table) showDetails(index int, visible bool) {
	row := t.rows[index]
	details := row.details
	save := func() { t.host.SaveToBook(t.layout.List, index) }
	if len(details.Objects) == 0 {
		row.Wake() // so that the details are built from the values that the rest of the row shows
		keys := make([]string, len(t.layout.Details))
		for i, column := range t.layout.Details {
			keys[i] = sheets.CellKey(t.layout.List, index, column)
		}
		t.collect(&row.updates, func() {
			body := widgets.Column(6, t.grid(keys))
			if t.inBook() {
				body.Add(widgets.Flow(0, t.stage.NewButton(widgets.Face{Label: "Save to my book", Icon: theme.BookIcon}, save)))
			}
			details.Add(widgets.On(widgets.Look{Fill: theme.Paper, Radius: 6}, widgets.Inset(6, 8, body)))
		})
	}
	widgets.SetVisible(details, visible)
	row.Relayout()
	t.refresh()
}
