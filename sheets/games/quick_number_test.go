package games_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

// A game may give these by a short cut.
func TestTheTurnOrdersNumbersAreThoseOnTheSheet(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		if game.Wargame {
			continue
		}
		key, roller := sheets.NameOr(game.Fight.Cell, game.Fight.Tiebreak), dice.NewRoller(dice.Seeded(1))
		doc, err := game.Random(roller, nil)
		check.OK(t, err)
		if game.Fight.Roll != "" {
			doc, _, err = doc.Do(sheets.Request{Call: sheets.Call{Action: game.Fight.Roll}, Dice: roller})
			check.OK(t, err)
		}
		slowed, _, err := doc.Do(sheetstest.Request("add_effect name=Slow amount=-3 key=" + key))
		check.OK(t, err)
		for _, sheet := range []*sheets.Document{game.Blank(), doc, slowed} {
			if got, want := sheet.Number(key).Maybe(), sheet.Values().Now(key).Value.Maybe(); got != want {
				t.Errorf("%s: %s is %v, and %v on the sheet", game.Name, key, got, want)
			}
		}
	}
}
