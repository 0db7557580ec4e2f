package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// A Reading is what a Meter shows. Shares run from 0 to 1.
type Reading struct {
	Share     float32
	Color     fyne.ThemeColorName
	MarkShare float32
	MarkLabel string // no mark is drawn without one
}

// A Meter is a bar with a labelled mark on it.
type Meter struct {
	widget.BaseWidget
	reading Reading
	height  float32
}

// NewMeter returns an empty Meter, with room for a mark if it will have one.
func NewMeter(marked bool) *Meter {
	m := &Meter{height: 23}
	if marked {
		m.height = 34
	}
	m.ExtendBaseWidget(m)
	return m
}

// Set changes the reading.
func (m *Meter) Set(reading Reading) {
	if reading != m.reading {
		m.reading = reading
		m.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (m *Meter) CreateRenderer() fyne.WidgetRenderer {
	l := &meterLayout{
		meter: m, trough: NewSurface(Look{Fill: theme.Line, Radius: 4}), fill: NewSurface(Look{}),
		mark: NewSurface(Look{Fill: theme.Ink}), label: NewText("", Style{Size: 10.5, Color: theme.Muted}),
	}
	return widget.NewSimpleRenderer(container.New(l, l.trough, l.fill, l.mark, l.label))
}

type meterLayout struct {
	meter              *Meter
	trough, fill, mark *Surface
	label              *Text
}

func (l *meterLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, l.meter.height) }

func (l *meterLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const top, thickness = 5, 13
	reading := l.meter.reading
	along := func(share float32) float32 { return whole(size.Width * max(0, min(1, share))) }
	place(l.trough, 0, top, size.Width, thickness)
	l.fill.Set(Look{Fill: reading.Color, Radius: 4})
	SetVisible(l.fill, reading.Share > 0)
	place(l.fill, 0, top, max(4, along(reading.Share)), thickness)

	SetVisible(l.mark, reading.MarkLabel != "")
	place(l.mark, along(reading.MarkShare)-1, top-3, 2, thickness+5)
	l.label.SetOrHide(reading.MarkLabel)
	need := l.label.MinSize()
	place(l.label, whole(max(0, min(size.Width-need.Width, along(reading.MarkShare)-need.Width/2))), top+thickness+1, need.Width, need.Height)
}
