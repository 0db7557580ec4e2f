package editor

import (
	"fyne.io/fyne/v2"

	"muster/ui/theme"
	"muster/ui/widgets"
)

// A stepChip names one of the guide's steps, with a ring while it is open and a tick once it is done. Its size never changes.
type stepChip struct {
	*widgets.Target
	label      *widgets.Text
	ring, tick fyne.CanvasObject
}

func (e *Editor) newStepChip(label string, onPress func()) *stepChip {
	c := &stepChip{
		label: widgets.NewText(label, widgets.Style{Size: 12, Bold: true}),
		ring:  widgets.NewSurface(widgets.Look{Stroke: theme.Muted, Radius: 6}),
		tick:  widgets.NewIcon(theme.ConfirmIcon, theme.Good),
	}
	mark := widgets.Sized(theme.IconSide, theme.IconSide, widgets.Stack(widgets.Inset(3, 3, c.ring), c.tick))
	c.Target = e.stage.NewTarget(widgets.Look{}, widgets.Sized(0, 23, widgets.Inset(0, 6, widgets.Row(2, nil, mark, c.label))))
	c.OnPress = onPress
	return c
}

func (c *stepChip) show(open, current bool) {
	look, ink := widgets.Look{Fill: theme.Card, Stroke: theme.Edge, Radius: 11}, theme.Muted
	if current {
		look.Stroke, look.Thick = theme.Accent, true
	}
	if open {
		ink = theme.Ink
	}
	c.SetLook(look)
	c.label.SetColor(ink)
	widgets.SetVisible(c.ring, open)
	widgets.SetVisible(c.tick, !open)
}
