package board

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/ui/widgets"
)

// attacks are the buttons that are aimed, with the declared attack first.
func (t *turnPanel) attacks() (buttons []*widgets.Button) {
	if t.intent.Visible() {
		buttons = append(buttons, t.intent)
	}
	for i, slot := range t.slots {
		if slot.isOffered() && t.table.Rules().Board.Aims(t.buttons[i].Action) {
			buttons = append(buttons, slot.button)
		}
	}
	return buttons
}

// offers are the panel's buttons, for the finder.
func (t *turnPanel) offers() (offers []widgets.Offer) {
	for _, button := range []*widgets.Button{t.intent, t.reply} {
		if button.Visible() {
			offers = append(offers, offerOf(button, button.Face().Label))
		}
	}
	offers = append(offers, t.slotOffers((*slot).isOffered)...)
	for i := range offers {
		offers[i].Detail = strings.TrimSpace("this turn  " + offers[i].Detail)
	}
	return offers
}

// restMenu lists the buttons that the panel has no room for.
func (t *turnPanel) restMenu(anchor widgets.Anchor) {
	t.stage.Menu(anchor, t.slotOffers(func(s *slot) bool { return s.crowdedOut && s.isOffered() })...)
}

func (t *turnPanel) slotOffers(wanted func(*slot) bool) (offers []widgets.Offer) {
	for i, slot := range t.slots {
		if !wanted(slot) {
			continue
		}
		offer := offerOf(slot.button, t.buttons[i].Label)
		if slot.crowdedOut {
			offer.Do = func() { t.strip.Press(i, widgets.Under(t.rest)) }
		}
		offers = append(offers, offer)
	}
	return offers
}

func offerOf(button *widgets.Button, label string) widgets.Offer {
	face := button.Face()
	return widgets.Offer{Label: label, Detail: face.Detail, Refusal: face.Refusal, Do: button.OnPress}
}

// shortLabel leaves out a weapon's name where an earlier button has said it: "Sten", "burst", "spray".
func shortLabel(button sheets.Button, earlier []sheets.Button) string {
	for _, plain := range slices.Backward(earlier) {
		if !plain.Occasional {
			if plain.Args[sheets.WeaponArg.Key] != button.Args[sheets.WeaponArg.Key] {
				break
			}
			return strings.TrimPrefix(button.Label, plain.Label+", ")
		}
	}
	return button.Label
}

// reserveLines settles, once in a fight, how much room the controls have. It goes by whoever has the most weapons.
func (t *turnPanel) reserveLines() {
	const perWeapon, perControl = 150, 90 // about what each takes
	if t.table.Round() == 0 {
		t.lines.expected = 0
	}
	if t.table.Round() == 0 || t.lines.expected > 0 {
		return
	}
	board, weapons := t.table.Rules().Board, 0
	controls := len(board.Turn.Inputs) + len(board.Turn.Buttons)
	if len(board.Attacks) > 0 {
		for _, m := range withSheets(t.table.Members()) {
			weapons = max(weapons, len(m.Sheet.OptionsFor(sheets.WeaponArg)))
		}
	}
	t.lines.expected = float32(aimWidth + perWeapon*weapons + perControl*controls)
	if t.table.BySide() {
		t.lines.expected += aimWidth // for the choice of a unit
	}
}

// suitedTurn is the game's turn without the buttons and inputs that suit none of a sheet's weapons, such as Reload for claws.
// The game is asked about an input as a button that only picks it.
func suitedTurn(board sheets.Board, doc *sheets.Document) sheets.Bar {
	bar, weapons := board.Turn, len(doc.OptionsFor(sheets.WeaponArg))
	if board.Suits == nil || weapons == 0 {
		return bar
	}
	suitsNone := func(button sheets.Button) bool {
		for weapon := range weapons {
			if board.Suits(doc, weapon, button) {
				return false
			}
		}
		return true
	}
	bar.Buttons = slices.DeleteFunc(slices.Clone(bar.Buttons), suitsNone)
	bar.Inputs = slices.DeleteFunc(slices.Clone(bar.Inputs), func(key string) bool { return suitsNone(sheets.Button{Pick: key}) })
	return bar
}
