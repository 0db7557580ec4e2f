// Package window is Muster's main window: the library, the open sheet, and the
// dice tray with its log.
package window

import (
	"cmp"
	"image/color"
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
}

// A Window is the main window.
type Window struct {
	config    Config
	frame     fyne.Window
	stage     *widgets.Stage
	workspace *library.Workspace
	settings  library.Settings
	theme     theme.Theme
	closed    atomic.Bool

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
	tab        string
	dialogOpen bool
}

// A screen is what the middle of the window shows. The zero screen is the welcome.
type screen struct {
	id      string
	member  string // the id of a session's member, whose sheet is open within it
	trashed bool
	book    bool
	version *library.Version // an earlier one, to look at
	damaged string           // the path of a file that cannot be read
}

// New builds the window, as it was last left.
func New(config Config) *Window {
	w := &Window{config: config, settings: config.Library.Settings(), middle: widgets.Stack()}
	w.workspace = config.Library.OpenWorkspace(library.Views{Post: w.post, Changed: w.refresh, Notice: w.notice})
	w.applyTheme(w.workspace.Get(w.settings.OpenSheet).Doc)
	w.frame = config.App.NewWindow("Muster")
	w.stage = widgets.NewStage(w.frame.Canvas(), w.post)
	w.stage.OnHelp = func() { w.showRule("") }
	w.sidebar, w.tray = newSidebar(w), newTray(w)

	w.unsaved = widgets.NewText("", widgets.Style{Bold: true, Color: theme.Paper, Fit: widgets.Wrap})
	w.banner = widgets.On(widgets.Look{Fill: theme.Bad}, widgets.Inset(6, 14, widgets.Row(10, []float32{1}, w.unsaved, w.stage.NewButton(widgets.Face{Label: "Save elsewhere…"}, w.saveElsewhere))))
	panes := widgets.Box(panes{}, w.sidebar.content, widgets.Between(w.banner, w.middle, nil), w.tray.content)

	w.frame.SetPadded(false)
	w.frame.SetMaster()
	w.frame.SetMainMenu(w.mainMenu())
	w.frame.SetContent(w.stage.Over(panes))
	w.frame.SetOnDropped(w.onDropped)
	w.frame.SetCloseIntercept(w.requestClose)
	w.frame.Resize(fyne.NewSize(1280, 800))
	w.show(screen{id: w.settings.OpenSheet})
	return w
}

// Show puts the window on the screen.
func (w *Window) Show() { w.frame.Show() }

// Close saves what is left, once the window has gone.
func (w *Window) Close() error {
	w.closed.Store(true)
	return w.workspace.Close()
}

func (w *Window) post(work func()) {
	if !w.closed.Load() {
		w.config.Post(work)
	}
}

func (w *Window) requestClose() {
	err := w.workspace.Flush()
	if err == nil {
		w.frame.Close()
		return
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "The latest changes are not saved",
		Message: sheets.Sentence(err), Width: 500,
		Answers: []widgets.Answer{
			{Label: "Try again", Do: func(sheets.Given) error { w.requestClose(); return nil }},
			{Label: "Save elsewhere…", Do: func(sheets.Given) error { w.saveElsewhere(); return nil }},
			{Label: "Close and lose them", Do: func(sheets.Given) error { w.frame.Close(); return nil }},
		},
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

// show builds the middle of the window.
func (w *Window) show(next screen) {
	state := w.workspace.Get(next.id)
	if next.trashed = state.Trashed; state.Doc == nil {
		next.id = library.NoSheet
	}
	w.stage.Clear()
	if next.id != w.shown.id || next.trashed || state.Doc == nil {
		w.table, w.board = nil, nil
	}
	w.shown, w.editor, w.bookView = next, nil, nil
	w.applyTheme(state.Doc)
	var content fyne.CanvasObject
	switch {
	case next.damaged != "":
		content = w.damagedScreen(next.damaged)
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
		w.editor = editor.New(w.stage, w.host(next.id), state.Doc, w.tab, func(title string) { w.tab = title })
		content = w.editor.Content()
	}
	widgets.Replace(w.middle, content)
	w.changeSettings(func(settings *library.Settings) { settings.OpenSheet = next.id })
	w.refresh()
	w.sidebar.revealSelected()
}

// refresh brings every view up to date with the workspace.
func (w *Window) refresh() {
	state, title := w.workspace.Get(w.shown.id), "Muster"
	gone := w.shown.id != library.NoSheet && (state.Doc == nil || state.Trashed != w.shown.trashed)
	if gone || session.Is(state.Doc) && !state.Trashed && !w.refreshTable() {
		w.show(w.shown)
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
	if widgets.SetVisible(w.banner, trouble != nil); trouble != nil {
		w.unsaved.Set("Not saved: " + sheets.FullStop(trouble.Error()) + " Muster keeps your changes and goes on trying.")
	}
	w.sidebar.refresh()
	w.tray.refresh()
	w.refreshPlayers()
	w.stage.Settle()
}

func (w *Window) notice(text string) { w.stage.Toast(text) }

// report shows an error, and says whether there was none.
func (w *Window) report(err error) (ok bool) {
	if err != nil {
		w.stage.Complain(sheets.Sentence(err))
	}
	return err == nil
}

func (w *Window) changeSettings(change func(*library.Settings)) {
	before := w.settings
	if change(&w.settings); w.settings != before {
		w.workspace.SetSettings(w.settings)
	}
}

// applyTheme takes the accent from a sheet's game, or keeps it if there is no sheet.
func (w *Window) applyTheme(doc *sheets.Document) {
	next := w.theme
	if next.Mode = w.settings.Theme; doc != nil && session.GameOf(doc) != nil && !book.Is(doc) {
		next.Accent, next.Trim = session.GameOf(doc).Accent, session.GameOf(doc).Trim
	} else if next.Accent == (color.NRGBA{}) {
		next.Accent = w.config.Library.Games()[0].Accent
	}
	if next != w.theme {
		w.theme = next
		w.config.App.Settings().SetTheme(next)
	}
}

// panes lays out the library, the middle and the tray. The sides give way to
// the sheet in a small window.
type panes struct{}

func (panes) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1000, 600) }

func (panes) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	share := func(part, least, most float32) float32 { return float32(int(max(least, min(most, size.Width*part)))) }
	left, right := share(0.175, 190, 280), share(0.22, 232, 380)
	x := float32(0)
	for i, width := range []float32{left, size.Width - left - right, right} {
		objects[i].Move(fyne.NewPos(x, 0))
		objects[i].Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}
