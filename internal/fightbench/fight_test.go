//go:build unix

// Package fightbench times whole fights, played step by step through the
// session's exported functions. scripts/bench-fight.sh runs this same file in
// the first release, so it may use only what that release exported. The
// characters are files from that release, so that both play the same fights.
package fightbench

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/walk"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/games"
	"muster/sheets/session"
)

const (
	foeCount = 8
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
			old, err := walk.ReadSheets(all, filepath.Join("..", "walk", "testdata", game.Key))
			check.OK(b, err)
			var cpu time.Duration
			var fights, steps, pips int
			for b.Loop() {
				b.StopTimer()
				fights++
				f := newFight(b, old, uint64(fights))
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

// newFight seats the five random characters against copies of them.
func newFight(b *testing.B, old walk.OldSheets, seed uint64) *fight {
	f := &fight{b: b, library: map[string]*sheets.Document{}, dice: dice.Seeded(seed), targets: rand.New(rand.NewPCG(seed, 0))}
	f.shelf = session.Shelf{
		Get:  func(id string) *sheets.Document { return f.library[id] },
		Find: func(id string) (*sheets.Document, error) { return f.library[id], nil },
	}
	var err error
	f.session, err = session.Open(old[walk.BlankSession][0], f.shelf)
	check.OK(b, err)
	if f.session.Rules().Key == "be67" {
		f.dice = noNaturals{f.dice}
	}
	party := old[walk.Random]
	for _, sheet := range party {
		f.library[sheet.ID()] = sheet
		f.do(session.ActionAdd, sheets.Given{"file": sheet.ID()})
	}
	for range foeCount {
		model := party[f.targets.IntN(len(party))]
		f.do(session.ActionAdd, sheets.Given{"side": string(sheets.Foes), "file": model.ID(), "name": "Foe"})
	}
	f.steps, f.pips = 0, 0
	return f
}

// noNaturals turns a d20's 1 into a 2, and its 20 into a 19: in the first release, be67's did not always miss and hit.
type noNaturals struct{ dice.Source }

func (d noNaturals) Faces(throw dice.Throw) ([]int, error) {
	faces, err := d.Source.Faces(throw)
	for i, face := range faces {
		if throw.Sides[i] == 20 {
			faces[i] = min(max(face, 2), 19)
		}
	}
	return faces, err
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
