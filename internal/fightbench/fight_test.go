//go:build unix

// Package fightbench times whole fights, played step by step through the
// session's exported functions. scripts/bench-fight.sh runs this same file in
// the first release, so it may use only what that release exported.
package fightbench

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"muster/internal/check"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/games"
	"muster/sheets/session"
)

const (
	partySize = 5
	foeCount  = 8
	// mostRounds is far more than a fight takes, unless nobody can hurt anybody.
	mostRounds = 200
)

// BenchmarkFight plays the fights with seeds 1 to N, so give it a count: -benchtime 10x.
// Setting a fight up is not timed. Two trees that report the same steps and pips played the same fights.
func BenchmarkFight(b *testing.B) {
	all, err := games.All()
	check.OK(b, err)
	for _, game := range all {
		if game.Wargame {
			continue
		}
		b.Run(game.Key, func(b *testing.B) {
			var cpu time.Duration
			var fights, steps, pips int
			for b.Loop() {
				b.StopTimer()
				fights++
				f := newFight(b, all, game, uint64(fights))
				b.StartTimer()
				start := cpuTime(b)
				f.play()
				cpu += cpuTime(b) - start
				steps, pips = steps+f.steps, pips+f.pips
			}
			b.ReportMetric(cpu.Seconds()*1000/float64(fights), "cpu-ms/fight")
			b.ReportMetric(float64(steps)/float64(fights), "steps/fight")
			b.ReportMetric(float64(pips), "pips")
		})
	}
}

// cpuTime is the whole process's, so that the garbage collector's work on other cores counts.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	check.OK(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// A fight is a session as a program holds one, with a map for its library.
type fight struct {
	b       *testing.B
	session *session.Session
	library map[string]*sheets.Document
	shelf   session.Shelf
	dice    dice.Source
	targets *rand.Rand
	steps   int
	pips    int // the sum of every die rolled
}

func newFight(b *testing.B, all sheets.Games, game *sheets.Game, seed uint64) *fight {
	f := &fight{b: b, library: map[string]*sheets.Document{}, dice: dice.Seeded(seed), targets: rand.New(rand.NewPCG(seed, 0))}
	f.shelf = session.Shelf{
		Get:  func(id string) *sheets.Document { return f.library[id] },
		Find: func(id string) (*sheets.Document, error) { return f.library[id], nil },
	}
	doc, err := session.New(session.Kind(all), sheets.Edit{Key: session.KeyRules, Text: game.Key})
	check.OK(b, err)
	f.session, err = session.Open(doc, f.shelf)
	check.OK(b, err)
	for range partySize {
		sheet, err := game.Random(dice.NewRoller(f.dice), nil)
		check.OK(b, err)
		f.library[sheet.ID()] = sheet
		f.do(session.ActionAdd, sheets.Given{"file": sheet.ID()})
	}
	f.do(session.ActionAdd, sheets.Given{"side": string(sheets.Foes), "random": "true", "count": strconv.Itoa(foeCount)})
	f.steps, f.pips = 0, 0
	return f
}

func (f *fight) play() {
	f.do(session.ActionRound, nil)
	for len(f.standing(sheets.Party)) > 0 && len(f.standing(sheets.Foes)) > 0 {
		if f.session.Round() > mostRounds {
			f.b.Fatalf("no side is down after %d rounds", mostRounds)
		}
		if acting := f.session.Acting(); acting != nil && !f.session.Declaring() {
			f.attack(acting)
		}
		f.do(session.ActionNext, nil)
	}
}

func (f *fight) standing(side sheets.Side) []*session.Member {
	return slices.DeleteFunc(slices.Clone(f.session.On(side)), func(m *session.Member) bool { return m.CanAct() != nil })
}

// attack uses the first weapon that can be used or reloaded. Reloading takes the turn.
func (f *fight) attack(m *session.Member) {
	enemies := f.standing(sheets.Foes)
	if m.Side() == sheets.Foes {
		enemies = f.standing(sheets.Party)
	}
	target := enemies[f.targets.IntN(len(enemies))]
	attack := f.session.Rules().Board.Attacks[0].Action
	weapons, err := m.Sheet.List("weapons")
	check.OK(f.b, err)
	for row := range weapons.Len() {
		weapon := sheets.Given{"weapon": strconv.Itoa(row + 1)}
		if m.Facing(target).Preview(sheets.Call{Action: attack, Args: weapon}).Refusal == nil {
			f.do(session.ActionAct, weapon.With(sheets.Given{"who": m.ID, "action": attack, "on": target.ID}))
			return
		}
		loaded := m.Sheet.Values().Get(sheets.CellKey("weapons", row, "loaded"))
		if loaded.Int() == 0 && m.Sheet.Preview(sheets.Call{Action: "reload", Args: weapon}).Refusal == nil {
			f.do(session.ActionAct, weapon.With(sheets.Given{"who": m.ID, "action": "reload"}))
			return
		}
	}
}

// do takes one step, saves what it changed, and opens the session again.
func (f *fight) do(action string, args sheets.Given) {
	event, err := f.session.Do(sheets.Request{Call: sheets.Call{Action: action, Args: args}, Dice: dice.NewRoller(f.dice)})
	check.OK(f.b, err)
	for _, change := range event.Changes[1:] {
		f.library[change.After.ID()] = change.After
	}
	f.session, err = f.session.Reopen(event.Changes[0].After, f.shelf)
	check.OK(f.b, err)
	f.steps++
	for _, face := range event.Dice {
		f.pips += face
	}
}
