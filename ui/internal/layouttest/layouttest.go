// Package layouttest shows an object in a test window, and finds what overlaps or leaves its box.
package layouttest

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"muster/ui/theme"
	"muster/ui/widgets"
)

// slack allows for rounding to whole pixels.
const slack = 1.01

// A Window is a test window with Muster's theme.
type Window struct {
	fyne.Window
	Stage *widgets.Stage
}

// NewWindow returns an empty window. Work that is posted to it is dropped.
func NewWindow(t testing.TB) Window {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(&theme.Theme{})
	frame := app.NewWindow("Test")
	frame.SetPadded(false)
	return Window{Window: frame, Stage: widgets.NewStage(frame.Canvas(), func(func()) {})}
}

// Lay shows content at a size.
func (w Window) Lay(content fyne.CanvasObject, size fyne.Size) {
	w.SetContent(content)
	w.Resize(size)
	w.Stage.Relayout()
}

// Faults builds every row that is out of view, and then describes each fault in the window's layout.
func (w Window) Faults() []string {
	wake(w.Content())
	w.Stage.Relayout()
	var c checker
	c.visit(w.Content(), fyne.Position{})
	c.findOverlaps()
	return c.faults
}

func wake(object fyne.CanvasObject) {
	if lazy, ok := object.(*widgets.Lazy); ok {
		lazy.Wake()
	}
	for _, child := range visibleChildren(object) {
		wake(child)
	}
}

// visibleChildren does not look into a field, whose insides are Fyne's.
func visibleChildren(object fyne.CanvasObject) []fyne.CanvasObject {
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *widgets.Field:
	case *fyne.Container:
		children = object.Objects
	case *container.Scroll:
		children = []fyne.CanvasObject{object.Content}
	case widgets.Holder:
		children = []fyne.CanvasObject{object.Held()}
	}
	return slices.DeleteFunc(slices.Clone(children), func(child fyne.CanvasObject) bool { return !child.Visible() })
}

// A leaf is something to read or type in, which nothing else may cover.
type leaf struct {
	name string
	at   fyne.Position
	size fyne.Size
}

type checker struct {
	leaves []leaf
	faults []string
}

func (c *checker) fault(format string, args ...any) {
	c.faults = append(c.faults, fmt.Sprintf(format, args...))
}

func (c *checker) visit(object fyne.CanvasObject, at fyne.Position) {
	switch object := object.(type) {
	case *container.Scroll:
		c.visitScroll(object)
		return
	case *widgets.Field:
		c.leaves = append(c.leaves, leaf{nameOf(object), at, object.Size()})
	case *widgets.Text:
		c.visitText(object, at)
	}
	box := object.Size()
	for _, child := range visibleChildren(object) {
		from := child.Position()
		to := from.Add(child.Size())
		if from.X < -slack || from.Y < -slack || to.X > box.Width+slack || to.Y > box.Height+slack {
			c.fault("%s runs from %v to %v, in a box of %v", nameOf(child), from, to, box)
		}
		c.visit(child, at.Add(from))
	}
}

// visitScroll checks the content apart, since it may be taller than its view and so pass under what is below.
func (c *checker) visitScroll(scroll *container.Scroll) {
	if scroll.Content.Size().Width > scroll.Size().Width+slack {
		c.fault("a page %v wide holds %v", scroll.Size().Width, scroll.Content.Size().Width)
	}
	var inner checker
	inner.visit(scroll.Content, fyne.Position{})
	inner.findOverlaps()
	c.faults = append(c.faults, inner.faults...)
}

// visitText takes each line as it is drawn, which may be less than the text's box.
func (c *checker) visitText(text *widgets.Text, at fyne.Position) {
	if text.String() == "" {
		return
	}
	if text.MinSize().Height > text.Size().Height+slack {
		c.fault("%s needs a height of %v, and has %v", nameOf(text), text.MinSize().Height, text.Size().Height)
	}
	for _, object := range test.WidgetRenderer(text).Objects() {
		line := object.(*canvas.Text)
		width := line.MinSize().Width
		spare := text.Size().Width - width
		if spare < -slack {
			c.fault("%q is %v wide, in a box of %v", line.Text, width, text.Size().Width)
		}
		indent := map[fyne.TextAlign]float32{fyne.TextAlignCenter: spare / 2, fyne.TextAlignTrailing: spare}[line.Alignment]
		leading := max(0, line.Size().Height-line.TextSize) / 2 // which lines may share
		from := at.Add(line.Position()).AddXY(indent, leading)
		c.leaves = append(c.leaves, leaf{nameOf(text), from, fyne.NewSize(width, line.Size().Height-2*leading)})
	}
}

func (c *checker) findOverlaps() {
	for i, a := range c.leaves {
		for _, b := range c.leaves[:i] {
			across := min(a.at.X+a.size.Width, b.at.X+b.size.Width) - max(a.at.X, b.at.X)
			down := min(a.at.Y+a.size.Height, b.at.Y+b.size.Height) - max(a.at.Y, b.at.Y)
			if across > slack && down > slack {
				c.fault("%s overlaps %s", a.name, b.name)
			}
		}
	}
}

// nameOf names an object by the last thing in it.
func nameOf(object fyne.CanvasObject) string {
	switch object := object.(type) {
	case *widgets.Text:
		return fmt.Sprintf("%q", object.String())
	case *widgets.Field:
		return "the field " + object.Spec().Key
	}
	if children := visibleChildren(object); len(children) > 0 {
		return nameOf(children[len(children)-1])
	}
	return fmt.Sprintf("a %T", object)
}
