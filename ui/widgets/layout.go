package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/layout"
)

// Fyne's layouts cannot ask how tall something is at a given width. These give
// a child its width first and read its MinSize afterwards, which lets text wrap
// and buttons flow.

// SetVisible shows or hides an object, and does nothing if it already is.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case object.Size().IsZero() && setHidden(object, !visible):
	case visible:
		object.Show()
		object.Refresh() // showing a container does not repaint
	default:
		object.Hide()
	}
}

// setHidden hides or shows one of Muster's own objects without painting it, if it is one.
func setHidden(object fyne.CanvasObject, hidden bool) (done bool) {
	switch object := object.(type) {
	case *fyne.Container:
		object.Hidden = hidden
	case *Text:
		object.Hidden = hidden
	case *icon:
		object.Hidden = hidden
	default:
		return false
	}
	return true
}

// redraw refreshes an object, unless it has never been laid out.
func redraw(object fyne.CanvasObject) {
	if !object.Size().IsZero() {
		object.Refresh()
	}
}

// heightAt gives an object a width, and returns the height that it then needs.
func heightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	if at := fyne.NewPos(x, y); at != object.Position() {
		object.Move(at)
	}
	object.Resize(fyne.NewSize(width, height))
}

// Replace gives a container new contents, without refreshing all that it holds.
func Replace(box *fyne.Container, objects ...fyne.CanvasObject) {
	box.Objects = objects
	box.Layout.Layout(objects, box.Size())
	canvas.Refresh(box)
}

// Inset pads an object.
func Inset(vertical, horizontal float32, object fyne.CanvasObject) *fyne.Container {
	return Box(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// Stack lays objects over one another.
func Stack(objects ...fyne.CanvasObject) *fyne.Container {
	return Box(layout.NewStackLayout(), objects...)
}

// Between gives the middle whatever height the top and the bottom leave. Either may be nil.
func Between(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	objects := slices.DeleteFunc([]fyne.CanvasObject{top, middle, bottom}, func(object fyne.CanvasObject) bool { return object == nil })
	return Box(between{column{gap: 4}, middle}, objects...)
}

type between struct {
	column
	middle fyne.CanvasObject
}

func (b between) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, y := size.Height, float32(0)
	for _, object := range objects {
		if object != b.middle && object.Visible() {
			spare -= heightAt(object, size.Width) + b.gap
		}
	}
	for _, object := range objects {
		height := spare
		if !object.Visible() {
			continue
		} else if object != b.middle {
			height = object.MinSize().Height
		}
		place(object, 0, y, size.Width, height)
		y += height + b.gap
	}
}

// Column stacks objects at full width.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(column{gap}, objects...)
}

type column struct{ gap float32 }

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		height := heightAt(object, size.Width)
		place(object, 0, y, size.Width, height)
		y += height + c.gap
	}
}

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -c.gap)
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		need := object.MinSize()
		size = fyne.NewSize(max(size.Width, need.Width), size.Height+need.Height+c.gap)
	}
	return larger(size, fyne.Size{})
}

// Footed is a Column of two, whose foot stays at the bottom of any spare height.
func Footed(gap float32, body, foot fyne.CanvasObject) *fyne.Container {
	return Box(footed{column{gap}}, body, foot)
}

type footed struct{ column }

func (f footed) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.column.Layout(objects, size)
	objects[1].Move(fyne.NewPos(0, size.Height-objects[1].Size().Height))
}

// Row sets objects side by side, centered on one line. An object with a weight
// takes that share of the spare width; one without takes what it needs.
func Row(gap float32, weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(row{gap: gap, weights: weights}, objects...)
}

// EvenRow sets objects side by side, all the same width and height.
func EvenRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(row{gap, slices.Repeat([]float32{1}, len(objects)), true}, objects...)
}

// FullRow is a Row whose objects take its whole height.
func FullRow(gap float32, weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(row{gap, weights, true}, objects...)
}

type row struct {
	gap     float32
	weights []float32
	stretch bool
}

func (r row) weight(i int) float32 {
	if i < len(r.weights) {
		return r.weights[i]
	}
	return 0
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, shares := size.Width-r.MinSize(objects).Width, float32(0)
	for i, object := range objects {
		if object.Visible() {
			shares += r.weight(i)
		}
	}
	x := float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		width := object.MinSize().Width
		if r.weight(i) > 0 {
			width = max(0, spare) * r.weight(i) / shares
		}
		height := size.Height
		if !r.stretch {
			height = heightAt(object, whole(width))
		}
		place(object, whole(x), whole((size.Height-height)/2), whole(width), height)
		x += width + r.gap
	}
}

// larger is Size.Max, which allocates.
func larger(a, b fyne.Size) fyne.Size {
	return fyne.NewSize(max(a.Width, b.Width), max(a.Height, b.Height))
}

// whole rounds to a pixel, which keeps borders sharp.
func whole(length float32) float32 { return float32(int(length + 0.5)) }

func (r row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(-r.gap, 0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		need := object.MinSize()
		if r.weight(i) > 0 {
			need.Width = 0
		}
		size = fyne.NewSize(size.Width+need.Width+r.gap, max(size.Height, need.Height))
	}
	return larger(size, fyne.Size{})
}

// Sized fixes an object's width and its least height. A zero leaves that to the object.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return Box(sized{width, height}, object)
}

type sized fyne.Size

func (s sized) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (s sized) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := objects[0].MinSize()
	if s.Width > 0 {
		size.Width = s.Width
	}
	return fyne.NewSize(size.Width, max(size.Height, s.Height))
}

// Centered keeps an object in the middle of the width, and no wider than widest.
func Centered(widest float32, object fyne.CanvasObject) *fyne.Container {
	return Box(centered{widest}, object)
}

type centered struct{ widest float32 }

func (c centered) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, c.widest)
	place(objects[0], whole((size.Width-width)/2), 0, width, size.Height)
}

func (centered) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }
