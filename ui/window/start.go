package window

import (
	"muster/sheets/library"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// New builds the window, as it was last left. It waits for the library to be read.
func New(config Config) *Window {
	w := Start(config)
	<-w.loaded
	w.finishStart()
	return w
}

// Start is New without the wait. The window can be shown at once, and fills once the library is read.
func Start(config Config) *Window {
	w := &Window{config: config, settings: config.Library.Settings(), middle: widgets.Stack(), loaded: make(chan struct{})}
	go func() {
		w.opened = config.Library.OpenWorkspace(library.Views{
			Post: w.post, Changed: func() { w.whenReady(w.refresh) }, Notice: func(text string) { w.whenReady(func() { w.stage.Toast(text) }) },
		})
		close(w.loaded)
		w.post(w.finishStart)
	}()
	w.theme = &theme.Theme{Accent: config.Library.Games()[0].Accent}
	w.frame = config.App.NewWindow("Muster")
	w.stage = widgets.NewStage(w.frame.Canvas(), w.post)
	w.frame.SetPadded(false)
	w.frame.SetMaster()
	w.frame.SetOnClosed(func() { w.closed.Store(true) })
	config.App.Lifecycle().SetOnStopped(func() { w.closed.Store(true) })
	w.applyLook()
	// In both weights, so that the fonts load meanwhile.
	w.frame.SetContent(widgets.Row(6, []float32{1, 0, 0, 1}, widgets.Gap(),
		widgets.NewText("Muster", widgets.Style{Bold: true}), widgets.NewText("is reading your library…", widgets.Style{}), widgets.Gap()))
	w.frame.Resize(w.storedSize())
	return w
}

func (w *Window) finishStart() {
	if w.workspace != nil {
		return
	}
	w.workspace = w.opened
	w.applyAccent(w.workspace.Get(w.settings.OpenSheet).Doc)
	w.sidebar, w.tray = newSidebar(w), newTray(w)
	w.unsaved = widgets.NewText("", widgets.Style{Bold: true, Color: theme.Paper, Fit: widgets.Wrap})
	elsewhere := w.stage.NewButton(widgets.Face{Label: "Save elsewhere…"}, w.saveElsewhere)
	w.banner = widgets.On(widgets.Look{Fill: theme.Bad}, widgets.Inset(6, 14, widgets.Row(10, []float32{1}, w.unsaved, elsewhere)))
	w.banner.Hide()
	w.panes = newPanes(w, widgets.Between(nil, w.middle, w.banner)) // below, so that it moves no field

	size := w.frame.Canvas().Size()
	w.frame.SetMainMenu(w.mainMenu())
	w.frame.SetContent(w.stage.Over(w.panes.content))
	w.frame.SetOnDropped(w.onDropped)
	w.frame.SetCloseIntercept(w.requestClose)
	w.frame.Resize(size)
	w.show(screen{id: w.settings.OpenSheet, member: w.settings.OpenMember, book: w.settings.OpenBook})
	for _, work := range w.waiting {
		work()
	}
	w.waiting = nil
}

// whenReady runs work now, or else once the library is read.
func (w *Window) whenReady(work func()) {
	if w.workspace == nil {
		w.waiting = append(w.waiting, work)
	} else {
		work()
	}
}

// Show puts the window on the screen.
func (w *Window) Show() { w.frame.Show() }
