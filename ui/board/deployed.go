package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// The deployedNotes are the GM's notes on the encounter whose foes are at the table.
type deployedNotes struct {
	*Board
	content       *fyne.Container
	heading, text *widgets.Text
}

func newDeployedNotes(b *Board) *deployedNotes {
	n := &deployedNotes{Board: b, heading: widgets.NewText("", widgets.Heading), text: widgets.NewText("", widgets.Paragraph)}
	n.content = widgets.Column(4, n.heading, n.text)
	return n
}

func (n *deployedNotes) update() {
	encounter := n.encounterInPlay()
	notes := strings.TrimSpace(encounter.Notes)
	widgets.SetVisible(n.content, notes != "")
	if notes != "" {
		n.heading.Set(strings.ToUpper(encounter.Title()))
		n.text.Set(notes)
	}
}

// encounterInPlay is the deployed encounter that the newest foes came from, or the zero Encounter if none of them came from one.
// A seat does not record that, so foes are known by name. Between encounters with the same foes, the one last deployed here wins.
func (b *Board) encounterInPlay() session.Encounter {
	deployed := slices.DeleteFunc(b.table.Encounters(), func(e session.Encounter) bool { return e.Deployed == 0 })
	if len(deployed) == 0 {
		return session.Encounter{}
	}
	for _, foe := range slices.Backward(b.table.On(sheets.Foes)) {
		var found session.Encounter
		for _, encounter := range deployed {
			if hasFoeCalled(encounter, foe.Name()) && (found.ID == "" || found.ID != b.lastDeployed) {
				found = encounter
			}
		}
		if found.ID != "" {
			return found
		}
	}
	return session.Encounter{}
}

// hasFoeCalled reports whether deploying an encounter could seat a foe with a name, such as "Ghoul 4".
func hasFoeCalled(encounter session.Encounter, name string) bool {
	kind := strings.TrimSpace(strings.TrimRight(name, "0123456789"))
	return slices.ContainsFunc(encounter.Foes, func(group session.FoeGroup) bool { return group.Name == kind || group.Name == name })
}

// situations are the ways that a fight can start. That of the encounter in play comes first.
func (b *Board) situations() []sheets.Option {
	options, encounter := b.own(session.KeySituation).Options, b.encounterInPlay()
	at := slices.IndexFunc(options, func(option sheets.Option) bool { return option.Key == encounter.Situation })
	if at < 0 {
		return options
	}
	prepared := options[at]
	prepared.Detail = sheets.Listed("as prepared", prepared.Detail)
	return slices.Concat([]sheets.Option{prepared}, options[:at], options[at+1:])
}
