package session

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// rulebooks are the games that a session can be played by.
type rulebooks struct {
	games     sheets.Games
	rulesSpec sheets.Spec
	// houseRules counts those of all the games.
	houseRules int
	byGame     map[string]*rulebook
	// noGame serves a session whose game has not been chosen.
	noGame *rulebook
}

// A rulebook is what every session of one game shares. It is worked out once.
type rulebook struct {
	game      *sheets.Game
	turnOrder turnOrder
	house     []houseRule
	// situation has no options in a game without situations.
	situation sheets.Spec
	actions   rule.Rules[*step]
	// forwarding are the keys of the actions whose further arguments are for a sheet.
	forwarding []string
	// listed are the actions as a session's document lists them.
	listed []sheets.Action
}

// A houseRule is one of a game's settings, which a session may leave blank.
type houseRule struct {
	spec sheets.Spec
	slot int // in state.house
	// sparse is set for a rule that came after the first release, whose sessions must save unchanged.
	sparse bool
}

func newRulebooks(games sheets.Games) *rulebooks {
	books := &rulebooks{
		games:     games,
		rulesSpec: sheets.Choice(KeyRules, "Game", games.Options()...),
		byGame:    make(map[string]*rulebook, len(games)),
		noGame:    &rulebook{},
	}
	deals, journeys := dealsOf(games), journeyActions(games)
	books.noGame.declareActions([]sheets.Spec{situationArg.Spec}, savesOf(games), deals, journeys)
	for _, game := range games {
		book := &rulebook{game: game, turnOrder: turnOrderOf(game.Fight)}
		for _, field := range houseFields(game) {
			book.house = append(book.house, houseRule{spec: field.Or(""), slot: books.houseRules, sparse: field.IsSparse()})
			books.houseRules++
		}
		book.situation = sheets.Choice(KeySituation, situationArg.Label, book.turnOrder.situations()...)
		var roundArgs []sheets.Spec
		if book.hasSituations() {
			roundArgs = []sheets.Spec{book.situation}
		}
		book.declareActions(roundArgs, game.Fight.Saves, deals, journeys)
		books.byGame[game.Key] = book
	}
	return books
}

func (b *rulebook) hasSituations() bool { return len(b.situation.Options) > 0 }

func houseFields(game *sheets.Game) []sheets.Field {
	return slices.DeleteFunc(game.New().Fields(), func(field sheets.Field) bool { return !strings.HasPrefix(field.Key, housePrefix) })
}

// savesOf gathers every game's, for the list of what any session can do.
func savesOf(games sheets.Games) (saves []sheets.BlastSave) {
	for _, game := range games {
		for _, save := range game.Fight.Saves {
			if !slices.ContainsFunc(saves, func(known sheets.BlastSave) bool { return known.Arg.Key == save.Arg.Key }) {
				saves = append(saves, save)
			}
		}
	}
	return saves
}

// dealsOf gathers every game's, since all sessions list the same actions. A sheet refuses one that its game lacks.
func dealsOf(games sheets.Games) (deals []sheets.Option) {
	for _, game := range games {
		for _, deal := range game.Fight.Deals {
			if !slices.ContainsFunc(deals, func(known sheets.Option) bool { return known.Key == deal.Key }) {
				deals = append(deals, deal)
			}
		}
	}
	return deals
}
