package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// An icon is drawn when it is first painted. Fyne's parses its SVG again at every change of size.
type icon struct {
	widget.BaseWidget
	shape fyne.Resource
	color fyne.ThemeColorName
}

// NewIcon returns an icon in one of the theme's colors.
func NewIcon(shape fyne.Resource, color fyne.ThemeColorName) fyne.CanvasObject {
	return newIcon(shape, color)
}

func newIcon(shape fyne.Resource, color fyne.ThemeColorName) *icon {
	i := &icon{shape: shape, color: color}
	i.Hidden = shape == nil
	i.ExtendBaseWidget(i)
	return i
}

// set hides the icon if there is no shape.
func (i *icon) set(shape fyne.Resource, color fyne.ThemeColorName) {
	changed := shape != i.shape || color != i.color
	i.shape, i.color = shape, color
	SetVisible(i, shape != nil)
	if changed && shape != nil {
		redraw(i)
	}
}

func (i *icon) MinSize() fyne.Size { return fyne.NewSquareSize(theme.IconSide) }

func (i *icon) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(func(width, height int) image.Image {
		return theme.DrawIcon(i.shape, i.color, width, height)
	}))
}
