package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const (
	columnGap = 4
	rowGap    = 3
	iconWidth = 22
	// A narrow table has two halves where there is room.
	narrowestHalf = 345
	halfGap       = 12
)

// A table edits a list. Its rows are addressed by number, so adding and
// removing only ever changes how many there are.
type table struct {
	*bar
	layout  sheets.Table
	weights []float32
	widths  map[string]float32 // of the row buttons, by label
	add     *widgets.Button
	rows    []*tableRow
	body    *fyne.Container
}

type tableRow struct {
	*widgets.Lazy
	first   *widgets.Field
	details *fyne.Container
	updates updates
	shown   *sheets.Values // as of the last update
}

func (e *Editor) table(layout sheets.Table) fyne.CanvasObject {
	layout.Columns = slices.DeleteFunc(slices.Clone(layout.Columns), func(column sheets.Column) bool { return column.PaperOnly })
	t := &table{bar: e.newBar(layout.Bar, layout.RowButtons...), layout: layout, widths: map[string]float32{}, body: widgets.Column(rowGap)}
	for _, column := range layout.Columns {
		t.weights = append(t.weights, float32(column.Width))
	}
	headings := t.headings()
	if layout.Narrow {
		t.body = widgets.Grid(halfGap, rowGap, narrowestHalf, nil)
		headings = widgets.GridHeadings(halfGap, narrowestHalf, headings, t.headings())
	}
	list := layout.Source(e.doc)
	t.add = e.stage.NewButton(widgets.Face{Label: "Add " + list.Noun, Icon: theme.AddIcon}, t.addRow)
	controls := append(t.controls(), t.fromBook(), t.add)
	e.tables[layout.List] = t
	empty := widgets.NewText(layout.Empty, widgets.Aside)
	e.follow(func() {
		count := layout.Source(e.doc).Len()
		t.showRows(count)
		widgets.SetVisible(headings, count > 0)
		widgets.SetVisible(t.body, count > 0)
		widgets.SetVisible(empty, count == 0)
	})
	return card(list.Label, controls, widgets.Column(1, headings, t.body, empty))
}

func (t *table) headings() fyne.CanvasObject {
	var cells []fyne.CanvasObject
	style := widgets.Style{Size: theme.Small, Color: theme.Muted, Fit: widgets.Shrink}
	for _, spec := range t.layout.Specs(t.doc) {
		cells = append(cells, widgets.NewText(spec.Heading(), style))
	}
	for _, button := range t.layout.RowButtons {
		cells = append(cells, widgets.Sized(t.buttonWidth(button), 0, widgets.Gap()))
	}
	for range t.icons() {
		cells = append(cells, widgets.Sized(iconWidth, 0, widgets.Gap()))
	}
	return steady(widgets.Row(columnGap, t.weights, cells...))
}

func (t *table) inBook() bool {
	_, listed := t.doc.Game().CatalogFor(t.layout.List)
	return listed
}

// icons is how many small buttons end a row.
func (t *table) icons() int {
	if t.inBook() || len(t.layout.Details) > 0 {
		return 2
	}
	return 1
}

// fromBook adds a row from the table's own entries, if there are any.
func (t *table) fromBook() fyne.CanvasObject {
	own := func() []sheets.Option { return t.doc.Game().House.Content().Offer(t.layout.List, nil) }
	var button *widgets.Button
	button = t.stage.NewButton(widgets.Face{Label: "My book", After: theme.MenuIcon}, func() {
		t.stage.Pick(widgets.Under(button), own(), func(option sheets.Option) {
			t.edit(sheets.Edit{Key: sheets.CellKey(t.layout.List, t.layout.Source(t.doc).Len(), sheets.KeyName), Text: option.Key})
		})
	})
	t.follow(func() { widgets.SetVisible(button, len(t.doc.Game().House.Content().Entries[t.layout.List]) > 0) })
	return button
}

// buttonWidth leaves room for any odds, so that the columns hold still.
func (t *table) buttonWidth(button sheets.Button) float32 {
	if t.widths[button.Label] == 0 {
		face := widgets.Face{Label: button.Label}
		if t.action(button).Chance != nil {
			face.Detail = "100%"
		}
		if button.Menu != nil {
			face.After = theme.MenuIcon
		}
		t.widths[button.Label] = t.stage.NewButton(face, nil).MinSize().Width
	}
	return t.widths[button.Label]
}

