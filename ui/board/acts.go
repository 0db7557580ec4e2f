package board

import (
	"slices"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// A command is who is to do something, and to whom.
type command struct {
	who    []*session.Member
	target *session.Member
	anchor widgets.Anchor
}

// press does what one of a game's buttons says.
func (b *Board) press(button sheets.Button, c command) {
	first := slices.IndexFunc(c.who, func(m *session.Member) bool { return m.Sheet != nil })
	if first < 0 {
		b.stage.Complain("There is nobody to do it.")
		return
	}
	c.who = slices.Concat(c.who[first:], c.who[:first])
	play := func(picked sheets.Given) {
		move := NewMove(sheets.Call{Action: button.Action, Args: button.Args.With(picked)}, button.Ask, c.target, c.who...)
		move.Anchor = c.anchor
		b.act(move)
	}
	switch {
	case button.Menu != nil:
		b.stage.Menu(c.anchor, b.offers(button.Menu, c)...)
	case button.Pick != "":
		doc := c.who[0].Facing(c.target)
		action, _ := doc.Action(button.Action) // the games' tests hold that both exist
		arg, _ := action.Arg(button.Pick)
		options := choiceFor(doc, arg, len(c.who) > 1).Options
		b.stage.Pick(c.anchor, options, func(option sheets.Option) { play(sheets.Given{arg.Key: option.Key}) })
	default:
		play(nil)
	}
}

func (b *Board) offers(buttons []sheets.Button, c command) []widgets.Offer {
	offers := make([]widgets.Offer, len(buttons))
	for i, button := range buttons {
		offers[i] = widgets.Offer{Label: button.Label, Do: func() { b.press(button, c) }}
		if button.Menu != nil || button.Pick != "" || button.Ask {
			offers[i].Label += "…"
		}
	}
	return offers
}

// pickOther asks for another member. For an attack the other side comes first,
// and nobody is a choice too.
func (b *Board) pickOther(anchor widgets.Anchor, m *session.Member, hostile bool, then func(*session.Member)) {
	var likely, unlikely []sheets.Option
	for _, other := range b.table.Members() {
		option := sheets.Option{Key: other.ID, Label: other.Name(), Detail: other.Status().Label, Tone: other.Status().Tone}
		switch {
		case other.ID == m.ID || other.Sheet == nil:
		case hostile == (other.Side() != m.Side()):
			likely = append(likely, option)
		default:
			unlikely = append(unlikely, option)
		}
	}
	if hostile {
		unlikely = append(unlikely, sheets.Option{Label: "No target"})
	}
	b.stage.Pick(anchor, append(likely, unlikely...), func(option sheets.Option) { then(b.table.Member(option.Key)) })
}

// Every game's sheets have these.
var (
	damageButton = sheets.Button{Label: "Damage", Action: "damage", Ask: true}
	healButton   = sheets.Button{Label: "Heal", Action: "heal", Ask: true}
	effectButton = sheets.Button{Label: "Add an effect", Action: "add_effect", Ask: true}
	turnButton   = sheets.Button{Label: "Pass a turn, outside a fight", Action: sheets.ActionTurn}
)

func (b *Board) memberMenu(anchor widgets.Anchor, m *session.Member) {
	remove := widgets.Offer{Label: "Remove from the session", Do: func() { b.remove(m) }}
	if m.Sheet == nil {
		b.stage.Menu(anchor, remove)
		return
	}
	board, alone := b.table.Rules().Board, command{who: []*session.Member{m}, anchor: anchor}
	offers := []widgets.Offer{{Label: "Open the sheet", Detail: m.Name(), Do: func() { b.host.OpenMember(m.ID) }}}
	toward := func(label string, button sheets.Button, hostile bool) {
		offers = append(offers, widgets.Offer{Label: label + "…", Do: func() {
			b.pickOther(anchor, m, hostile, func(target *session.Member) { b.press(button, command{alone.who, target, anchor}) })
		}})
	}
	for _, attack := range board.WeaponButtons(m.Sheet) {
		if !attack.Occasional || m.Sheet.Preview(sheets.Call{Action: attack.Action, Args: attack.Args}).Refusal == nil {
			toward("Attack: "+attack.Label, attack, true)
		}
	}
	for _, dealing := range board.Dealings {
		toward(dealing.Label, dealing, board.Aims(dealing.Action))
	}
	buttons := []sheets.Button{damageButton, healButton, effectButton}
	if len(m.Sheet.Effects()) > 0 {
		buttons = append(buttons, sheets.Button{Label: "End an effect", Action: "remove_effect", Pick: "name"})
	}
	if b.table.Round() == 0 {
		buttons = append(buttons, turnButton)
	}
	if counters := board.Counters; counters != nil && counters.Spend.Menu != nil {
		buttons = slices.Concat(counters.Spend.Menu, buttons)
	} else if counters != nil {
		buttons = slices.Insert(buttons, 0, counters.Spend)
	}
	b.stage.Menu(anchor, slices.Concat(offers, b.offers(buttons, alone), []widgets.Offer{remove})...)
}

func (b *Board) remove(who ...*session.Member) {
	b.do("Remove", session.ActionRemove, sheets.Given{"who": session.Who(who...)})
}
