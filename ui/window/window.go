// Package window is Muster's main window: the library, the open sheet, and the
// dice tray with its log.
package window

import (
	"cmp"
	"strings"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/bookview"
	"muster/ui/editor"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// Config is everything that the window takes from outside.
type Config struct {
	App     fyne.App
	Library *library.Library
	Files   FileDialogs
	Dice    dice.Source
	// Post runs a function on the UI thread, later.
	Post   func(func())
	Now    func() time.Time
	Getenv func(string) string
	Screen fyne.Size // zero if it is not known
	// Zoom, if set, has everything drawn larger or smaller from the next change of theme.
	Zoom func(factor float32) error
}

// A Window is the main window.
type Window struct {
	config    Config
	frame     fyne.Window
	stage     *widgets.Stage
	workspace *library.Workspace
	settings  library.Settings
	theme     *theme.Theme // Fyne has this same one
	closed    atomic.Bool

	// The library is read in the background, and becomes the workspace on the UI thread.
	loaded  chan struct{}
	opened  *library.Workspace
	waiting []func()

	panes   *panes
	sidebar *sidebar
	tray    *tray
	middle  *fyne.Container
	unsaved *widgets.Text
	banner  fyne.CanvasObject

	shown      screen
	editor     *editor.Editor   // nil unless a sheet is being edited
	table      *session.Session // nil unless a session is open
	board      *board.Board
	players    *playersWindow // nil unless it is open
	bookView   *bookview.View // nil unless it is on show
	bookPlace  bookview.Place
	dialogOpen bool
	compared   *sheets.Document // the sheet that a second copy is being shown beside
	toldOf     map[string]bool  // the second copies, by path
}

// A screen is what the middle of the window shows. The zero screen is the welcome.
type screen struct {
	id      string
	member  string // the id of a session's member, whose sheet is open within it
	trashed bool
	book    bool
	version *library.Version // an earlier one, to look at
	damaged string           // the path of a file that cannot be read
	copy    string           // the path of a second copy of a sheet
}

func (w *Window) post(work func()) {
	if w.closed.Load() {
		return
	}
	w.config.Post(func() {
		if !w.closed.Load() { // the toolkit runs what is queued even after it has stopped
			work()
		}
	})
}

// doc is the sheet or session that is open, or nil.
func (w *Window) doc() *sheets.Document {
	if m := w.member(); m != nil {
		return cmp.Or(w.workspace.Get(m.SheetID()).Doc, m.Sheet)
	}
	if state := w.workspace.Get(w.shown.id); !state.Trashed {
		return state.Doc
	}
	return nil
}

func (w *Window) open(id string) {
	if id == book.ID {
		w.openBook()
	} else if w.shown.id != id || w.shown.member != "" {
		w.show(screen{id: id})
	}
}

// show leaves one screen for another.
func (w *Window) show(next screen) {
	state := w.workspace.Get(next.id)
	if next.trashed = state.Trashed; state.Doc == nil {
		next.id = library.NoSheet
	}
	w.stage.Clear()
	if next.id != w.shown.id || next.trashed || state.Doc == nil {
		w.table, w.board = nil, nil
	}
	w.shown = next
	w.applyAccent(state.Doc)
	w.rebuild()
	w.sidebar.revealSelected()
}

// rebuild makes the middle afresh, for the screen that is shown.
func (w *Window) rebuild() {
	next, state := w.shown, w.workspace.Get(w.shown.id)
	w.editor, w.bookView = nil, nil
	var content fyne.CanvasObject
	switch {
	case next.damaged != "":
		content = w.damagedScreen(next.damaged)
	case next.copy != "":
		content = w.copyScreen(next.copy)
	case next.version != nil:
		content = w.versionScreen(*next.version)
	case next.book:
		content = w.bookScreen()
	case state.Doc == nil:
		content = w.welcomeScreen()
	case state.Trashed:
		content = w.trashScreen(state.Doc)
	case book.Is(state.Doc):
		content = w.otherBookScreen(state.Doc)
	case session.Is(state.Doc):
		content = w.sessionScreen()
	default:
		w.editor = editor.New(w.stage, w.host(next.id), state.Doc, w.settings.Tab, w.onTab)
		content = w.editor.Content()
	}
	widgets.Replace(w.middle, content)
	w.changeSettings(func(settings *library.Settings) {
		settings.OpenSheet, settings.OpenMember, settings.OpenBook = next.id, w.shown.member, next.book
	})
	w.refresh()
}

func (w *Window) onTab(title string) {
	w.changeSettings(func(settings *library.Settings) { settings.Tab = title })
}

// refresh brings every view up to date with the workspace.
func (w *Window) refresh() {
	state, title := w.workspace.Get(w.shown.id), "Muster"
	gone := w.shown.id != library.NoSheet && (state.Doc == nil || state.Trashed != w.shown.trashed)
	if gone || session.Is(state.Doc) && !state.Trashed && !w.refreshTable() {
		w.show(w.shown)
		return
	}
	if w.shown.copy != "" && w.compared != nil && w.workspace.Get(w.compared.ID()).Doc != w.compared {
		w.rebuild()
		return
	}
	if doc := w.doc(); doc != nil {
		title = doc.Title() + " – Muster"
	}
	if m := w.member(); m != nil {
		w.editor.Show(m.Sheet)
	} else if w.editor != nil {
		w.editor.Show(state.Doc)
	}
	if w.bookView != nil {
		w.bookView.Show(w.workspace.Book())
	}
	if w.frame.Title() != title {
		w.frame.SetTitle(title)
	}
	trouble := w.workspace.Trouble()
	widgets.SetVisible(w.banner, trouble != nil)
	if trouble != nil {
		w.unsaved.Set("Not saved: " + sheets.FullStop(trouble.Error()) + " Muster keeps your changes" + w.toUnsaved() + " and goes on trying.")
	}
	w.sidebar.refresh()
	w.tray.refresh()
	w.refreshPlayers()
	w.tellOfCopies()
	w.stage.Relayout()
}

// toUnsaved names the sheets whose changes wait, since one that cannot be written holds up those in the same steps.
func (w *Window) toUnsaved() string {
	const longest = 120
	var titles []string
	for _, doc := range w.workspace.Unsaved() {
		titles = append(titles, doc.Title())
	}
	if len(titles) == 0 {
		return ""
	}
	return " to " + sheets.Shorten(strings.Join(titles, ", "), longest)
}

// report shows an error, and says whether there was none.
func (w *Window) report(err error) (ok bool) {
	if err != nil {
		w.stage.Complain(sheets.Sentence(err))
	}
	return err == nil
}
