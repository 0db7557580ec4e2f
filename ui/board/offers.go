package board

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// Offers lists what can be done at the table, to everyone and to each member.
func (b *Board) Offers() []widgets.Offer {
	opens := func(label string, open func(widgets.Anchor)) widgets.Offer {
		return widgets.Offer{Label: label + "…", Do: func() { open(widgets.Anchor{}) }}
	}
	offers := []widgets.Offer{opens("Start a fight", b.NextTurn)}
	if b.table.Round() > 0 {
		offers = []widgets.Offer{
			{Label: "Next round", Do: func() { b.do("Next round", session.ActionRound, nil) }},
			{Label: "End the fight", Do: func() { b.do("End the fight", session.ActionEndFight, nil) }},
		}
	}
	if len(b.table.Blows()) > 0 {
		offers = slices.Insert(offers, 0, opens("Apply the damage that is waiting", b.turn.applyBlows))
	}
	offers = append(offers,
		opens("Add to the "+b.table.Rules().Party, b.addToParty), opens("Add foes", b.addFoes),
		opens("Pass time, or set the clock", b.header.clockMenu), opens("House rules", b.header.askHouseRules),
	)
	for i := range offers {
		offers[i].Detail = "session"
	}
	everyone := slices.Concat(b.table.Rules().Board.Everyone, []sheets.Button{damageButton, healButton, effectButton})
	for _, offer := range b.offers(everyone, command{who: b.group.chosen()}) {
		offer.Detail = strings.ToLower(strings.TrimSuffix(b.group.label.String(), ":"))
		offers = append(offers, offer)
	}
	for _, m := range b.table.Members() {
		offer := opens(m.Name(), func(anchor widgets.Anchor) { b.memberMenu(anchor, m) })
		offer.Detail = "attack, damage, effects"
		offers = append(offers, offer)
	}
	return offers
}
