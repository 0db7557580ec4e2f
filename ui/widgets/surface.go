package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// A Look is how a Surface is painted.
type Look struct {
	Fill, Stroke fyne.ThemeColorName
	Radius       float32
	Thick        bool
}

// CardLook is the look of a raised block.
var CardLook = Look{Fill: theme.Card, Stroke: theme.Line, Radius: 8}

// A Surface is a rectangle in the theme's colors.
type Surface struct {
	widget.BaseWidget
	look Look
}

// NewSurface returns a Surface.
func NewSurface(look Look) *Surface {
	s := &Surface{look: look}
	s.ExtendBaseWidget(s)
	return s
}

// On puts an object on a new Surface.
func On(look Look, object fyne.CanvasObject) *fyne.Container {
	return Stack(NewSurface(look), object)
}

// Rule is a thin line, across or down.
func Rule() fyne.CanvasObject { return Sized(1, 1, NewSurface(Look{Fill: theme.Line})) }

// Gap is nothing, for a Row to stretch.
func Gap() fyne.CanvasObject { return &fyne.Container{} }

// Set changes the look.
func (s *Surface) Set(look Look) {
	if look != s.look {
		s.look = look
		redraw(s)
	}
}

// MinSize implements fyne.Widget.
func (s *Surface) MinSize() fyne.Size { return fyne.NewSquareSize(1) }

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	r := &surfaceRenderer{surface: s}
	r.objects[0] = &r.box
	r.paint()
	return r
}

type surfaceRenderer struct {
	surface *Surface
	box     canvas.Rectangle
	objects [1]fyne.CanvasObject
}

func (r *surfaceRenderer) Destroy()                     {}
func (r *surfaceRenderer) MinSize() fyne.Size           { return r.surface.MinSize() }
func (r *surfaceRenderer) Objects() []fyne.CanvasObject { return r.objects[:] }

func (r *surfaceRenderer) Layout(size fyne.Size) {
	if r.box.Size().IsZero() {
		r.paint()
	}
	r.box.Resize(size)
}

func (r *surfaceRenderer) Refresh() {
	r.paint()
	canvas.Refresh(r.surface)
}

func (r *surfaceRenderer) paint() {
	look, box := r.surface.look, &r.box
	box.FillColor, box.StrokeColor = theme.Color(look.Fill), theme.Color(look.Stroke)
	box.CornerRadius, box.StrokeWidth = look.Radius, 0
	if look.Stroke != "" {
		box.StrokeWidth = 1
	}
	if look.Thick {
		box.StrokeWidth = 2
	}
	box.Hidden = look.Fill == "" && look.Stroke == "" // the painter would still fill it, with nothing
}
