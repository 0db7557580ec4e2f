package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/ui/widgets"

	"muster/sheets/session"
	"muster/ui/board"
)

// A playersWindow is the second window. It follows one session, whatever the GM has open.
type playersWindow struct {
	frame fyne.Window
	view  *board.Players
	id    string
	table *session.Session
}

func (w *Window) openPlayers() {
	if w.table == nil {
		w.stage.Toast("Open a session first.")
		return
	}
	if w.players == nil {
		w.players = newPlayersWindow(w.config.App, w.stage, func() { w.players = nil })
		w.stage.Toast("Drag the players' view to the TV. F11 there fills the screen.")
	}
	w.players.id, w.players.table = w.shown.id, nil
	w.applyAccent(nil)
	w.middle.Refresh()
	w.refreshPlayers()
	w.players.frame.Show()
}

func newPlayersWindow(app fyne.App, stage *widgets.Stage, onClosed func()) *playersWindow {
	p := &playersWindow{frame: app.NewWindow("Players' view"), view: board.NewPlayers(stage)}
	p.frame.SetPadded(false)
	p.frame.SetContent(p.view.Content())
	p.frame.Resize(fyne.NewSize(board.PlayersWidth, board.PlayersHeight))
	p.frame.SetOnClosed(onClosed)
	listen := p.frame.Canvas().SetOnTypedKey
	if keyboard, ok := p.frame.Canvas().(desktop.Canvas); ok {
		listen = keyboard.SetOnKeyDown // which a held key does not repeat
	}
	listen(func(event *fyne.KeyEvent) {
		switch event.Name {
		case fyne.KeyF11:
			p.frame.SetFullScreen(!p.frame.FullScreen())
		case fyne.KeyEscape:
			p.frame.SetFullScreen(false)
		}
	})
	return p
}

// refreshPlayers closes the view if its session has gone.
func (w *Window) refreshPlayers() {
	p := w.players
	if p == nil {
		w.workspace.KeepLogs(w.shown.id)
		return
	}
	w.workspace.KeepLogs(w.shown.id, p.id)
	var err error
	if p.table, err = w.openTable(p.id, p.table); err != nil {
		p.frame.Close()
		return
	}
	var latest session.Notice
	for entry := range w.workspace.Latest(p.id) {
		if entry.Public != nil {
			latest = *entry.Public
			break
		}
	}
	p.view.ShowView(p.table.ForPlayers(latest))
}
