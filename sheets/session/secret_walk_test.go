package session_test

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

// marker is in every name and note that the players must never see.
const marker = "Zqx"

// A secretWalk is a session that is played at random, with the logs that the library would keep of it.
type secretWalk struct {
	*table
	dice     ownDice
	log      []library.LogEntry
	ownParts []library.LogEntry // of the latest step, for the party's logs
}

// ownDice give each thrower dice that nobody else's rolls disturb, so that twin sessions roll alike.
type ownDice struct {
	seed uint64
	of   map[string]dice.Source
}

func newOwnDice(seed uint64) ownDice { return ownDice{seed, map[string]dice.Source{}} }

func (d ownDice) Faces(throw dice.Throw) ([]int, error) {
	if d.of[throw.Who] == nil {
		hash := fnv.New64()
		hash.Write(fmt.Append(nil, d.seed, throw.Who))
		d.of[throw.Who] = dice.Seeded(hash.Sum64())
	}
	return d.of[throw.Who].Faces(throw)
}

// try reports whether the call was allowed.
func (w *secretWalk) try(call sheets.Call) bool {
	event, err := w.Do(sheets.Request{Call: call, Dice: dice.NewRoller(w.dice)})
	if err != nil {
		w.t.Logf("%v: %v", call, err)
		return false
	}
	step := library.Played(event)
	w.log, w.ownParts = append(w.log, step.Entry), slices.Collect(maps.Values(step.Parts))
	for _, change := range event.Changes[1:] {
		w.library[change.After.ID()] = change.After
	}
	w.Session, err = w.Reopen(event.Changes[0].After, library.ShelfOf(func(id string) library.State {
		return library.State{Doc: w.library[id]}
	}))
	check.OK(w.t, err)
	return true
}

func (w *secretWalk) must(lines ...string) {
	w.t.Helper()
	for _, line := range lines {
		if !w.try(sheetstest.Request(line).Call) {
			w.t.Fatalf("%s was refused", line)
		}
	}
}

func newSecretWalk(t *testing.T, game *sheets.Game, seed uint64) *secretWalk {
	w := &secretWalk{table: sit(t, game.Key), dice: newOwnDice(seed)}
	for i, name := range []string{"Al", "Bo", "Cy"} {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(10*seed+uint64(i))), []sheets.Edit{{Key: sheets.KeyName, Text: name}})
		check.OK(t, err)
		w.library[doc.ID()] = doc
		w.must("add file=" + doc.ID())
	}
	w.must("add side=foes random=true name=Grunt count=2")
	return w
}

func (w *secretWalk) addUnseen() {
	w.must(
		"add side=foes random=true name=ZqxLurker count=2 hidden=true alias=Grunt",
		"add side=foes random=true name=ZqxLate arrives=500",
		"encounter name=ZqxAmbush notes=ZqxPlan",
		"add side=foes random=true name=ZqxWaiting encounter=ZqxAmbush",
		"handout name=ZqxLetter text=ZqxWords",
	)
}

func (w *secretWalk) view() session.PlayersView {
	newestFirst := slices.Clone(w.log)
	slices.Reverse(newestFirst)
	return library.ViewForPlayers(w.Session, slices.Values(newestFirst), library.Settings{})
}

func (w *secretWalk) asJSON(shown ...any) string {
	data, err := json.Marshal(shown)
	check.OK(w.t, err)
	return string(data)
}

// attackBy is one of a member's attacks, on one or two of the others.
func attackBy(m *session.Member, others []*session.Member, random *rand.Rand) sheets.Call {
	buttons := m.Sheet.Game().Board.WeaponButtons(m.Sheet)
	if len(buttons) == 0 {
		return sheets.Call{Action: session.ActionNext}
	}
	button := buttons[random.IntN(len(buttons))]
	on := others[random.IntN(len(others))].Name()
	if m.Sheet.Spreads(button.Action) && random.IntN(2) == 0 {
		on += "," + others[random.IntN(len(others))].Name()
	}
	return sheets.Call{Action: session.ActionAct, Args: button.Args.With(sheets.Given{"who": m.Name(), "action": button.Action, "on": on})}
}

