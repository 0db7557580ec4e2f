// Package widgets holds the controls and layouts that Muster's screens share.
package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Text is a label with no padding, in any size and theme color.
type Text struct {
	widget.BaseWidget
	text       string
	style      Style
	set        *setting      // nil until it is needed
	renderer   *textRenderer // while it has one
	lineHeight float32       // once it has been measured
}

// A setting is a text as it is drawn at one width.
type setting struct {
	width float32
	lines []string
	size  float32
	min   fyne.Size
}

// NewText returns a label.
func NewText(text string, style Style) *Text {
	t := &Text{text: text, style: style}
	t.ExtendBaseWidget(t)
	return t
}

func (t *Text) String() string { return t.text }

// Set changes the text.
func (t *Text) Set(text string) {
	if text != t.text {
		t.text, t.set = text, nil
		redraw(t)
	}
}

// SetOrHide changes the text, and takes no room while it is empty.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	SetVisible(t, text != "")
}

// SetColor changes the color.
func (t *Text) SetColor(name fyne.ThemeColorName) {
	if name != t.style.Color {
		t.style.Color, t.set = name, nil
		redraw(t)
	}
}

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size { return t.setting().min }

// drawable swaps what the font lacks. It has no minus sign, and its en dash is the same shape.
func drawable(text string) string {
	return strings.Map(func(letter rune) rune {
		switch letter {
		case '−':
			return '–'
		case '\t':
			return ' '
		case '\r':
			return -1
		}
		return letter
	}, text)
}

func (t *Text) setting() *setting {
	width, style := t.Size().Width, t.style
	if t.set != nil && (t.set.width == width || style.Fit == Natural) {
		return t.set
	}
	if t.lineHeight == 0 {
		t.lineHeight = style.lineHeight()
	}
	text := drawable(t.text)
	lines, need := []string{strings.ReplaceAll(text, "\n", " ")}, fyne.NewSize(0, t.lineHeight)
	switch style.Fit {
	case Natural:
		need.Width = style.measure(lines[0]).Width
	case Wrap:
		lines = style.wrap(text, width)
		need.Height *= float32(len(lines))
	case Shrink:
		if width > 0 && !style.fits(lines[0], width) {
			style = style.shrunk(lines[0], width)
			lines[0] = style.ellipsis(lines[0], width)
		}
	case Ellipsis:
		lines[0] = style.ellipsis(lines[0], width)
	}
	t.set = &setting{width, lines, style.size(), need}
	return t.set
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	t.renderer = &textRenderer{text: t}
	t.renderer.Refresh()
	return t.renderer
}

// Refresh implements fyne.Widget. Fyne's own search for the renderer costs about as much as the drawing.
func (t *Text) Refresh() {
	if t.renderer == nil {
		t.BaseWidget.Refresh()
	} else {
		t.renderer.Refresh()
	}
}

type textRenderer struct {
	text    *Text
	lines   []fyne.CanvasObject
	strokes []fyne.CanvasObject // through each line, if it is struck
	drawn   *setting
}

func (r *textRenderer) Destroy()           { r.text.renderer = nil }
func (r *textRenderer) MinSize() fyne.Size { return r.text.MinSize() }

func (r *textRenderer) Objects() []fyne.CanvasObject {
	if len(r.strokes) == 0 {
		return r.lines
	}
	return slices.Concat(r.lines, r.strokes)
}

func (r *textRenderer) Layout(size fyne.Size) {
	if r.drawn != r.text.setting() {
		r.Refresh()
		return
	}
	need := r.drawn.min.Height
	height := need / float32(len(r.lines))
	for i, line := range r.lines {
		place(line, 0, whole((size.Height-need)/2)+float32(i)*height, size.Width, height)
	}
	for i, stroke := range r.strokes {
		place(stroke, 0, whole(r.lines[i].Position().Y+height/2), r.lines[i].MinSize().Width, 1)
	}
}

func (r *textRenderer) Refresh() {
	r.drawn = r.text.setting()
	style := r.text.style
	style.Size = r.drawn.size
	for len(r.lines) < len(r.drawn.lines) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(r.drawn.lines)]
	r.strokes = nil
	for i, line := range r.drawn.lines {
		text := r.lines[i].(*canvas.Text)
		style.apply(text, line)
		if style.Struck {
			r.strokes = append(r.strokes, canvas.NewRectangle(text.Color))
		}
	}
	r.Layout(r.text.Size())
	canvas.Refresh(r.text)
}
