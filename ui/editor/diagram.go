package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

func (e *Editor) diagram(layout sheets.Diagram) fyne.CanvasObject {
	b := e.newBar(layout.Bar)
	zones := make([]fyne.CanvasObject, len(layout.Zones))
	for i, zone := range layout.Zones {
		zones[i] = b.zone(zone)
	}
	hint := widgets.NewText(strings.ToUpper(layout.Title), widgets.Heading)
	figure := container.New(&figureLayout{zones: layout.Zones}, zones...)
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
		now, full := b.cell(zone.Now), b.cell(zone.Max)
		look, ink := widgets.Look{Fill: theme.Tint, Stroke: theme.Edge}, theme.Ink
		label.Set(zone.Label)
		switch {
		case now.Int() <= 0:
			look, ink = widgets.Look{Fill: theme.Bad}, theme.Paper
			label.Set(zone.Lost)
		case now.Int() < full.Int():
			look, ink = widgets.Look{Fill: theme.Caution, Stroke: theme.Warning, Thick: true}, theme.Warning
		}
		look.Radius = float32(zone.Radius) * 2 // a unit is about two pixels
		target.SetLook(look)
		label.SetColor(ink)
		number.SetColor(ink)
		number.Set(now.Display() + "/" + full.Display())
		target.SetTip(full.Working + "\n" + zone.Press.Label)
	})
	return target
}

// figureLayout scales the zones to the width, keeping the figure's shape.
type figureLayout struct {
	zones []sheets.Zone
	unit  float32
}

func (f *figureLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(int(f.unit*sheets.DiagramHeight)))
}

func (f *figureLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const largestUnit = 2
	f.unit = min(largestUnit, size.Width/sheets.DiagramWidth)
	scale := func(units float64) float32 { return float32(int(float32(units) * f.unit)) }
	left := float32(int((size.Width - scale(sheets.DiagramWidth)) / 2))
	for i, zone := range f.zones {
		objects[i].Move(fyne.NewPos(left+scale(zone.X), scale(zone.Y)))
		objects[i].Resize(fyne.NewSize(scale(zone.W), scale(zone.H)))
	}
}
