package editor

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const (
	columnGap   = 4
	rowGap      = 3
	removeWidth = 24
	// A narrow table has two halves where there is room.
	narrowestHalf = 345
	halfGap       = 12
	// A longer list is shown in part, since each row is several widgets.
	rowsAtOnce = 100
)

// A table edits a list. Its rows are addressed by number, so adding and
// removing only ever changes how many there are.
type table struct {
	*bar
	layout  sheets.Table
	weights []float32
	limit   int
	rows    []tableRow
	body    *fyne.Container
}

type tableRow struct {
	object  fyne.CanvasObject
	first   *widgets.Field
	updates []func()
}

func (e *Editor) table(layout sheets.Table) fyne.CanvasObject {
	t := &table{bar: e.newBar(layout.Bar, layout.RowButtons...), layout: layout, limit: rowsAtOnce, body: widgets.Column(rowGap)}
	for _, column := range layout.Columns {
		t.weights = append(t.weights, float32(column.Width))
	}
	headings := t.headings()
	if layout.Narrow {
		t.body = widgets.Grid(halfGap, rowGap, narrowestHalf, nil)
		headings = widgets.GridHeadings(halfGap, narrowestHalf, headings, t.headings())
	}
	list := layout.Source(e.doc)
	add := e.stage.NewButton(widgets.Face{Label: "Add " + list.Noun, Icon: theme.AddIcon}, t.addRow)
	controls := append(t.controls(), add)
	empty := widgets.NewText(layout.Empty, widgets.Aside)
	more := e.stage.NewButton(widgets.Face{Label: "Show more", Emphasis: widgets.Quiet}, func() {
		t.limit += rowsAtOnce
		e.refresh()
	})
	e.follow(func() {
		count := layout.Source(e.doc).Len()
		t.showRows(min(count, t.limit))
		widgets.SetVisible(headings, count > 0)
		widgets.SetVisible(t.body, count > 0)
		widgets.SetVisible(empty, count == 0)
		widgets.SetVisible(more, count > t.limit)
	})
	return card(list.Label, controls, widgets.Column(1, headings, t.body, empty, more))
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
	return widgets.Row(columnGap, t.weights, append(cells, widgets.Sized(removeWidth, 0, widgets.Gap()))...)
}

// buttonWidth leaves room for any odds, so that the columns hold still.
func (t *table) buttonWidth(button sheets.Button) float32 {
	face := widgets.Face{Label: button.Label}
	if t.action(button).Chance != nil {
		face.Detail = "100%"
	}
	return t.stage.NewButton(face, nil).MinSize().Width
}

func (t *table) showRows(count int) {
	changed := count != len(t.rows)
	t.rows = t.rows[:min(count, len(t.rows))]
	for _, row := range t.rows {
		run(row.updates)
	}
	for len(t.rows) < count {
		t.rows = append(t.rows, t.newRow(len(t.rows)))
	}
	if changed {
		objects := make([]fyne.CanvasObject, count)
		for i, row := range t.rows {
			objects[i] = row.object
		}
		widgets.Replace(t.body, objects...)
	}
}

func (t *table) newRow(index int) (row tableRow) {
	number := strconv.Itoa(index + 1)
	row.updates = t.collect(func() {
		var cells []fyne.CanvasObject
		for _, column := range t.layout.Columns {
			cells = append(cells, t.field(sheets.CellKey(t.layout.List, index, column.Key)))
		}
		row.first = cells[0].(*widgets.Field)
		for _, button := range t.layout.RowButtons {
			cells = append(cells, widgets.Sized(t.buttonWidth(button), 0, t.button(button, sheets.Given{t.layout.List: number})))
		}
		face := widgets.Face{Icon: theme.RemoveIcon, Emphasis: widgets.Quiet, Tip: fmt.Sprintf("Remove this %s", t.layout.Source(t.doc).Noun)}
		remove := t.stage.NewButton(face, func() {
			t.perform(sheets.Call{Action: sheets.ActionRemoveRow, Args: sheets.Given{"list": t.layout.List, "row": number}})
		})
		row.object = widgets.Row(columnGap, t.weights, append(cells, widgets.Sized(removeWidth, 0, remove))...)
	})
	return row
}

func (t *table) addRow() {
	count := t.layout.Source(t.doc).Len()
	t.limit = max(t.limit, count+1)
	if t.edit(sheets.Edit{Key: sheets.CellKey(t.layout.List, count, t.layout.Columns[0].Key)}) {
		t.rows[count].first.Focus()
	}
}
