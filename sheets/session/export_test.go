package session

import (
	"context"

	"muster/rules/dice"
	"muster/sheets"
)

// A PlayedFight is one of a forecast's, with the sheets as it left them.
type PlayedFight struct {
	Dice   dice.Source // the same again
	Winner sheets.Side
	Rounds int
	Sheets []*sheets.Document
}

// PlayFights plays them all in one arena, as a worker does, and shows each before the next.
func (f *Forecaster) PlayFights(ctx context.Context, show func(PlayedFight)) error {
	own := f.newArena()
	for number := 1; number <= f.request.Fights; number++ {
		end, err := own.play(ctx, number)
		if err != nil {
			return err
		}
		fight := PlayedFight{Dice: dice.Seeded(f.seedOf(number)), Winner: end.winner, Rounds: end.rounds}
		for _, m := range end.members {
			fight.Sheets = append(fight.Sheets, m.Sheet.Duplicate(m.Name()))
		}
		show(fight)
	}
	return nil
}
