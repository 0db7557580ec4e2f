package session_test

import (
	"errors"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

// A table plays a session as the commands do: each step is read back from its file.
type table struct {
	*session.Session
	t       *testing.T
	library map[string]*sheets.Document
	kinds   sheets.Games
	event   session.Event
}

// sit seats a party, each given as pairs such as "name=Al st=80".
func sit(t *testing.T, game string, party ...string) *table {
	t.Helper()
	tb := emptyTable(t, sheetstest.Games(t), game)
	for _, pairs := range party {
		tb.do("add file=" + tb.shelve(game, pairs))
	}
	return tb
}

func emptyTable(t *testing.T, games sheets.Games, game string) *table {
	t.Helper()
	tb := &table{t: t, kinds: session.AddTo(games), library: map[string]*sheets.Document{}}
	kind, err := tb.kinds.Find(session.Key)
	check.OK(t, err)
	doc, err := session.New(kind, sheets.Edit{Key: "rules", Text: game})
	check.OK(t, err)
	tb.open(doc)
	return tb
}

func (tb *table) shelve(game, pairs string) (id string) {
	doc := sheetstest.New(tb.t, game, pairs).Doc
	tb.library[doc.ID()] = doc
	return doc.ID()
}

func (tb *table) open(doc *sheets.Document) {
	tb.t.Helper()
	data, err := doc.Encode()
	check.OK(tb.t, err)
	doc, err = tb.kinds.Decode(data)
	check.OK(tb.t, err)
	get := func(id string) *sheets.Document { return tb.library[id] }
	tb.Session, err = session.Open(doc, session.Shelf{Get: get, Find: func(id string) (*sheets.Document, error) { return get(id), nil }})
	check.OK(tb.t, err)
}

func (tb *table) save(event session.Event, err error) *table {
	tb.t.Helper()
	check.OK(tb.t, err)
	for _, change := range event.Changes[1:] {
		tb.library[change.After.ID()] = change.After
	}
	tb.event = event
	tb.open(event.Changes[0].After)
	return tb
}

// do performs an action, which must use exactly the dice given.
func (tb *table) do(line string, faces ...int) *table {
	tb.t.Helper()
	tb.save(tb.Do(sheetstest.Request(line, faces...)))
	if len(tb.event.Dice) != len(faces) {
		tb.t.Fatalf("%s rolled %v, want %v", line, tb.event.Dice, faces)
	}
	return tb
}

func (tb *table) set(pairs string) *table {
	tb.t.Helper()
	return tb.save(tb.Set(sheetstest.Edits(pairs)...))
}

func (tb *table) refuses(line string, words ...string) *table {
	tb.t.Helper()
	_, err := tb.Do(sheetstest.Request(line))
	check.Error(tb.t, err, words...)
	return tb
}

// asks checks the question that the window would get.
func (tb *table) asks(line string, words ...string) *table {
	tb.t.Helper()
	request := sheetstest.Request(line)
	request.Interactive = true
	_, err := tb.Do(request)
	if _, isQuestion := errors.AsType[*sheets.Question](err); !isQuestion {
		tb.t.Fatalf("%s gave %v, want a question", line, err)
	}
	check.Error(tb.t, err, words...)
	return tb
}

func (tb *table) want(pairs string) *table {
	tb.t.Helper()
	for _, want := range sheetstest.Edits(pairs) {
		cell, found := tb.Values().Lookup(want.Key)
		if got := strings.ReplaceAll(cell.Value.String(), ", ", ","); !found || got != want.Text {
			tb.t.Errorf("%s is %q, want %q (after: %s)", want.Key, got, want.Text, tb.event.Text)
		}
	}
	return tb
}

func (tb *table) says(words ...string) *table {
	tb.t.Helper()
	check.Text(tb.t, tb.event.Text, words...)
	return tb
}

// Each has Initiative 10, PT 32 and SR 65.
const (
	al  = "name=Al st=80 al=50 ag=60 mo=50 alignment=malignant weapons.1.name=M16 weapons.1.target=60 weapons.1.damage=2d10"
	bo  = "name=Bo st=80 al=50 ag=70 mo=50 alignment=righteous"
	cy  = "name=Cy st=80 al=50 ag=60 mo=50 alignment=pacifist"
	foe = "add side=foes name=VC st=40 al=50 ag=50 mo=50 target=40 damage=1d10"
)

func squad(t *testing.T) *table { return sit(t, "recon", al, bo, cy) }
