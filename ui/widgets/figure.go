package widgets

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// Figure places an object on each zone of a diagram, with a unit of at most so many pixels.
func Figure(zones []sheets.Zone, largestUnit float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(&figureLayout{zones: zones, largest: largestUnit}, objects...)
}

// ZoneLook is how a zone is painted as it stands on a sheet, and the color of its text.
func ZoneLook(zone sheets.Zone, values *sheets.Values, unit float32) (look Look, ink fyne.ThemeColorName) {
	switch now := values.Peek(zone.Now).Int(); {
	case now <= 0:
		look, ink = Look{Fill: theme.Bad}, theme.Paper
	case now < values.Peek(zone.Max).Int():
		look, ink = Look{Fill: theme.Caution, Stroke: theme.Warning, Thick: true}, theme.Warning
	default:
		look, ink = Look{Fill: theme.Tint, Stroke: theme.Edge}, theme.Ink
	}
	look.Radius = float32(zone.Radius) * unit
	return look, ink
}

// figureLayout scales the zones to the width, keeping the figure's shape.
type figureLayout struct {
	zones         []sheets.Zone
	unit, largest float32
}

func (f *figureLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(int(f.unit*sheets.DiagramHeight)))
}

func (f *figureLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.unit = min(f.largest, size.Width/sheets.DiagramWidth)
	scale := func(units float64) float32 { return float32(int(float32(units) * f.unit)) }
	left := float32(int((size.Width - scale(sheets.DiagramWidth)) / 2))
	for i, zone := range f.zones {
		objects[i].Move(fyne.NewPos(left+scale(zone.X), scale(zone.Y)))
		objects[i].Resize(fyne.NewSize(scale(zone.W), scale(zone.H)))
	}
}
