package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/widgets"
)

const entriesAtOnce = 40

// A logView shows the open sheet's log, newest first.
type logView struct {
	window       *Window
	content      fyne.CanvasObject
	page         *widgets.Page
	list         *fyne.Container
	empty        *widgets.Text
	search, note *widgets.Entry
	footer       fyne.CanvasObject
	older        fyne.CanvasObject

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

func newLogView(w *Window) *logView {
	v := &logView{window: w, list: widgets.Column(5), limit: entriesAtOnce}
	v.empty = widgets.NewText("", widgets.Aside)
	v.older = w.stage.NewButton(widgets.Face{Label: "Show older", Emphasis: widgets.Quiet}, func() {
		v.limit += 2 * entriesAtOnce
		w.refresh()
	})
	edits := w.stage.NewCheck("Edits too", func(on bool) {
		v.withEdits = on
		w.refresh()
	})
	v.page = w.stage.NewPage(widgets.Inset(2, 10, widgets.Column(5, v.empty, v.list, v.older)))
	v.search = w.stage.NewEntry("Search the log", func(string) { w.refresh() })
	v.note = w.stage.NewEntry("Write a note, and press Enter", nil)
	v.note.OnSubmitted = v.writeNote
	v.footer = widgets.Column(0, widgets.Rule(), widgets.Inset(5, 10, v.note))
	heading := widgets.Inset(3, 10, widgets.Row(6, []float32{1}, v.search, edits))
	v.content = widgets.Between(widgets.Column(3, widgets.Rule(), heading), v.page, v.footer)
	return v
}

func (v *logView) startNote() {
	if v.window.table == nil {
		v.window.stage.Toast("Open a session first.")
		return
	}
	v.window.panes.prefer(false)
	v.window.stage.Focus(v.note)
}

func (v *logView) writeNote(text string) {
	if strings.TrimSpace(text) != "" {
		call := sheets.Call{Action: session.ActionNote, Args: sheets.Given{"text": text}}
		v.window.play(board.Move{Title: "Note", Call: call, Done: func() { v.note.SetText("") }})
	}
}

func (v *logView) refresh() {
	if id := v.window.shown.id; id != v.id {
		v.id, v.limit = id, entriesAtOnce
		v.search.SetText("")
	}
	widgets.SetVisible(v.footer, v.window.table != nil)
	if v.empty.Set("Every roll is logged here with its dice."); v.search.Text != "" {
		v.empty.Set("Nothing in the log matches.")
	}
	var objects []fyne.CanvasObject
	cards, more := map[entryKey]*logCard{}, false
	for entry := range v.window.workspace.Latest(v.id) {
		if entry.Edit && !v.withEdits || !entry.Matches(v.search.Text) {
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
			cards[key] = newLogCard(entry, v.window.config.Now(), v.window.table != nil)
		}
		cards[key].setLatest(len(objects) == 0)
		objects = append(objects, cards[key].Lazy)
	}
	v.cards = cards
	widgets.SetVisible(v.empty, len(objects) == 0)
	widgets.SetVisible(v.older, more)
	if slices.Equal(objects, v.list.Objects) {
		return
	}
	if len(objects) == 0 || len(v.list.Objects) == 0 || objects[0] != v.list.Objects[0] {
		v.page.Reveal(0, 0)
	}
	widgets.Replace(v.list, objects...)
}
