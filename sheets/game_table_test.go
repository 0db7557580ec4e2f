package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

func TestDiceInATablesResultAreRolled(t *testing.T) {
	for _, example := range []struct {
		item, want string
		faces      []int
	}{
		{"2d6 VC", "7 VC", []int{1, 3, 4}},
		{"d4+1 guards with 1d6x10 rounds", "3 guards with 50 rounds", []int{1, 2, 5}},
		{"A D7 bulldozer of the 2d Battalion", "A D7 bulldozer of the 2d Battalion", []int{1}},
	} {
		game := &sheets.Game{Name: "Test", House: new(sheets.House)}
		game.Tables = []dice.Table{{Key: "met", Label: "Met", Sides: 2, Rows: []dice.Row{{From: 1, To: 2, Item: example.item}}}}
		outcome, err := game.RollTable(sheetstest.Request("met", example.faces...))
		check.OK(t, err)
		if got := outcome.Result.Get("item").Text; got != example.want || len(outcome.Dice) != len(example.faces) {
			t.Errorf("%s gives %q with the dice %v, want %q", example.item, got, outcome.Dice, example.want)
		}
	}
}
