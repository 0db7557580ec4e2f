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
	content   fyne.CanvasObject
	label     *widgets.Text
	forPicked []fyne.CanvasObject // shown while any card is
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
		offers = slices.Concat(g.jointOffers(anchor), offers, b.stateOffers(anchor, g.chosen()))
		if len(b.picked) > 0 {
			offers = append(offers, widgets.Offer{Label: "Remove from the session", Do: func() { b.remove(g.chosen()...) }})
		}
		b.stage.Menu(anchor, offers...)
	})
	conditions := func(anchor widgets.Anchor) { b.conditionMenu(anchor, g.chosen()) }
	g.forPicked = []fyne.CanvasObject{
		b.menuButton(widgets.Face{Label: "Condition", After: theme.MenuIcon}, conditions),
		b.menuButton(widgets.Face{Label: "Blast…", Tip: "A shell, a mine or a trap catches them all."}, b.blast),
		b.stage.NewButton(widgets.Face{Label: "Select none", Emphasis: widgets.Quiet}, b.pickNone),
	}
	controls = append(append(controls, more), g.forPicked...)
	g.content = widgets.Column(0, widgets.Rule(), widgets.Inset(5, 10, widgets.Flow(5, controls...)))
	return g
}

func (g *groupBar) chosen() []*session.Member {
	if len(g.picked) == 0 {
		return g.table.On(sheets.Party)
	}
	return g.pickedMembers()
}

// jointOffers are the attacks that the first one picked can lead, with the others of that side, on the rest.
func (g *groupBar) jointOffers(anchor widgets.Anchor) (offers []widgets.Offer) {
	picked := withSheets(g.pickedMembers())
	if len(picked) == 0 {
		return nil
	}
	leader := picked[0]
	a := g.pickedAim(leader)
	for _, attack := range g.table.Rules().Board.WeaponButtons(leader.Sheet) {
		if len(a.actors(leader, callOf(attack))) > 1 && isPossible(leader, attack, a.targets) {
			attack.Label = "Together: " + attack.Label
			offers = append(offers, g.toward(anchor, leader, attack))
		}
	}
	return offers
}

func (g *groupBar) update() {
	for _, control := range g.forPicked {
		widgets.SetVisible(control, len(g.picked) > 0)
	}
	if len(g.picked) > 0 {
		g.label.Set(strconv.Itoa(len(g.picked)) + " selected:")
	} else {
		g.label.Set("Whole " + g.table.Rules().Party + ":")
	}
}
