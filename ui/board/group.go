package board

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The groupBar acts for the selected members, or for the party if none is.
type groupBar struct {
	*Board
	content fyne.CanvasObject
	label   *widgets.Text
	clear   fyne.CanvasObject
}

func newGroupBar(b *Board) *groupBar {
	const mostButtons = 3 // of the game's own; the rest are in a menu
	g := &groupBar{Board: b, label: widgets.NewText("", widgets.Style{Bold: true})}
	everyone := b.table.Rules().Board.Everyone
	shown := min(mostButtons, len(everyone))
	controls := []fyne.CanvasObject{g.label}
	for _, button := range slices.Concat(everyone[:shown], []sheets.Button{damageButton, healButton}) {
		face := widgets.Face{Label: button.Label}
		if button.Menu != nil || button.Pick != "" {
			face.After = theme.MenuIcon
		}
		press := func(anchor widgets.Anchor) { b.press(button, command{who: g.chosen(), anchor: anchor}) }
		controls = append(controls, b.menuButton(face, press))
	}
	more := b.menuButton(widgets.Face{Label: "Other", After: theme.MenuIcon}, func(anchor widgets.Anchor) {
		offers := b.offers(slices.Concat(everyone[shown:], []sheets.Button{effectButton}), command{who: g.chosen(), anchor: anchor})
		if len(b.selected) > 0 {
			offers = append(offers, widgets.Offer{Label: "Remove from the session", Do: func() { b.remove(g.chosen()...) }})
		}
		b.stage.Menu(anchor, offers...)
	})
	g.clear = b.stage.NewButton(widgets.Face{Label: "Select none", Emphasis: widgets.Quiet}, func() {
		clear(b.selected)
		b.refresh()
	})
	g.content = widgets.Column(0, widgets.Rule(), widgets.Inset(5, 10, widgets.Flow(5, append(controls, more, g.clear)...)))
	return g
}

func (g *groupBar) chosen() []*session.Member {
	if len(g.selected) == 0 {
		return g.table.On(sheets.Party)
	}
	return slices.DeleteFunc(slices.Clone(g.table.Members()), func(m *session.Member) bool { return !g.selected[m.ID] })
}

func (g *groupBar) update() {
	widgets.SetVisible(g.clear, len(g.selected) > 0)
	if len(g.selected) > 0 {
		g.label.Set(strconv.Itoa(len(g.selected)) + " selected:")
	} else {
		g.label.Set("Whole " + g.table.Rules().Party + ":")
	}
}
