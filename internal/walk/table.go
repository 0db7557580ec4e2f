package walk

import (
	"fmt"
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
	return session.Shelf{
		Get: func(id string) *sheets.Document { return t.library[id] },
		Find: func(name string) (*sheets.Document, error) {
			if t.files[name] == nil {
				return nil, fmt.Errorf("there is no file %q", name)
			}
			return t.files[name], nil
		},
	}
}

// open reads the session back from its file, as each command does.
func (t *table) open(doc *sheets.Document) {
	t.session = must(session.Open(must(t.kinds.Decode(must(doc.Encode()))), t.shelf()))
	seen := new(view)
	for _, cell := range t.session.Settings() {
		seen.spec(cellsPart, cell.Spec)
	}
	seen.add(statusPart, "game", session.Is(doc), session.GameOf(doc).Key, t.session.Rules().Key, doc.Warnings())
	for _, sheet := range t.session.PartySheets() {
		seen.add(statusPart, "party", sheet.Title(), session.Seats(doc, sheet.ID()))
	}
	t.seeSession(seen)
	t.record("open", doc.Summary(), seen)
}

func (t *table) do(action string, args sheets.Given) {
	call, seen := sheets.Call{Action: action, Args: args}, new(view)
	var event session.Event
	err := t.perform(seen, nil, call, func(request sheets.Request) (err error) {
		event, err = t.session.Do(request)
		return err
	})
	t.noteSessionResult(call, err)
	t.finishStep(shortCall(t.callText(call), args), seen, event, err)
}

// noteSessionResult also tallies the sheet's action within an "act".
func (t *table) noteSessionResult(call sheets.Call, err error) {
	t.noteResult(sessionAction, call.Action, err)
	if call.Action != session.ActionAct {
		return
	}
	t.noteResult(sheetAction, call.Args["action"], err)
	if call.Args["on"] != "" {
		t.noteResult(dealing, call.Args["action"], err)
	}
}

// shortCall puts the sheet's action first in an "act", where a fixture's short line will show it.
func shortCall(text string, args sheets.Given) string {
	if !strings.HasPrefix(text, session.ActionAct+" ") {
		return text
	}
	rest := strings.Replace(strings.TrimPrefix(text, session.ActionAct), " action="+args["action"], "", 1)
	return session.ActionAct + " " + args["action"] + rest
}

func (t *table) set(edits ...sheets.Edit) {
	seen := new(view)
	event, err := t.session.Set(edits...)
	if err != nil {
		seen.refusal(err)
	}
	t.finishStep(editsText(edits), seen, event, err)
}

// finishStep saves what an event changed, unless it was refused, and records the step.
func (t *table) finishStep(call string, seen *view, event session.Event, err error) {
	if err == nil {
		seeEvent(seen, event)
		t.save(event)
	}
	t.seeSession(seen)
	t.record(call, answer(event.Title, err), seen)
}

func (t *table) save(event session.Event) {
	for _, change := range event.Changes[1:] {
		t.library[change.After.ID()] = change.After
	}
	t.session = must(t.session.Reopen(event.Changes[0].After, t.shelf()))
}

func seeEvent(seen *view, event session.Event) {
	seen.outcome(event.Outcome)
	seen.add(outcomePart, "hidden", event.Hidden, "note", event.Note)
	if event.Public != nil {
		seen.add(outcomePart, "public", event.Public.Title, event.Public.Text)
	}
	for i, change := range event.Changes {
		isNew := change.Before == nil
		seen.add(outcomePart, "change", change.After.Title(), "new", isNew, "same", !isNew && change.After.Equal(change.Before))
		if change.Outcome != nil {
			seen.outcome(*change.Outcome)
		}
		if i > 0 { // the session's own file is seen at every step
			seen.file(change.After)
		}
	}
}

func (t *table) seeSession(seen *view) {
	s := t.session
	seen.file(s.Doc())
	seen.cells(s.Values())
	seen.actions(s.Doc().Actions())
	seen.add(statusPart, "session", s.Doc().Summary(), s.Stage(), s.Clock(), s.Round(), s.TurnName(), s.Declaring(), s.Warnings())
	for _, m := range s.Order() {
		seen.add(statusPart, "order", m.Name())
	}
	for _, blow := range s.Blows() {
		seen.add(statusPart, "blow", blow.Title(), s.Describe(blow))
	}
	for _, m := range s.Members() {
		seen.add(statusPart, "member", m.Name(), m.Side(), m.SheetID(), m.Status().Label)
		seen.add(statusPart, "  turn", limitText(m.Initiative()), m.Done(), s.HasTurn(m), m.CanAct())
		if m.Sheet != nil {
			seen.status(m.Sheet)
		}
	}
	if acting := s.Acting(); acting != nil && acting.Sheet != nil {
		t.seeActions(seen, acting.Facing(t.opponentOf(acting)))
	}
}
