package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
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
	return container.NewStack(NewSurface(look), object)
}

// Rule is a thin line, across or down.
func Rule() fyne.CanvasObject { return Sized(1, 1, NewSurface(Look{Fill: theme.Line})) }

// Gap is nothing, for a Row to stretch.
func Gap() fyne.CanvasObject { return container.NewWithoutLayout() }

// Set changes the look.
func (s *Surface) Set(look Look) {
	if look != s.look {
		s.look = look
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	box := &canvas.Rectangle{}
	return newRenderer(box, func() {
		box.FillColor, box.StrokeColor = theme.Color(s.look.Fill), theme.Color(s.look.Stroke)
		box.CornerRadius, box.StrokeWidth = s.look.Radius, 0
		if s.look.Stroke != "" {
			box.StrokeWidth = 1
		}
		if s.look.Thick {
			box.StrokeWidth = 2
		}
	})
}

// A paintingRenderer shows one object, which paint brings up to date.
type paintingRenderer struct {
	fyne.WidgetRenderer
	paint func()
}

func newRenderer(object fyne.CanvasObject, paint func()) fyne.WidgetRenderer {
	paint()
	return paintingRenderer{widget.NewSimpleRenderer(object), paint}
}

func (r paintingRenderer) Refresh() {
	r.paint()
	r.WidgetRenderer.Refresh()
}
