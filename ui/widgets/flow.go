package widgets

import (
	"fyne.io/fyne/v2"
)

// Flow sets objects left to right, starting a new line when one is full.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(&flow{gap: gap, lineGap: gap}, objects...)
}

// TrailingFlow is a Flow whose lines end at the right.
func TrailingFlow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(&flow{gap: gap, lineGap: gap, trailing: true}, objects...)
}

// Grid is a Flow of columns at least narrowest wide, which share the width. An
// object takes as many columns as its span, or else one.
func Grid(gap, lineGap, narrowest float32, spans []int, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(&flow{gap: gap, lineGap: lineGap, narrowest: narrowest, spans: spans}, objects...)
}

// Cards is a Grid in which everything on a line is as tall as the tallest.
func Cards(gap, narrowest float32) *fyne.Container {
	return Box(&flow{gap: gap, lineGap: gap, narrowest: narrowest, level: true})
}

// GridHeadings shows one of the objects over each column of a Grid with the same measures.
func GridHeadings(gap, narrowest float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Box(gridHeadings{&flow{gap: gap, narrowest: narrowest}}, objects...)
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
	gap, lineGap    float32
	narrowest       float32
	spans           []int
	trailing, level bool
	width           float32 // as last laid out
}

func (f *flow) columns() int {
	narrowest := f.narrowest
	if f.level { // cards grow a little in a large window
		narrowest = max(narrowest, min(f.width/5.5, 1.4*narrowest))
	}
	return max(1, int((f.width+f.gap)/(narrowest+f.gap)))
}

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
			width := objects[i].Size().Width
			drop, height := f.within(objects[i], tallest)
			place(objects[i], whole(x), y+drop, width, height)
			x += width + f.gap
		}
		y += tallest + f.lineGap
	}
}

// within is how far down its line an object goes, and how tall it is.
func (f *flow) within(object fyne.CanvasObject, tallest float32) (drop, height float32) {
	height = object.MinSize().Height
	switch _, bare := object.(*Field); {
	case f.level:
		return 0, tallest
	case f.narrowest == 0:
		return whole((tallest - height) / 2), height
	case bare:
		return tallest - height, height // level with the fields beside it, under their labels
	}
	return 0, height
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