func (t *table) showRows(count int) {
	changed := count != len(t.rows)
	t.rows = t.rows[:min(count, len(t.rows))]
	for _, row := range t.rows {
		if changed && row.details != nil { // another row may have moved into its place
			widgets.SetVisible(row.details, false)
		}
		row.Touch()
	}
	for len(t.rows) < count {
		t.rows = append(t.rows, t.newRow(len(t.rows)))
	}
	if changed {
		objects := make([]fyne.CanvasObject, count)
		for i, row := range t.rows {
			objects[i] = row.Lazy
		}
		widgets.Replace(t.body, objects...)
	}
}

func (t *table) newRow(index int) *tableRow {
	row := &tableRow{}
	build := func() fyne.CanvasObject { return t.buildRow(row, index) }
	row.Lazy = widgets.NewLazy(widgets.ControlHeight, build, func() { t.updateRow(row, index) })
	row.OnLastEnter = func() {
		if index == len(t.rows)-1 {
			t.appendRow()
		}
	}
	return row
}

func (t *table) updateRow(row *tableRow, index int) {
	if !t.values.SameRow(row.shown, t.layout.List, index) {
		run(row.updates.stored)
	}
	run(row.updates.others)
	row.shown = t.values
}

func (t *table) buildRow(row *tableRow, index int) (object fyne.CanvasObject) {
	number := strconv.Itoa(index + 1)
	key := func(column string) string { return sheets.CellKey(t.layout.List, index, column) }
	row.shown = t.values
	t.collect(&row.updates, func() {
		var cells []fyne.CanvasObject
		for _, column := range t.layout.Columns {
			cells = append(cells, t.tableCell(key(column.Key)))
		}
		row.first = cells[0].(*widgets.Field)
		for _, button := range t.layout.RowButtons {
			cells = append(cells, widgets.Sized(t.buttonWidth(button), 0, t.button(button, sheets.Given{t.layout.List: number})))
		}
		details := widgets.Column(0)
		row.details = details
		save := func() { t.host.SaveToBook(t.layout.List, index) }
		details.Hide()
		if len(t.layout.Details) > 0 {
			cells = append(cells, t.iconButton(theme.MoreIcon, "Details, and Save to my book", func() { t.toggleDetails(index) }))
		} else if t.inBook() {
			cells = append(cells, t.iconButton(theme.BookIcon, "Save to my book", save))
		}
		cells = append(cells, t.iconButton(theme.RemoveIcon, "Remove this "+t.layout.Source(t.doc).Noun, func() {
			byKeyboard := t.stage.HasFocus(row.Lazy)
			t.perform(sheets.Call{Action: sheets.ActionRemoveRow, Args: sheets.Given{"list": t.layout.List, "row": number}})
			if byKeyboard && index >= len(t.rows) {
				t.stage.Focus(t.add)
			}
		}))
		parts := []fyne.CanvasObject{widgets.Row(columnGap, t.weights, cells...)}
		if t.layout.Line != "" {
			parts = append(parts, t.line(index))
		}
		object = widgets.Column(1, append(parts, details)...)
	})
	return object
}

// line is the text under a row.
func (t *table) line(index int) fyne.CanvasObject {
	line := widgets.NewText("", widgets.Aside)
	t.watch(sheets.CellKey(t.layout.List, index, t.layout.Line), func(cell *sheets.Cell) { line.Set(cell.Value.Text) })
	t.showWhile(line, func() bool { return line.String() != "" })
	return line
}

// tableCell is a value whose label is in the heading.
func (t *table) tableCell(key string) fyne.CanvasObject {
	if t.values.Peek(key).Kind != sheets.KindFlag {
		return t.value(key)
	}
	return t.bind(key, func(spec sheets.Spec, onEdit func(string) error) *widgets.Field {
		spec.Label = ""
		return t.stage.NewField(spec, onEdit)
	})
}

func (t *table) iconButton(icon fyne.Resource, tip string, onPress func()) fyne.CanvasObject {
	return widgets.Sized(iconWidth, 0, t.stage.NewButton(widgets.Face{Icon: icon, Emphasis: widgets.Quiet, Tip: tip}, onPress))
}

// addRow adds a row, with the keyboard in it.
func (t *table) addRow() {
	row := t.appendRow()
	if row != nil {
		row.first.Focus()
	}
}

// appendRow returns nil if the sheet refuses another row.
func (t *table) appendRow() *tableRow {
	count := t.layout.Source(t.doc).Len()
	added := t.edit(sheets.Edit{Key: sheets.CellKey(t.layout.List, count, t.layout.Columns[0].Key)})
	if !added {
		return nil
	}
	t.rows[count].Wake()
	t.refresh()
	return t.rows[count]
}
