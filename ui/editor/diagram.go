package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const diagramUnit = 2 // pixels, at most

func (e *Editor) diagram(layout sheets.Diagram) fyne.CanvasObject {
	b := e.newBar(layout.Bar)
	zones := make([]fyne.CanvasObject, len(layout.Zones))
	for i, zone := range layout.Zones {
		zones[i] = b.zone(zone)
	}
	hint := widgets.NewText(strings.ToUpper(layout.Title), widgets.Heading)
	figure := steady(widgets.Figure(layout.Zones, diagramUnit, zones...))
	return widgets.On(widgets.CardLook, widgets.Inset(8, 10, widgets.Column(4, hint, figure, widgets.Flow(4, b.controls()...))))
}

func (b *bar) zone(zone sheets.Zone) fyne.CanvasObject {
	centered := widgets.Style{Align: fyne.TextAlignCenter, Fit: widgets.Shrink}
	small, bold := centered, centered
	small.Size, bold.Size, bold.Bold = 10.5, theme.Large, true
	label, number := widgets.NewText(zone.Label, small), widgets.NewText("", bold)
	target := b.stage.NewTarget(widgets.Look{}, widgets.Row(0, []float32{1}, widgets.Inset(0, 3, widgets.Column(-2, label, number))))
	target.OnPress = func() { b.press(zone.Press, nil, widgets.Under(target)) }
	b.follow(func() {
		now, full := b.values.Peek(zone.Now), b.values.Peek(zone.Max)
		look, ink := widgets.ZoneLook(zone, b.values, diagramUnit)
		if now.Int() > 0 {
			label.Set(zone.Label)
		} else {
			label.Set(zone.Lost)
		}
		target.SetLook(look)
		label.SetColor(ink)
		number.SetColor(ink)
		number.Set(now.Display() + "/" + full.Display())
	})
	target.SetTip(zone.Press.Label)
	b.explainOn(target, func() string { return b.cell(zone.Max).Working })
	return target
}
