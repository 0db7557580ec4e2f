package board

import (
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// secretOffers hide, reveal, rename and delay the foes among some members.
func (b *Board) secretOffers(anchor widgets.Anchor, who []*session.Member) (offers []widgets.Offer) {
	foes := slices.DeleteFunc(slices.Clone(who), func(m *session.Member) bool { return m.Side() != sheets.Foes })
	if len(foes) == 0 {
		return nil
	}
	given := sheets.Given{"who": session.Who(foes...)}
	offer := func(label, also string, do func()) {
		offers = append(offers, widgets.Offer{Label: label, Detail: describe(foes), Also: also, Do: do})
	}
	if slices.ContainsFunc(foes, (*session.Member).IsHidden) {
		offer("Reveal to the players", "show hidden", func() { b.do("Reveal", session.ActionReveal, given) })
	}
	if slices.ContainsFunc(foes, func(m *session.Member) bool { return !m.IsHidden() }) {
		offer("Hide from the players", "secret", func() { b.do("Hide", session.ActionHide, given) })
	}
	offer("Give an alias…", "rename disguise", func() { b.askSecret(anchor, foes, session.ActionAlias, foes[0].Alias()) })
	offer("Arrive in a later round…", "delay reinforcements", func() {
		round := max(foes[0].Arrives(), b.table.Round()+1, 2)
		b.askSecret(anchor, foes, session.ActionDelay, strconv.Itoa(round))
	})
	if slices.ContainsFunc(foes, func(m *session.Member) bool { return !b.table.HasArrived(m) }) {
		offer("Arrive now", "bring in", func() { b.do("Arrive now", session.ActionDelay, given.With(sheets.Given{"arrives": "0"})) })
	}
	return offers
}

// askSecret asks for the argument that an action takes besides whom it is for.
func (b *Board) askSecret(anchor widgets.Anchor, foes []*session.Member, key, start string) {
	action, _ := b.table.Action(key) // every session has it
	arg := action.Args[len(action.Args)-1]
	set := func(given sheets.Given) error {
		args := given.With(sheets.Given{"who": session.Who(foes...)})
		return b.host.Try(Move{Title: action.Label, Call: sheets.Call{Action: key, Args: args}})
	}
	b.stage.Ask(anchor, widgets.Prompt{
		Title:   action.Label + ": " + describe(foes),
		Message: action.Help,
		Ask:     []sheets.Spec{arg},
		Start:   sheets.Given{arg.Key: start},
		Answers: []widgets.Answer{{Label: "Set", Do: set}},
	})
}

// foesSecretOffers are for the ticked foes, or else for them all.
func (b *Board) foesSecretOffers() []widgets.Offer {
	if offers := b.secretOffers(widgets.Anchor{}, b.pickedMembers()); offers != nil {
		return offers
	}
	return b.secretOffers(widgets.Anchor{}, b.table.Members())
}

// A secretLine is on a foe's card while something is kept from the players. A click on it changes that.
type secretLine struct {
	*widgets.Target
	words *widgets.Text
}

func (c *card) newSecretLine() secretLine {
	words := widgets.NewText("", widgets.Style{Size: 10.5, Bold: true, Fit: widgets.Wrap})
	row := widgets.Row(4, []float32{0, 1}, smallIcon(theme.HiddenIcon), words)
	line := secretLine{c.stage.NewTarget(widgets.Look{Fill: theme.Tint, Radius: 4}, widgets.Inset(1, 4, row)), words}
	line.SetTip("What the players do not know. Click to change it.")
	line.OnPress = func() {
		anchor := widgets.Under(line.Target)
		c.stage.Menu(anchor, c.secretOffers(anchor, c.withPicked(&c.memberView))...)
	}
	return line
}

func (l secretLine) show(secret string) {
	l.words.Set(secret)
	widgets.SetVisible(l.Target, secret != "")
}
