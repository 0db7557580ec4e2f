package games_test

import (
	"slices"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

func TestABoardAndAFightNameOnlyWhatExists(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		board, fight := doc.Game().Board, doc.Game().Fight
		keys := slices.Concat(board.Facts, board.Flags, []string{fight.Cell, fight.Tiebreak, board.Gauges[0].Now, board.Gauges[0].Max})
		for _, key := range keys {
			if _, found := doc.Values().Lookup(key); !found && key != "" {
				t.Errorf("there is no cell %s", key)
			}
		}
		buttons := slices.Concat(board.Attacks, board.Turn.Buttons, board.Dealings, board.Everyone)
		common := []string{fight.Roll, fight.Start, fight.End, board.Foe.Action, sheets.ActionTurn, "damage", "heal"}
		for _, action := range slices.Concat(board.Aimed, common) {
			buttons = append(buttons, sheets.Button{Action: action})
		}
		for i := 0; i < len(buttons); i++ {
			if buttons = append(buttons, buttons[i].Menu...); buttons[i].Action != "" {
				checkButton(t, doc.Facing(doc), buttons[i])
			}
		}
	})
}

func TestEachSampleSessionSeatsSamplesAndFoes(t *testing.T) {
	games := sheetstest.Games(t)
	for _, game := range games {
		doc, err := session.Sample(games, game)
		check.OK(t, err)
		samples, err := game.Samples()
		check.OK(t, err)
		table, err := session.Open(doc, session.Shelf{Get: func(id string) *sheets.Document {
			return samples[slices.IndexFunc(samples, func(sample *sheets.Document) bool { return sample.ID() == id })]
		}})
		check.OK(t, err)
		if table.Rules().Key != game.Key || len(table.PartySheets()) < 2 || len(table.On(sheets.Foes)) < 2 {
			t.Errorf("%s has a party of %d and %d foes", doc.Title(), len(table.PartySheets()), len(table.On(sheets.Foes)))
		}
	}
}
