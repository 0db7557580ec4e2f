package board

import (
	"fyne.io/fyne/v2"

	"muster/ui/theme"
	"muster/ui/widgets"
)

// The tabs switch the board between play and preparation. Their titles are in the header, where they cost the table no height.
type tabs struct {
	*Board
	titles fyne.CanvasObject
	body   *fyne.Container

	tableTitle, prepareTitle tabTitle
	tableContent             fyne.CanvasObject
	prepare                  *prepareTab // nil until it is first shown
	preparing                bool
}

func newTabs(b *Board, tableContent fyne.CanvasObject) *tabs {
	t := &tabs{Board: b, tableContent: tableContent, body: widgets.Stack(tableContent)}
	t.tableTitle = newTabTitle(b.stage, "Table", t.showTable)
	t.prepareTitle = newTabTitle(b.stage, "Prepare", t.showPrepare)
	both := widgets.FullRow(0, nil, t.tableTitle.Target, t.prepareTitle.Target)
	t.titles = widgets.On(widgets.Look{Fill: theme.Tint, Radius: 6}, both)
	t.tableTitle.setChosen(true)
	return t
}

// NextTab goes from the table to what is prepared, through its sections, and back.
func (b *Board) NextTab() {
	switch t := b.tabs; {
	case !t.preparing:
		b.showSection(encountersSection)
	case t.prepare.isOnLast():
		t.showTable()
	default:
		t.prepare.strip.Next()
	}
}

func (t *tabs) showTable() {
	if t.preparing {
		t.preparing = false
		t.swap(t.prepare.content, t.tableContent, t.tableTitle)
	}
}

func (t *tabs) showPrepare() {
	if t.preparing {
		return
	}
	if t.prepare == nil {
		t.prepare = newPrepareTab(t.Board)
		widgets.Replace(t.body, t.tableContent, t.prepare.content)
	}
	t.preparing = true
	t.prepare.update()
	t.swap(t.tableContent, t.prepare.content, t.prepareTitle)
}

func (t *tabs) swap(leaving, coming fyne.CanvasObject, title tabTitle) {
	if t.stage.HasFocus(leaving) { // or else the keys would go on into a field that cannot be seen
		t.stage.Focus(title.Target)
	}
	t.tableTitle.setChosen(!t.preparing)
	t.prepareTitle.setChosen(t.preparing)
	widgets.SetVisible(leaving, false)
	widgets.SetVisible(coming, true)
	t.forecasts.lookSoon()
	t.stage.Relayout()
}

// update leaves the Prepare tab alone while it is hidden, so that it costs a step at the table nothing.
func (t *tabs) update() {
	if t.preparing {
		t.prepare.update()
	}
}

// A tabTitle is one half of the switch between the tabs.
type tabTitle struct {
	*widgets.Target
	label *widgets.Text
}

func newTabTitle(stage *widgets.Stage, title string, onPress func()) tabTitle {
	label := widgets.NewText(title, widgets.Style{Bold: true, Color: theme.Muted})
	target := stage.NewTarget(widgets.Look{Radius: 6}, widgets.Sized(0, widgets.ControlHeight, widgets.Inset(0, 9, label)))
	target.OnPress = onPress
	return tabTitle{Target: target, label: label}
}

func (t tabTitle) setChosen(chosen bool) {
	look, ink := widgets.Look{Radius: 6}, theme.Muted
	if chosen {
		look, ink = widgets.Look{Fill: theme.Card, Stroke: theme.Accent, Radius: 6}, theme.Ink
	}
	t.SetLook(look)
	t.label.SetColor(ink)
}
