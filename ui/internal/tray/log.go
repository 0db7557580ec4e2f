package tray

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/internal/app"
	"muster/ui/internal/rolling"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

const entriesAtOnce = 40

// A Log shows the open sheet's log, newest first.
type Log struct {
	// Search narrows the log.
	Search *widgets.Entry

	env     *app.Env
	frame   screen.Frame
	roller  *rolling.Roller
	content fyne.CanvasObject
	page    *widgets.Page
	list    *fyne.Container
	empty   *widgets.Text
	note    *widgets.Entry
	footer  fyne.CanvasObject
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
	undone      bool
	takenBack   string
	nth         int // among those otherwise the same
}

func newLog(env *app.Env, frame screen.Frame, roller *rolling.Roller) *Log {
	v := &Log{env: env, frame: frame, roller: roller, list: widgets.Column(5), limit: entriesAtOnce}
	v.empty = widgets.NewText("", widgets.Aside)
	v.older = env.Stage.NewButton(widgets.Face{Label: "Show older", Emphasis: widgets.Quiet}, func() {
		v.limit += 2 * entriesAtOnce
		frame.Refresh()
	})
	edits := env.Stage.NewCheck("Edits too", func(on bool) {
		v.withEdits = on
		frame.Refresh()
	})
	v.page = env.Stage.NewPage(widgets.Inset(2, 10, widgets.Column(5, v.empty, v.list, v.older)))
	v.Search = env.Stage.NewEntry("Search the log", func(string) { frame.Refresh() })
	v.note = env.Stage.NewEntry("Write a note, and press Enter", nil)
	v.note.OnSubmitted = v.onNote
	v.footer = widgets.Column(0, widgets.Rule(), widgets.Inset(5, 10, v.note))
	heading := widgets.Inset(3, 10, widgets.Row(6, []float32{1}, v.Search, edits))
	v.content = widgets.Between(widgets.Column(3, widgets.Rule(), heading), v.page, v.footer)
	return v
}

// FocusNote puts the keyboard where a session's notes are written.
func (v *Log) FocusNote() {
	v.frame.ShowTray()
	v.env.Stage.Focus(v.note)
}

func (v *Log) onNote(text string) {
	table, atTable := v.frame.Current().(screen.WithTable)
	if !atTable || strings.TrimSpace(text) == "" {
		return
	}
	table.Play(board.Move{
		Title: "Note",
		Call:  sheets.Call{Action: session.ActionNote, Args: sheets.Given{"text": text}},
		Done:  func() { v.note.SetText("") },
	})
}

func (v *Log) update() {
	if id := screen.IDOf(v.frame.Place()); id != v.id {
		v.id, v.limit = id, entriesAtOnce
		v.Search.SetText("")
	}
	atTable := screen.OpenSession(v.frame) != nil
	widgets.SetVisible(v.footer, atTable)
	if v.Search.Text == "" {
		v.empty.Set("Every roll is logged here with its dice.")
	} else {
		v.empty.Set("Nothing in the log matches.")
	}
	objects, more := v.latestCards(atTable)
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

// latestCards has a card for each entry to show, reusing those of the last update. more is set if the limit left any out.
func (v *Log) latestCards(atTable bool) (objects []fyne.CanvasObject, more bool) {
	old := v.cards
	v.cards = map[entryKey]*logCard{}
	for entry := range v.env.Workspace.Latest(v.id) {
		if entry.Edit && !v.withEdits || !entry.Matches(v.Search.Text) {
			continue
		}
		if len(objects) == v.limit {
			return objects, true
		}
		key := entryKey{time: entry.Time.UnixNano(), title: entry.Title, text: entry.Text, undone: entry.Undone}
		key.takenBack = strings.Join(entry.Corrections(), " ")
		for v.cards[key] != nil {
			key.nth++
		}
		card := old[key]
		if card == nil {
			card = v.newCard(entry, atTable)
		}
		card.setLatest(len(objects) == 0)
		v.cards[key] = card
		objects = append(objects, card.Lazy)
	}
	return objects, false
}
