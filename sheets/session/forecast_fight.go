package session

import (
	"context"
	"math/rand/v2"

	"muster/rules/dice"
	"muster/sheets"
)

// ForecastRounds is how many a fight is given before it counts as unfinished.
const ForecastRounds = 100

// An arena is where one worker plays its fights. Each is a single step, on sheets that are changed in place.
type arena struct {
	*Forecaster
	// start is the table with every foe seated. It is nil if it has to be made afresh, as when foes are rolled.
	start     *Session
	scratches []*sheets.Scratch // one for each member who has a sheet
	picks     *rand.PCG
	player    tactician
}

func (f *Forecaster) newArena() *arena {
	picks := rand.NewPCG(0, 0)
	return &arena{Forecaster: f, picks: picks, player: tactician{tactics: f.request.Tactics, picks: rand.New(picks)}}
}

// An ending is how a fight came out. Its members hold until the arena's next.
type ending struct {
	winner  sheets.Side // "" if there is none
	rounds  int
	members []*Member
}

// seedOf gives each fight dice of its own, so that it does not matter which worker plays it, or when.
func (f *Forecaster) seedOf(fight int) uint64 {
	return rand.NewPCG(f.request.Seed, uint64(fight)).Uint64()
}

// seated is the table with the joining foes. It reports whether any dice went into them.
func (f *Forecaster) seated(source dice.Source) (table *Session, rolled bool, err error) {
	t := f.table.beginStep(sheets.Request{Dice: dice.NewRoller(source)})
	for _, foes := range f.joining {
		if err := t.seatFoes(foes.source, foes.count, foes.secrets); err != nil {
			return nil, false, err
		}
	}
	return &t.Session, len(t.request.Dice.Rolled()) > 0, nil
}

// setUp returns the step in which a fight is played.
func (a *arena) setUp(source dice.Source) (*step, error) {
	start := a.start
	if start == nil {
		table, rolled, err := a.seated(source)
		if err != nil {
			return nil, err
		}
		start, a.scratches = table, make([]*sheets.Scratch, len(table.members))
		if !rolled {
			a.start = table
		}
	}
	t := start.beginStep(sheets.Request{Dice: dice.NewQuietRoller(source)})
	for i, m := range t.members {
		switch {
		case !m.hasSheet():
			continue
		case a.scratches[i] == nil:
			a.scratches[i] = sheets.NewScratch(m.Sheet)
		default:
			a.scratches[i].Reset()
		}
		m.Sheet = a.scratches[i].Sheet()
	}
	return t, nil
}

// begin brings in the foes who join, lands the hits that were waiting, and finds whose turn it is.
func (a *arena) begin(t *step) error {
	for _, m := range t.members[len(a.table.members):] {
		if err := t.joinFight(m); err != nil {
			return err
		}
	}
	for _, blow := range t.blows {
		if target := t.Member(blow.target); target != nil {
			if _, err := t.strike(blow.attacker, target, blow.hits); err != nil {
				return err
			}
		}
	}
	switch {
	case t.round == 0:
		return t.startRound()
	case t.acting == nil:
		return t.passTurn()
	}
	return nil
}

// play plays the fight with a number.
func (a *arena) play(ctx context.Context, fight int) (ending, error) {
	seed := a.seedOf(fight)
	a.picks.Seed(^seed, seed)
	t, err := a.setUp(dice.Seeded(seed))
	if err != nil {
		return ending{}, err
	}
	if err := a.begin(t); err != nil {
		return ending{}, err
	}
	end, firstRound := ending{rounds: 1, members: t.members}, t.round
	for !end.isDecided(t) && t.round-firstRound < ForecastRounds {
		end.rounds = t.round - firstRound + 1
		if err := a.player.playTurn(t); err != nil {
			return ending{}, err
		}
		if end.isDecided(t) {
			break
		}
		if err := a.player.endTurn(t); err != nil {
			return ending{}, err
		}
		if err := ctx.Err(); err != nil {
			return ending{}, err
		}
	}
	return end, nil
}

// isDecided notes the winner, if there is one. If neither side can act, the fight is over with none.
func (e *ending) isDecided(t *step) bool {
	party, foes := t.fightsOn(sheets.Party), t.fightsOn(sheets.Foes)
	switch {
	case party && !foes:
		e.winner = sheets.Party
	case foes && !party:
		e.winner = sheets.Foes
	}
	return !party || !foes
}
