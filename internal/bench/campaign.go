package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

// CampaignLog is how many lines the log of a Campaign has.
const CampaignLog = 100_000

// Campaign returns a Fight of 12 after 100 game nights, with 200 encounters of two or three kinds of foe.
// The kinds are, by turns, from the bestiary, the game's few numbers, and copies of 20 whole sheets.
func Campaign(b testing.TB, game *sheets.Game) []*sheets.Document {
	const nights, encounters, models = 100, 200, 20
	docs, foes := Fight(b, game, 12), Characters(b, sheets.Games{game}, 2*models)
	known := slices.Concat(docs, foes)
	get := func(id string) *sheets.Document {
		return known[slices.IndexFunc(known, func(doc *sheets.Document) bool { return doc.ID() == id })]
	}
	shelf := session.Shelf{Get: get, Find: func(id string) (*sheets.Document, error) { return get(id), nil }}
	do := func(action string, args sheets.Given) {
		table, err := session.Open(docs[0], shelf)
		check.OK(b, err)
		event, err := table.Do(sheets.Request{Call: sheets.Call{Action: action, Args: args}, Dice: dice.NewRoller(dice.Seeded(1))})
		check.OK(b, err)
		docs[0] = event.Changes[0].After
	}
	for i := range nights {
		do(session.ActionNewNight, sheets.Given{"title": fmt.Sprint("Up the river, part ", i+1)})
		do(session.ActionNote, sheets.Given{"text": prose(3)})
	}
	beasts := game.Bestiary()
	for i := range encounters {
		name := fmt.Sprint("Encounter ", i+1)
		do(session.ActionEncounter, sheets.Given{"name": name, "notes": prose(3)})
		kinds := []sheets.Given{
			{"bestiary": beasts[i%len(beasts)].Name},
			fewNumbers(game, i),
			{"file": foes[2*(i%models)+1].ID()}, // the odd ones have no portrait
		}
		for k := range 2 + i%2 {
			do(session.ActionAdd, kinds[(i+k)%len(kinds)].With(sheets.Given{"encounter": name, "count": "3"}))
		}
	}
	return docs
}

func prose(sentences int) string {
	return strings.Repeat("Two sentries watch the bridge, and a third sleeps in the hut. ", sentences)
}

func fewNumbers(game *sheets.Game, variant int) sheets.Given {
	numbers := sheets.Given{"name": fmt.Sprint("Guard of post ", variant)}
	for _, arg := range game.Board.Foe.Args {
		if arg.Required {
			numbers[arg.Key] = fmt.Sprint(2 + variant%10)
		}
	}
	return numbers
}
