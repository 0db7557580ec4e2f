package sidebar

import (
	"fyne.io/fyne/v2"

	"muster/ui/board"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

const (
	libraryTab = iota
	orderTab
)

// The tabs switch between the library and an open session's turn order.
// The order comes forward when a fight starts, and goes back when it ends.
type tabs struct {
	frame    screen.Frame
	content  fyne.CanvasObject
	strip    *widgets.Tabs
	body     *fyne.Container
	library  fyne.CanvasObject
	fighting *board.Board // whose fight was under way at the last update
	chosen   int
}

func newTabs(stage *widgets.Stage, frame screen.Frame, library fyne.CanvasObject) *tabs {
	t := &tabs{frame: frame, library: library, body: widgets.Stack(library)}
	t.strip = stage.NewTabs([]string{"Library", "Turn order"}, t.choose)
	t.content = widgets.Between(t.strip.Content, t.body, nil)
	return t
}

func (t *tabs) choose(tab int) {
	t.chosen = tab
	t.frame.Refresh()
}

func (t *tabs) update() {
	table, atTable := t.frame.Current().(screen.WithTable)
	var fighting *board.Board
	if atTable && table.Session().Round() > 0 {
		fighting = table.Board()
	}
	if fighting != t.fighting || !atTable {
		t.fighting = fighting
		t.chosen = libraryTab
		if fighting != nil {
			t.chosen = orderTab
		}
	}
	widgets.SetVisible(t.strip.Content, atTable)
	t.strip.Select(t.chosen)
	pane := t.library
	if t.chosen == orderTab {
		pane = table.Board().Order()
	}
	if t.body.Objects[0] != pane {
		widgets.Replace(t.body, pane)
		pane.Refresh() // it may have been away during a change of theme
	}
}
