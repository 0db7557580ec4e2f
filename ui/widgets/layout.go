package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Fyne's layouts cannot ask how tall something is at a given width. These give
// a child its width first and read its MinSize afterwards, which lets text wrap
// and buttons flow.

// SetVisible shows or hides an object, and does nothing if it already is.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // showing a container does not repaint
	default:
		object.Hide()
	}
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(object fyne.CanvasObject) bool { return !object.Visible() })
}

// heightAt gives an object a width, and returns the height that it then needs.
func heightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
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
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// Column stacks objects at full width.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap}, objects...)
}

type column struct{ gap float32 }

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	for _, object := range visible(objects) {
		height := heightAt(object, size.Width)
		place(object, 0, y, size.Width, height)
		y += height + c.gap
	}
}

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -c.gap)
	for _, object := range visible(objects) {
		need := object.MinSize()
		size = fyne.NewSize(max(size.Width, need.Width), size.Height+need.Height+c.gap)
	}
	return size.Max(fyne.Size{})
}

// Row sets objects side by side, centered on one line. An object with a weight
// takes that share of the spare width; one without takes what it needs.
func Row(gap float32, weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap: gap, weights: weights}, objects...)
}

// EvenRow sets objects side by side, all the same width and height.
func EvenRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap, slices.Repeat([]float32{1}, len(objects)), true}, objects...)
}

// FullRow is a Row whose objects take its whole height.
func FullRow(gap float32, weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap, weights, true}, objects...)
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
	return size.Max(fyne.Size{})
}

// Flow sets objects left to right, starting a new line when one is full.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap, lineGap: gap}, objects...)
}

// TrailingFlow is a Flow whose lines end at the right.
func TrailingFlow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap, lineGap: gap, trailing: true}, objects...)
}

// Grid is a Flow of columns at least narrowest wide, which share the width. An
// object takes as many columns as its span, or else one.
func Grid(gap, lineGap, narrowest float32, spans []int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap, lineGap: lineGap, narrowest: narrowest, spans: spans}, objects...)
}

// GridHeadings shows one of the objects over each column of a Grid with the same measures.
func GridHeadings(gap, narrowest float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(gridHeadings{&flow{gap: gap, narrowest: narrowest}}, objects...)
}

type gridHeadings struct{ *flow }

func (g gridHeadings) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	g.width = size.Width
	for i, object := range objects {
		SetVisible(object, i < g.columns())
	}
	g.flow.Layout(objects, size)
}

type flow struct {
	gap, lineGap float32
	narrowest    float32
	spans        []int
	trailing     bool
	width        float32 // as last laid out
}

func (f *flow) columns() int { return max(1, int((f.width+f.gap)/(f.narrowest+f.gap))) }

func (f *flow) widthOf(i int, object fyne.CanvasObject) float32 {
	if f.narrowest == 0 {
		return min(object.MinSize().Width, f.width)
	}
	columns, span := f.columns(), 1
	if i < len(f.spans) {
		span = min(f.spans[i], columns)
	}
	return float32(int((f.width+f.gap)/float32(columns)*float32(span) - f.gap))
}

// lines returns the indexes of the objects on each line.
func (f *flow) lines(objects []fyne.CanvasObject) [][]int {
	var lines [][]int
	x := float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		width := f.widthOf(i, object)
		if lines == nil || x+width > f.width+0.5 {
			lines, x = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], i)
		x += width + f.gap
	}
	return lines
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	y := float32(0)
	for _, line := range f.lines(objects) {
		x, tallest, spare := float32(0), float32(0), size.Width+f.gap
		for _, i := range line {
			tallest = max(tallest, heightAt(objects[i], f.widthOf(i, objects[i])))
			spare -= objects[i].Size().Width + f.gap
		}
		if f.trailing {
			x = spare
		}
		for _, i := range line {
			width, height := objects[i].Size().Width, objects[i].MinSize().Height
			top := y + whole((tallest-height)/2)
			if _, bare := objects[i].(*Field); f.narrowest > 0 && bare {
				top = y + tallest - height // level with the fields beside it, under their labels
			} else if f.narrowest > 0 {
				top = y
			}
			place(objects[i], whole(x), top, width, height)
			x += width + f.gap
		}
		y += tallest + f.lineGap
	}
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	height := -f.lineGap
	for _, line := range f.lines(objects) {
		tallest := float32(0)
		for _, i := range line {
			tallest = max(tallest, objects[i].MinSize().Height)
		}
		height += tallest + f.lineGap
	}
	return fyne.NewSize(0, max(0, height))
}

// Sized fixes an object's width and its least height. A zero leaves that to the object.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sized{width, height}, object)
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
	return container.New(centered{widest}, object)
}

type centered struct{ widest float32 }

func (c centered) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, c.widest)
	place(objects[0], whole((size.Width-width)/2), 0, width, size.Height)
}

func (centered) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }
