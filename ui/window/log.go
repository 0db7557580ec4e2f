package window

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const entriesAtOnce = 40

// A logView shows the open sheet's log, newest first.
type logView struct {
	window  *Window
	content fyne.CanvasObject
	scroll  *container.Scroll
	list    *fyne.Container
	empty   fyne.CanvasObject
	older   fyne.CanvasObject

	id        string
	limit     int
	withEdits bool
	cards     map[entryKey]*logCard
}

// An entryKey tells entries apart, whether they come from memory or from disk.
type entryKey struct {
	time        int64
	title, text string
	nth         int // among those otherwise the same
}

type logCard struct {
	fyne.CanvasObject
	surface *widgets.Surface
}

func newLogView(w *Window) *logView {
	v := &logView{window: w, list: widgets.Column(5), limit: entriesAtOnce}
	v.empty = widgets.NewText("Every roll appears here with its dice, and is kept with the sheet.", widgets.Aside)
	v.older = w.stage.NewButton(widgets.Face{Label: "Show older", Emphasis: widgets.Quiet}, func() {
		v.limit += 2 * entriesAtOnce
		w.refresh()
	})
	edits := widget.NewCheck("Edits too", func(on bool) {
		v.withEdits = on
		w.refresh()
	})
	v.scroll = container.NewVScroll(widgets.Inset(2, 10, widgets.Column(5, v.empty, v.list, v.older)))
	heading := widgets.Inset(0, 10, widgets.Row(0, []float32{1}, widgets.NewText("LOG", widgets.Heading), edits))
	v.content = container.NewBorder(widgets.Column(3, widgets.Rule(), heading), nil, nil, nil, v.scroll)
	return v
}

func (v *logView) refresh() {
	if id := v.window.shown.id; id != v.id {
		v.id, v.limit = id, entriesAtOnce
	}
	var objects []fyne.CanvasObject
	cards, more := map[entryKey]*logCard{}, false
	for _, entry := range slices.Backward(v.window.workspace.Log(v.id)) {
		if entry.Edit && !v.withEdits {
			continue
		}
		if more = len(objects) == v.limit; more {
			break
		}
		key := entryKey{time: entry.Time.UnixNano(), title: entry.Title, text: entry.Text}
		for cards[key] != nil {
			key.nth++
		}
		if cards[key] = v.cards[key]; cards[key] == nil {
			cards[key] = v.newCard(entry)
		}
		cards[key].setLatest(len(objects) == 0)
		objects = append(objects, cards[key].CanvasObject)
	}
	v.cards = cards
	widgets.SetVisible(v.empty, len(objects) == 0)
	widgets.SetVisible(v.older, more)
	if slices.Equal(objects, v.list.Objects) {
		return
	}
	if len(objects) == 0 || len(v.list.Objects) == 0 || objects[0] != v.list.Objects[0] {
		v.scroll.ScrollToOffset(fyne.Position{})
	}
	widgets.Replace(v.list, objects...)
}

func (v *logView) newCard(entry library.LogEntry) *logCard {
	const longest = 700 // letters: 10,000 dice are in the file, but would fill the window
	title := widgets.NewText(entry.Title, widgets.Style{Bold: true, Color: theme.Of(entry.Tone, theme.Ink), Fit: widgets.Wrap})
	when := widgets.NewText(stamp(entry.Time, v.window.config.Now()), widgets.Style{Size: 10.5, Color: theme.Muted})
	text := widgets.NewText("", widgets.Style{Size: 12, Fit: widgets.Wrap})
	text.SetOrHide(sheets.Shorten(entry.Text, longest))
	surface := widgets.NewSurface(widgets.Look{})
	body := widgets.Inset(6, 9, widgets.Column(1, widgets.Row(6, []float32{1}, title, when), text))
	return &logCard{container.NewStack(surface, body), surface}
}

func (c *logCard) setLatest(latest bool) {
	look := widgets.Look{Fill: theme.Paper, Radius: 7}
	if latest {
		look = widgets.Look{Fill: theme.Card, Stroke: theme.Accent, Radius: 7}
	}
	c.surface.Set(look)
}

func stamp(when, now time.Time) string {
	when = when.In(now.Location())
	if when.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return when.Format("15:04")
	}
	return when.Format("2 Jan")
}