func (w *secretWalk) anyMove(random *rand.Rand) sheets.Call {
	members := w.Members()
	m := members[random.IntN(len(members))]
	lines := []string{
		"next", "next", "next", "auto", "apply", "take_cue cue=1", "note text=ZqxNote", "wait minutes=1",
		"blast on=all damage=1d2", "act who=all action=heal amount=5", "act who=foes action=damage amount=1d4",
		"act who=" + m.ID + " action=add_condition name=Marked rounds=2",
	}
	everyone := w.Rules().Board.Everyone
	switch pick := random.IntN(2*len(lines) + 3); {
	case pick < len(lines):
		return sheetstest.Request(lines[pick]).Call
	case pick < len(lines)+3:
		button := everyone[random.IntN(len(everyone))]
		if len(button.Menu) > 0 {
			button = button.Menu[random.IntN(len(button.Menu))]
		}
		return sheets.Call{Action: session.ActionAct, Args: button.Args.With(sheets.Given{"who": "all", "action": button.Action})}
	}
	attack := attackBy(m, members, random)
	if attack.Action == session.ActionAct && random.IntN(3) == 0 {
		attack.Args["apply"] = "false"
	}
	return attack
}

func eachRolePlayingGame(t *testing.T, walk func(t *testing.T, game *sheets.Game, seed uint64)) {
	for _, game := range sheetstest.Games(t) {
		for seed := range uint64(2) {
			if !game.Wargame {
				t.Run(fmt.Sprint(game.Key, "/", seed), func(t *testing.T) { walk(t, game, seed) })
			}
		}
	}
}

func TestNoSecretReachesThePlayers(t *testing.T) {
	unseenAttacks, aliasedRolls := 0, 0
	eachRolePlayingGame(t, func(t *testing.T, game *sheets.Game, seed uint64) {
		w, random := newSecretWalk(t, game, seed), rand.New(rand.NewPCG(seed, 1))
		w.addUnseen()
		w.must("add side=foes random=true name=ZqxSpy count=2 alias=Farmer", "add side=foes random=true name=ZqxAid alias=Boy arrives=2")
		w.set("notes=ZqxNotes gm_notes=ZqxOwn members.1.gm_notes=ZqxAl members.4.notes=ZqxGrunt")
		if len(w.Members()[5].Sheet.OptionsFor(sheets.WeaponArg)) > 0 {
			w.set("members.6.weapons.1.name=ZqxFang")
		}
		w.must("round")
		for range 80 {
			call := w.anyMove(random)
			if !w.try(call) {
				continue
			}
			view := w.view()
			shown := export.PlayersText(view) + w.asJSON(view, library.PlayersLog(w.log[len(w.log)-1:]), w.ownParts)
			for _, m := range view.Party {
				shown += w.asJSON(m.Sheet.Values())
			}
			if at := strings.Index(strings.ToLower(shown), strings.ToLower(marker)); at >= 0 {
				t.Fatalf("after %v the players can see: %s", call, shown[max(0, at-200):min(len(shown), at+200)])
			}
		}
		check.Text(t, w.asJSON(w.log), marker)
		for _, entry := range library.PlayersLog(w.log) {
			unseenAttacks += strings.Count(entry.Title, "Someone unseen on ")
			aliasedRolls += strings.Count(entry.Title, " on Farmer")
		}
	})
	if unseenAttacks == 0 || aliasedRolls == 0 {
		t.Errorf("the players saw %d unseen attacks and %d on an alias, so the walks prove little", unseenAttacks, aliasedRolls)
	}
}

func TestThePlayersViewIsThatOfATwinWithoutTheUnseen(t *testing.T) {
	eachRolePlayingGame(t, func(t *testing.T, game *sheets.Game, seed uint64) {
		twin, w, random := newSecretWalk(t, game, seed), newSecretWalk(t, game, seed), rand.New(rand.NewPCG(seed, 2))
		w.addUnseen()
		for range 50 {
			call := sheets.Call{Action: session.ActionNext}
			if acting := twin.Acting(); acting != nil && random.IntN(2) == 0 {
				call = attackBy(acting, twin.Members(), random)
			}
			twin.log, w.log = nil, nil
			if twin.try(call) != w.try(call) {
				t.Fatalf("only one of the twins allows %v", call)
			}
			for w.Acting() != nil && !w.Acting().IsSeen() && twin.Acting() != nil {
				w.must("next")
			}
			got, want := w.view(), twin.view()
			if call.Action == session.ActionNext { // what bleeds on the way may be told in several steps
				got.Latest, want.Latest = session.Notice{}, session.Notice{}
			}
			if twin.Acting() != nil && w.asJSON(got) != w.asJSON(want) {
				t.Fatalf("after %v the players see\n%s\nwant\n%s", call, w.asJSON(got), w.asJSON(want))
			}
		}
	})
}
