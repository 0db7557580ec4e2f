package session_test

import (
	"maps"
	"slices"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/internal/tactics"
	"muster/sheets/session"
)

// randomLineUp seats three random characters against four more, with effects that run out and a modifier that follows a number.
func randomLineUp(t *testing.T, game *sheets.Game, seed uint64) *table {
	tb, source := sit(t, game.Key), dice.Seeded(seed)
	for i := range 7 {
		doc, err := game.Random(dice.NewRoller(source), nil)
		check.OK(t, err)
		if i == 0 {
			rows := sheets.Table{List: sheets.KeyGear}.Source(doc).Len()
			doc, err = doc.Set(
				sheets.Edit{Key: sheets.CellKey(sheets.KeyGear, rows, sheets.KeyName), Text: "Charm"},
				sheets.Edit{Key: sheets.CellKey(sheets.KeyGear, rows, sheets.KeyModifiers), Text: "attack+@" + game.Board.Gauges[0].Now},
			)
			check.OK(t, err)
		}
		tb.library[doc.ID()] = doc
		side := sheets.Party
		if i >= 3 {
			side = sheets.Foes
		}
		tb.do("add side=" + string(side) + " file=" + doc.ID())
	}
	return tb.do("act who=2,5 action=add_condition name=Shaken rounds=2")
}

func TestAForecastsFightEndsAsItDoesStepByStep(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		if game.Wargame {
			continue
		}
		t.Run(game.Key, func(t *testing.T) {
			for seed := range uint64(2) {
				tb := randomLineUp(t, game, seed)
				forecaster := tb.forecaster(session.ForecastRequest{Fights: 3, Seed: seed, Tactics: session.TacticsFocus})
				check.OK(t, forecaster.PlayFights(t.Context(), func(fight session.PlayedFight) {
					byHand := &handPlayer{t: t, Session: tb.Session, library: maps.Clone(tb.library), dice: fight.Dice}
					byHand.play()
					byHand.endsAs(fight)
				}))
			}
		})
	}
}

// A handPlayer is a GM who plays both sides through the exported functions, each picking on the weakest.
type handPlayer struct {
	*session.Session
	t       *testing.T
	library map[string]*sheets.Document
	dice    dice.Source
	rounds  int
}

func (p *handPlayer) keep(played session.Played, err error) {
	p.t.Helper()
	check.OK(p.t, err)
	for _, change := range played.Changes[1:] {
		p.library[change.After.ID()] = change.After
	}
	p.Session, err = p.Reopen(played.Changes[0].After, session.Shelf{Get: func(id string) *sheets.Document { return p.library[id] }})
	check.OK(p.t, err)
}

func (p *handPlayer) request(call sheets.Call) sheets.Request {
	return sheets.Request{Call: call, Dice: dice.NewRoller(p.dice)}
}

func (p *handPlayer) standing(side sheets.Side) []*session.Member {
	return slices.DeleteFunc(p.On(side), func(m *session.Member) bool { return m.CanAct() != nil })
}

func (p *handPlayer) goesOn() bool {
	return len(p.standing(sheets.Party)) > 0 && len(p.standing(sheets.Foes)) > 0 && p.Round() <= session.ForecastRounds
}

func (p *handPlayer) play() {
	p.keep(p.Play(p.request(sheets.Call{Action: session.ActionRound})))
	for p.goesOn() {
		p.rounds = p.Round()
		p.playTurn()
		if p.goesOn() {
			p.keep(p.Play(p.request(sheets.Call{Action: session.ActionNext})))
		}
	}
}

func fighter(m *session.Member) tactics.Fighter {
	content, _ := sheets.Content[tactics.Fighter](m.Sheet)
	return content
}

func (p *handPlayer) playTurn() {
	turn, targetID := tactics.Turn{Declaring: p.Declaring()}, ""
	if intent, declared := p.Intent(p.Acting()); declared {
		targetID = intent.Target.ID
	}
	for p.goesOn() {
		m := p.Acting()
		enemies := p.standing(map[sheets.Side]sheets.Side{sheets.Party: sheets.Foes, sheets.Foes: sheets.Party}[m.Side()])
		slices.SortStableFunc(enemies, func(a, b *session.Member) int { return fighter(a).Health() - fighter(b).Health() })
		if kept := p.Member(targetID); slices.Contains(enemies, kept) {
			enemies = []*session.Member{kept}
		}
		i := slices.IndexFunc(enemies, func(enemy *session.Member) bool {
			_, found := turn.Best(fighter(m), fighter(enemy))
			return found
		})
		if i < 0 {
			return
		}
		best, _ := turn.Best(fighter(m), fighter(enemies[i]))
		targetID, turn.Made = enemies[i].ID, append(turn.Made, best)
		p.keep(p.Act(session.Request{Request: p.request(turn.Call(best)), Who: []string{m.ID}, Targets: []string{targetID}}))
		if best.IsReload() {
			return
		}
	}
}

func (p *handPlayer) endsAs(fight session.PlayedFight) {
	p.t.Helper()
	partyWon := len(p.standing(sheets.Foes)) == 0 && len(p.standing(sheets.Party)) > 0
	if p.rounds != fight.Rounds || partyWon != (fight.Winner == sheets.Party) {
		p.t.Errorf("%q won in %d rounds; by hand it took %d, and the party won: %t", fight.Winner, fight.Rounds, p.rounds, partyWon)
	}
	for i, m := range p.Members() {
		for _, cell := range m.Sheet.Values().All() {
			if got := fight.Sheets[i].Values().Get(cell.Key).Value.String(); got != cell.Value.String() {
				p.t.Errorf("%s ends with %s = %s in the forecast, and %s by hand", m.Name(), cell.Key, got, cell.Value)
			}
		}
	}
}
