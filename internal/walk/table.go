package walk

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// A table is a session being played, with a map for its library. It records each step.
type table struct {
	*walker
	session *session.Session
	library map[string]*sheets.Document // by id
	files   map[string]*sheets.Document // what "add" can find, by name
}

func (w *walker) newTable() *table {
	return &table{walker: w, library: map[string]*sheets.Document{}, files: map[string]*sheets.Document{}}
}

func (t *table) shelf() session.Shelf {
	library, files := t.library, t.files
	return session.Shelf{
		Get: func(id string) *sheets.Document { return library[id] },
		Find: func(name string) (*sheets.Document, error) {
			if files[name] == nil {
				return nil, fmt.Errorf("there is no file %q", name)
			}
			return files[name], nil
		},
	}
}

// open reads the session back from its file, as each command does.
func (t *table) open(doc *sheets.Document) {
	t.session = must(session.Open(must(t.kinds.Decode(must(doc.Encode()))), t.shelf()))
	t.recordSession("open", "done", new(view))
}

// do takes a step. Edits are the action "set".
func (t *table) do(action string, args sheets.Given) {
	call, seen := sheets.Call{Action: action, Args: args}, new(view)
	after, answer, _ := t.apply(seen, call)
	after.recordSession(shortCall(call), answer, seen)
	t.playOn(after, call)
}

func (t *table) playOn(after *table, call sheets.Call) {
	if !t.corrected.undoes(t.movesOf(call)...) {
		*t = *after
	}
}

// apply returns the table as a call leaves it, which is the same one if the call is refused.
func (t *table) apply(seen *view, call sheets.Call) (after *table, answer string, err error) {
	if call.Action == session.ActionAdd && call.Args["file"] == "" { // it would make a new sheet, which follows new rules
		return t, seen.verdict(errAvoided), errAvoided
	}
	var event session.Event
	answer, err = t.perform(seen, sessionAction, call, t.movesOf(call), func(request sheets.Request) (_ sheets.Outcome, err error) {
		if call.Action == actionSet {
			event, err = t.session.Set(editsOf(call)...)
		} else {
			event, err = t.session.Do(request)
		}
		return event.Outcome, err
	})
	if err != nil {
		return t, answer, err
	}
	if call.Action == session.ActionAct {
		t.noteSuccess(sheetAction, call.Args["action"])
	}
	if call.Action == session.ActionAct && call.Args["on"] != "" {
		t.noteSuccess(dealing, call.Args["action"])
	}
	after = &table{walker: t.walker, library: maps.Clone(t.library), files: t.files}
	for _, change := range event.Changes[1:] {
		after.library[change.After.ID()] = change.After
	}
	after.session = must(t.session.Reopen(event.Changes[0].After, after.shelf()))
	return after, answer, nil
}

// movesOf is what a session's call amounts to for each member whom it may concern.
func (t *table) movesOf(call sheets.Call) (moves []move) {
	named := t.numbered(call.Args["who"])
	for _, m := range t.present() {
		at := t.positionOf(m, t.numbered(call.Args["on"]))
		switch {
		case named != nil && named != m:
		case call.Action == session.ActionAct:
			moves = append(moves, move{at, sheets.Call{Action: call.Args["action"], Args: call.Args}})
		case call.Action == actionSet:
			moves = append(moves, move{at, sheets.Call{Action: actionSet, Args: under(t.session.KeyOf(m, ""), call.Args)}})
		default:
			moves = append(moves, move{at, call})
		}
	}
	return moves
}

// under returns the arguments whose keys have the prefix, without it.
func under(prefix string, args sheets.Given) sheets.Given {
	found := sheets.Given{}
	for key, text := range args {
		if rest, has := strings.CutPrefix(key, prefix); has {
			found[rest] = text
		}
	}
	return found
}

// positionOf takes a target that may be nil.
func (t *table) positionOf(m, target *session.Member) position {
	at := position{sheet: m.Sheet, session: t.session, member: m}
	if target != nil {
		at.target = target.Sheet
	}
	return at
}

// numberOf is how the walk names a member, since ids differ from run to run. It is "0" for nil.
func (t *table) numberOf(m *session.Member) string {
	return strconv.Itoa(slices.Index(t.session.Members(), m) + 1)
}

// numbered is the member with that number, or nil.
func (t *table) numbered(text string) *session.Member {
	members, n := t.session.Members(), whole(text)
	if n < 1 || n > len(members) {
		return nil
	}
	return members[n-1]
}

// shortCall puts the sheet's action first in an "act", where a fixture's short line will show it.
func shortCall(call sheets.Call) string {
	if call.Action != session.ActionAct {
		return callText(call)
	}
	args := maps.Clone(call.Args)
	delete(args, "action")
	return callText(sheets.Call{Action: call.Action + " " + call.Args["action"], Args: args})
}

func (t *table) recordSession(call, answer string, seen *view) {
	t.seeSession(seen)
	if acting := t.session.Acting(); acting != nil && acting.Sheet != nil {
		t.seeOdds(seen, t.positionOf(acting, nil))
		if opponent := t.opponentOf(acting); opponent != nil {
			t.seeOdds(seen, t.positionOf(acting, opponent))
		}
	}
	t.record(call, answer, seen)
}

func (t *table) seeSession(seen *view) {
	s := t.session
	for _, key := range append(t.words.keys(setting), "seconds", session.KeyDay, session.KeyTime) {
		seen.add(statusPart, key, s.Own(key).Value.String())
	}
	seen.add(statusPart, "round", s.Round(), "declaring", s.Declaring(), "acting", t.numberOf(s.Acting()), "hits waiting", len(s.Blows()))
	if s.BySide() {
		seen.add(statusPart, "actions left", s.ActionsLeft())
	}
	for _, m := range s.Order() {
		seen.add(statusPart, "order", t.numberOf(m))
	}
	for _, m := range s.Members() {
		seen.add(statusPart, "member", m.Name(), string(m.Side()), m.Status().Key, "initiative", m.Initiative().Known, m.Initiative().N)
		seen.add(statusPart, "done", m.Done(), "has the turn", s.HasTurn(m), "can act", m.CanAct() == nil)
		if m.Sheet != nil {
			seen.add(cellsPart, "member", t.numberOf(m))
			t.seeValues(seen, t.positionOf(m, nil))
		}
	}
}
