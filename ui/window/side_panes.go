package window

import (
	"fyne.io/fyne/v2"

	"muster/ui/board"
	"muster/ui/widgets"
)

// The sidePanes are the library and, while a session is open, its turn order.
// The order comes forward when a fight starts, and goes back when it ends.
type sidePanes struct {
	window     *Window
	content    fyne.CanvasObject
	tabs       *widgets.Tabs
	body       *fyne.Container
	library    fyne.CanvasObject
	fighting   *board.Board // whose fight was under way at the last look
	showsOrder bool
}

func newSidePanes(w *Window, library fyne.CanvasObject) *sidePanes {
	p := &sidePanes{window: w, library: library, body: widgets.Stack(library)}
	p.tabs = w.stage.NewTabs([]string{"Library", "Turn order"}, func(index int) { p.choose(index == 1) })
	p.content = widgets.Between(p.tabs.Content, p.body, nil)
	return p
}

func (p *sidePanes) choose(order bool) {
	p.showsOrder = order
	p.window.refresh()
}

func (p *sidePanes) refresh() {
	open := p.window.board
	var fighting *board.Board
	if open != nil && p.window.table.Round() > 0 {
		fighting = open
	}
	if fighting != p.fighting || open == nil {
		p.fighting, p.showsOrder = fighting, fighting != nil
	}
	widgets.SetVisible(p.tabs.Content, open != nil)
	index, pane := 0, p.library
	if p.showsOrder {
		index, pane = 1, open.Order()
	}
	if p.tabs.Select(index); p.body.Objects[0] != pane {
		widgets.Replace(p.body, pane)
		pane.Refresh() // it may have been away during a change of theme
	}
}
