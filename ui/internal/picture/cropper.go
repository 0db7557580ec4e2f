package picture

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/ui/widgets"
)

const (
	margin = 8  // around the picture, for the handles of a frame at its edge
	reach  = 14 // how near to a corner a drag must start, to pull it
)

var arrows = map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

// A cropper is a picture with a frame that the mouse and the keyboard move and resize.
type cropper struct {
	widget.BaseWidget
	stage     *widgets.Stage
	whole     image.Image
	scale     float32 // from the picture's pixels to the screen
	selection selection
	drag      *drag // nil between drags
	focused   bool
	onAccept  func()
}

// A drag is measured from its start, so that the frame stays with the pointer after being stopped by an edge.
type drag struct {
	from   fyne.Position
	before selection
	corner corner
	pulls  bool // the corner, rather than moving the frame
}

func newCropper(stage *widgets.Stage, whole image.Image, shown fyne.Size) *cropper {
	pixels := whole.Bounds().Size()
	c := &cropper{stage: stage, whole: whole, scale: shown.Width / float32(pixels.X), selection: newSelection(pixels)}
	c.ExtendBaseWidget(c)
	return c
}

func (c *cropper) set(s selection) {
	c.selection = s
	c.Refresh()
}

// onScreen is where a pixel of the picture is in the widget.
func (c *cropper) onScreen(pixel image.Point) fyne.Position {
	return fyne.NewPos(float32(margin+round(float32(pixel.X)*c.scale)), float32(margin+round(float32(pixel.Y)*c.scale)))
}

func round(x float32) int { return int(math.Round(float64(x))) }

// Dragged implements fyne.Draggable.
func (c *cropper) Dragged(event *fyne.DragEvent) {
	if c.drag == nil {
		c.drag = c.beginDrag(event.Position.Subtract(event.Dragged))
		c.stage.Focus(c)
	}
	distance := event.Position.Subtract(c.drag.from)
	by := image.Pt(round(distance.X/c.scale), round(distance.Y/c.scale))
	if c.drag.pulls {
		c.set(c.drag.before.pulled(c.drag.corner, by))
	} else {
		c.set(c.drag.before.moved(by))
	}
}

func (c *cropper) beginDrag(from fyne.Position) *drag {
	for _, corner := range corners {
		away := from.Subtract(c.onScreen(c.selection.at(corner)))
		if math.Hypot(float64(away.X), float64(away.Y)) <= reach {
			return &drag{from: from, before: c.selection, corner: corner, pulls: true}
		}
	}
	return &drag{from: from, before: c.selection}
}

// DragEnd implements fyne.Draggable.
func (c *cropper) DragEnd() { c.drag = nil }

// Scrolled implements fyne.Scrollable.
func (c *cropper) Scrolled(event *fyne.ScrollEvent) {
	switch {
	case event.Scrolled.DY > 0:
		c.grow(1)
	case event.Scrolled.DY < 0:
		c.grow(-1)
	}
}

func (c *cropper) grow(steps int) { c.set(c.selection.grown(steps * c.selection.step())) }

// Tapped implements fyne.Tappable.
func (c *cropper) Tapped(*fyne.PointEvent) { c.stage.Focus(c) }

// FocusGained implements fyne.Focusable.
func (c *cropper) FocusGained() {
	c.focused = true
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *cropper) FocusLost() {
	c.focused = false
	c.Refresh()
}

// TypedRune implements fyne.Focusable.
func (c *cropper) TypedRune(r rune) {
	switch r {
	case '+', '=': // one key, on many keyboards
		c.grow(1)
	case '-', '−':
		c.grow(-1)
	}
}

// TypedKey implements fyne.Focusable.
func (c *cropper) TypedKey(event *fyne.KeyEvent) {
	// The stage takes Esc, and an Enter that is still held from choosing the command.
	taken := c.stage.TakeKey(event.Name)
	direction, isArrow := arrows[event.Name]
	switch {
	case taken:
	case isArrow:
		c.set(c.selection.moved(direction.Mul(c.selection.step())))
	case event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		c.onAccept()
	}
}

// KeyDown implements desktop.Keyable.
func (c *cropper) KeyDown(event *fyne.KeyEvent) { c.stage.KeyDown(event) }

// KeyUp implements desktop.Keyable.
func (c *cropper) KeyUp(event *fyne.KeyEvent) { c.stage.KeyUp(event) }
