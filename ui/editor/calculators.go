package editor

import (
	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

func (e *Editor) calculators() fyne.CanvasObject {
	var groups []string
	rows := map[string][]fyne.CanvasObject{}
	for _, calc := range e.doc.Game().Calcs {
		if rows[calc.Group] == nil {
			groups = append(groups, calc.Group)
		}
		var button *widgets.Button
		button = e.stage.NewButton(widgets.Face{Label: calc.Label + "…"}, func() { e.host.Calculate(calc, widgets.Under(button)) })
		row := widgets.Row(10, []float32{0, 1}, widgets.Sized(150, 0, button), widgets.NewText(calc.Help, widgets.Aside))
		rows[calc.Group] = append(rows[calc.Group], row)
	}
	cards := make([]fyne.CanvasObject, len(groups))
	for i, group := range groups {
		cards[i] = card(group, nil, rows[group]...)
	}
	return widgets.Column(blockGap, cards...)
}
