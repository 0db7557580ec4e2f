package picture

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/ui/theme"
)

const handleSide = 12

// The shade and the outline lie on the picture, so they are the same in every theme.
var shade = color.NRGBA{A: 150}

type cropperRenderer struct {
	cropper *cropper
	picture *canvas.Image
	shades  [4]canvas.Rectangle // above, below, left and right of the frame
	outline canvas.Rectangle
	handles [len(corners)]canvas.Rectangle
	objects []fyne.CanvasObject
}

// CreateRenderer implements fyne.Widget.
func (c *cropper) CreateRenderer() fyne.WidgetRenderer {
	r := &cropperRenderer{cropper: c, picture: newImage(c.whole), outline: canvas.Rectangle{StrokeColor: color.White, StrokeWidth: 2}}
	r.objects = append(r.objects, r.picture)
	for i := range r.shades {
		r.shades[i].FillColor = shade
		r.objects = append(r.objects, &r.shades[i])
	}
	r.objects = append(r.objects, &r.outline)
	for i := range r.handles {
		r.handles[i].StrokeColor, r.handles[i].StrokeWidth, r.handles[i].CornerRadius = color.White, 2, 3
		r.objects = append(r.objects, &r.handles[i])
	}
	r.Refresh()
	return r
}

func (r *cropperRenderer) Destroy()                     {}
func (r *cropperRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *cropperRenderer) MinSize() fyne.Size {
	end := r.cropper.onScreen(r.cropper.selection.picture)
	return fyne.NewSize(end.X+margin, end.Y+margin)
}

func (r *cropperRenderer) Layout(fyne.Size) {
	s := r.cropper.selection
	right, bottom := s.Left+s.Side, s.Top+s.Side
	r.cover(r.picture, image.Rectangle{Max: s.picture})
	r.cover(&r.shades[0], image.Rect(0, 0, s.picture.X, s.Top))
	r.cover(&r.shades[1], image.Rect(0, bottom, s.picture.X, s.picture.Y))
	r.cover(&r.shades[2], image.Rect(0, s.Top, s.Left, bottom))
	r.cover(&r.shades[3], image.Rect(right, s.Top, s.picture.X, bottom))
	r.cover(&r.outline, image.Rect(s.Left, s.Top, right, bottom))
	for i, corner := range corners {
		r.handles[i].Move(r.cropper.onScreen(s.at(corner)).SubtractXY(handleSide/2, handleSide/2))
		r.handles[i].Resize(fyne.NewSquareSize(handleSide))
	}
}

// cover puts an object over a part of the picture.
func (r *cropperRenderer) cover(object fyne.CanvasObject, part image.Rectangle) {
	start, end := r.cropper.onScreen(part.Min), r.cropper.onScreen(part.Max)
	object.Move(start)
	object.Resize(fyne.NewSize(end.X-start.X, end.Y-start.Y))
}

// Refresh leaves the picture alone, which would otherwise be sent to the graphics card again at each move.
func (r *cropperRenderer) Refresh() {
	fill := theme.Muted
	if r.cropper.focused {
		fill = theme.Accent
	}
	r.Layout(r.cropper.Size())
	for i := range r.handles {
		r.handles[i].FillColor = theme.Color(fill)
		r.handles[i].Refresh()
	}
}
