package widgets

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/ui/theme"
)

// A largeEntry edits one line in large or centered type. Fyne's Entry has one
// size and one alignment, and each theme override loads the fonts again. So an
// Entry that is never shown does the editing, and this draws its state.
type largeEntry struct {
	widget.BaseWidget
	typing
	stage            *Stage
	visit            visit
	engine           *hiddenEntry
	style            Style
	layout           *largeLayout // of its latest renderer
	placeholder      string
	atRest           string  // if set, it is drawn in place of the text until the entry is focused
	height           float32 // once it has been measured
	focused, hovered bool
	edges            func(letters int) float32 // where each letter ends, as last drawn
}

const largePadding = 5

func (s *Stage) newLargeEntry(style Style, placeholder string, onChanged func(string)) *largeEntry {
	e := &largeEntry{stage: s, engine: newHiddenEntry(onChanged), style: style, placeholder: placeholder}
	e.visit = visit{control: e, onEnd: func() { e.focusChanged(false) }}
	e.ExtendBaseWidget(e)
	return e
}

// A hiddenEntry edits as an Entry does, and has nothing to lay out or paint.
type hiddenEntry struct{ widget.Entry }

func newHiddenEntry(onChanged func(string)) *hiddenEntry {
	e := &hiddenEntry{}
	e.ExtendBaseWidget(e)
	e.SetText("") // sets up the selection, which an Entry otherwise does when it is first rendered
	e.OnChanged = onChanged
	return e
}

func (*hiddenEntry) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Gap()) }

func (e *largeEntry) MinSize() fyne.Size {
	if e.height == 0 {
		e.height = e.style.lineHeight()
	}
	return fyne.NewSize(0, e.height)
}

func (e *largeEntry) SetText(text string) {
	e.engine.SetText(text)
	e.redrawText()
}

// redrawText is Refresh for a change to the text or the caret, which leaves the colors as they are.
func (e *largeEntry) redrawText() {
	if e.layout != nil {
		e.layout.Layout(nil, e.Size())
		e.layout.text.Refresh()
	}
}

func (e *largeEntry) Cursor() desktop.Cursor { return desktop.TextCursor }

func (e *largeEntry) MouseIn(*desktop.MouseEvent)    { e.hovered = true; e.Refresh() }
func (e *largeEntry) MouseMoved(*desktop.MouseEvent) {}
func (e *largeEntry) MouseOut()                      { e.hovered = false; e.Refresh() }

func (e *largeEntry) Tapped(event *fyne.PointEvent) {
	if !e.focused {
		e.stage.Focus(e)
		if e.selectsAll {
			return
		}
	}
	e.engine.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	column := 0
	for column < utf8.RuneCountInString(e.engine.Text) && e.edges != nil && (e.edges(column)+e.edges(column+1))/2 < event.Position.X {
		column++
	}
	e.engine.CursorColumn = column
	e.Refresh()
}

func (e *largeEntry) FocusGained() {
	e.focused = true
	e.stage.beginVisit(&e.visit, e.arrived)
	e.Refresh()
}

func (e *largeEntry) arrived() {
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
	e.stage.reveal(e)
	e.focusChanged(true)
}

func (e *largeEntry) FocusLost() {
	e.focused = false
	e.engine.FocusLost() // forgets a held Shift
	e.Refresh()
	e.stage.doubtVisit(&e.visit)
}

func (e *largeEntry) TypedRune(r rune) {
	if r == ' ' && e.stage.spent(fyne.KeySpace) {
		return // it pressed the button that led here
	}
	e.engine.TypedRune(r)
	e.typed()
}

func (e *largeEntry) typed() {
	e.redrawText()
	e.stage.revealTyping(e, 0, e.Size().Height)
}

func (e *largeEntry) KeyDown(event *fyne.KeyEvent) {
	e.stage.KeyDown(event)
	e.engine.KeyDown(event)
}

func (e *largeEntry) KeyUp(event *fyne.KeyEvent) {
	e.stage.KeyUp(event)
	e.engine.KeyUp(event)
}

func (e *largeEntry) TypedShortcut(shortcut fyne.Shortcut) {
	if !e.stage.takeShortcut(shortcut) {
		e.engine.TypedShortcut(shortcut)
		e.Refresh()
	}
}

func (e *largeEntry) TypedKey(event *fyne.KeyEvent) {
	if !e.intercept(e.stage, event.Name) {
		e.engine.TypedKey(event)
		e.typed()
	}
}

func (e *largeEntry) CreateRenderer() fyne.WidgetRenderer {
	l := &largeLayout{entry: e, box: NewSurface(Look{}), text: &canvas.Text{},
		selection: NewSurface(Look{Fill: fynetheme.ColorNameSelection}), caret: NewSurface(Look{Fill: theme.Accent})}
	e.layout = l
	return widget.NewSimpleRenderer(container.New(l, l.box, l.selection, l.text, l.caret))
}

type largeLayout struct {
	entry                 *largeEntry
	box, selection, caret *Surface
	text                  *canvas.Text
}

func (l *largeLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.entry.MinSize() }

func (l *largeLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	e := l.entry
	room := size.Width - 2*largePadding
	style, shown := e.style, e.engine.Text
	if e.atRest != "" && !e.focused {
		shown = e.atRest
	}
	if shown == "" && !e.focused {
		shown, style.Color = e.placeholder, theme.Disabled
	}
	extent, left := style.measure(shown), float32(largePadding)
	if extent.Width > room {
		style = style.shrunk(cmp.Or(e.atRest, e.engine.Text), room)
		shown = style.ellipsis(shown, room)
		extent = style.measure(shown)
	}
	if style.Align == fyne.TextAlignCenter {
		left = whole((size.Width - extent.Width) / 2)
	}
	style.Align = fyne.TextAlignLeading
	style.apply(l.text, shown)
	place(l.text, left, 0, extent.Width, size.Height)

	letters := []rune(e.engine.Text)
	e.edges = func(n int) float32 {
		return min(size.Width, left+style.measure(string(letters[:min(n, len(letters))])).Width)
	}
	from, to := e.selected(letters)
	SetVisible(l.selection, e.focused && from != to)
	SetVisible(l.caret, e.focused && from == to)
	if l.selection.Visible() {
		place(l.selection, e.edges(from), 4, e.edges(to)-e.edges(from), size.Height-8)
	}
	if l.caret.Visible() {
		place(l.caret, e.edges(to), 5, 2, size.Height-10)
	}

	look := Look{Radius: 5}
	if e.focused {
		look.Stroke = theme.Accent
	} else if e.hovered {
		look.Stroke = theme.Edge
	}
	l.box.Set(look)
	l.box.Resize(size)
}

// selected is the selection, which always has the caret at one end.
func (e *largeEntry) selected(letters []rune) (from, to int) {
	caret, selection := min(e.engine.CursorColumn, len(letters)), e.engine.SelectedText()
	if strings.HasSuffix(string(letters[:caret]), selection) {
		return caret - utf8.RuneCountInString(selection), caret
	}
	return caret, caret + utf8.RuneCountInString(selection)
}
