// Package sheetstest lets a test read like a worked example.
package sheetstest

import (
	"regexp"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/games"
)

// Games returns every game.
func Games(t testing.TB) sheets.Games {
	t.Helper()
	all, err := games.All()
	check.OK(t, err)
	return all
}

// Game returns one game.
func Game(t testing.TB, key string) *sheets.Game {
	t.Helper()
	game, err := Games(t).Find(key)
	check.OK(t, err)
	return game
}

var pair = regexp.MustCompile(`([\w.]+)=(?:"([^"]*)"|(\S*))`)

// Edits reads pairs such as `st=80 name="Big Al"`.
func Edits(pairs string) []sheets.Edit {
	var edits []sheets.Edit
	for _, match := range pair.FindAllStringSubmatch(pairs, -1) {
		edits = append(edits, sheets.Edit{Key: match[1], Text: match[2] + match[3]})
	}
	return edits
}

// Call reads a call such as "damage amount=5".
func Call(line string) sheets.Call {
	action, pairs, _ := strings.Cut(line, " ")
	call := sheets.Call{Action: action, Args: sheets.Given{}}
	for _, edit := range Edits(pairs) {
		call.Args[edit.Key] = edit.Text
	}
	return call
}

// Request is a call with the dice given.
func Request(line string, faces ...int) sheets.Request {
	return sheets.Request{Call: Call(line), Dice: dice.NewRoller(&dice.Typed{Left: faces})}
}

// A Sheet is a document being played through.
type Sheet struct {
	t       testing.TB
	Doc     *sheets.Document
	Outcome sheets.Outcome // of the last action
}

// New returns a sheet of the game with the pairs set.
func New(t testing.TB, game, pairs string) *Sheet {
	t.Helper()
	return Of(t, Game(t, game), pairs)
}

// Of is New for a game that need not be listed.
func Of(t testing.TB, game *sheets.Game, pairs string) *Sheet {
	t.Helper()
	return (&Sheet{t: t, Doc: game.Blank()}).Set(pairs)
}

// Set edits the sheet.
func (s *Sheet) Set(pairs string) *Sheet {
	s.t.Helper()
	doc, err := s.Doc.Set(Edits(pairs)...)
	check.OK(s.t, err)
	s.Doc = doc
	return s
}

// Do performs an action, which must use exactly the dice given.
func (s *Sheet) Do(line string, faces ...int) *Sheet {
	s.t.Helper()
	doc, outcome, err := s.Doc.Do(Request(line, faces...))
	if err != nil {
		s.t.Fatalf("%s: %v", line, err)
	}
	if len(outcome.Dice) != len(faces) {
		s.t.Fatalf("%s rolled %v, want %v", line, outcome.Dice, faces)
	}
	s.Doc, s.Outcome = doc, outcome
	return s
}

// Refuses checks that an action is refused before any die, for a reason with the words in it.
func (s *Sheet) Refuses(line string, words ...string) *Sheet {
	s.t.Helper()
	_, _, err := s.Doc.Do(Request(line))
	check.Error(s.t, err, words...)
	return s
}

// Want checks values. A key that starts with "result." is in the last outcome.
func (s *Sheet) Want(pairs string) *Sheet {
	s.t.Helper()
	for _, want := range Edits(pairs) {
		got, found := s.lookup(want.Key)
		if !found {
			s.t.Errorf("there is no %s", want.Key)
		} else if got != want.Text {
			s.t.Errorf("%s is %q, want %q (after: %s)", want.Key, got, want.Text, s.Outcome.Text)
		}
	}
	return s
}

func (s *Sheet) lookup(key string) (string, bool) {
	for _, fact := range s.Outcome.Result {
		if "result."+fact.Key == key {
			return fact.Value.String(), true
		}
	}
	cell, found := s.Doc.Values().Lookup(key)
	return cell.Value.String(), found
}

// Warns checks that there is one warning for each of the phrases, and no other.
func (s *Sheet) Warns(phrases ...string) *Sheet {
	s.t.Helper()
	warnings := s.Doc.Warnings()
	if len(warnings) != len(phrases) {
		s.t.Errorf("the warnings are %q, want %d", warnings, len(phrases))
	}
	check.Text(s.t, strings.Join(warnings, "\n"), phrases...)
	return s
}
