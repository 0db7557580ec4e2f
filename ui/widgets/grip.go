package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// A grip is a handle to drag a row by. It is no stop for Tab.
type grip struct {
	widget.BaseWidget
	onDrag func(fyne.Position)
	onDrop func()
}

// NewGrip returns a handle. onDrag is told where in the window the pointer is.
func NewGrip(onDrag func(at fyne.Position), onDrop func()) fyne.CanvasObject {
	g := &grip{onDrag: onDrag, onDrop: onDrop}
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(NewIcon(theme.GripIcon, theme.Disabled))
}

func (g *grip) MinSize() fyne.Size            { return fyne.NewSize(0, ControlHeight) }
func (g *grip) Cursor() desktop.Cursor        { return desktop.VResizeCursor }
func (g *grip) Dragged(event *fyne.DragEvent) { g.onDrag(event.AbsolutePosition) }
func (g *grip) DragEnd()                      { g.onDrop() }
