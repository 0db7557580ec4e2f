package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/resources"
	"muster/sheets"
)

// Values returns the session's own values, whose turn it is, and each member's
// values under members.N.
func (s *Session) Values() *sheets.Values {
	cells := slices.DeleteFunc(slices.Clone(s.doc.Values().All()), func(cell sheets.Cell) bool {
		return strings.HasPrefix(cell.Key, membersKey+".")
	})
	cells = append(cells,
		sheets.Cell{Spec: sheets.Text("turn", "Whose turn"), Value: s.turnValue(), Derived: true},
		sheets.Cell{Spec: sheets.Words("order", "Turn order"), Value: wordsValue(names(s.Order())), Derived: true},
	)
	if s.BySide() {
		cells = append(cells, sheets.Cell{Spec: sheets.Whole("actions_left", "Actions left"), Value: sheets.WholeValue(s.ActionsLeft()), Derived: true})
	}
	for _, side := range []sheets.Side{sheets.Party, sheets.Foes} {
		if key := s.rules.Board.Total; key != "" {
			spec := sheets.Whole(TotalKey(side, key), sheets.Spoken(string(side))+" "+key)
			cells = append(cells, sheets.Cell{Spec: spec, Value: sheets.WholeValue(s.Total(side)), Derived: true})
		}
	}
	for i, m := range s.members {
		for _, cell := range m.cells() {
			cell.Key = sheets.CellKey(membersKey, i, cell.Key)
			cells = append(cells, cell)
		}
	}
	return sheets.NewValues(cells)
}

// cells are the sheet's, and then those of the seat that the sheet lacks.
func (m *Member) cells() []sheets.Cell {
	var cells []sheets.Cell
	if m.Sheet != nil {
		cells = slices.Clone(m.Sheet.Values().All())
	}
	for _, fact := range (sheets.Result{
		{Key: sheets.KeyName, Value: sheets.TextValue(m.Name())},
		{Key: sheets.KeyStatus, Value: sheets.TextValue(m.Status().Key)},
		{Key: "side", Value: sheets.TextValue(m.side)},
		{Key: "sheet_id", Value: sheets.TextValue(m.sheetID)},
		{Key: "acts_on", Value: sheets.Value{Kind: sheets.KindWhole, Number: float64(m.initiative.N), Blank: !m.initiative.Known}},
		{Key: "done", Value: sheets.FlagValue(m.done)},
	}) {
		if !slices.ContainsFunc(cells, func(cell sheets.Cell) bool { return cell.Key == fact.Key }) {
			cells = append(cells, sheets.Cell{Spec: sheets.Spec{Key: fact.Key, Label: sheets.Spoken(fact.Key), Kind: fact.Value.Kind}, Value: fact.Value, Derived: true})
		}
	}
	return cells
}

func (s *Session) turnValue() sheets.Value { return sheets.TextValue(s.TurnName()) }

func wordsValue(words []string) sheets.Value {
	return sheets.Value{Kind: sheets.KindWords, Words: words}
}

// Cell is Values().Get, without the cost of every member's values.
func (s *Session) Cell(key string) sheets.Cell {
	for i, m := range s.members {
		if own, isTheirs := strings.CutPrefix(key, sheets.CellKey(membersKey, i, "")); isTheirs && m.Sheet != nil {
			return m.Sheet.Values().Get(own)
		}
	}
	return s.Own(key)
}

// KeyOf is the session's key for a key of a member's sheet.
func (s *Session) KeyOf(m *Member, key string) string {
	return sheets.CellKey(membersKey, slices.Index(s.members, m), key)
}

// playedKeys change only by the session's actions.
var playedKeys = []string{"round", "phase", "acting", "begun", "acted", "spent", "stirred", "again", "declared", "turn", "order", "blows"}

// Set edits the session, and its members' sheets under members.N: all, or none.
func (s *Session) Set(edits ...sheets.Edit) (Event, error) {
	t := s.sitDown(sheets.Request{})
	own, theirs, err := t.divide(edits)
	if err != nil {
		return Event{}, err
	}
	var labels []string
	for _, m := range t.members {
		if len(theirs[m]) == 0 {
			continue
		}
		before := m.Sheet
		if err := t.edit(m, theirs[m]...); err != nil {
			return Event{}, err
		}
		label, were := before.DescribeEdits(m.Sheet, theirs[m])
		labels, t.lines = append(labels, m.Name()+": "+label), append(t.lines, were)
	}
	if len(own) > 0 {
		if err := t.editOwn(own); err != nil {
			return Event{}, err
		}
		label, were := s.doc.DescribeEdits(t.doc, own)
		labels, t.lines = append(labels, label), append(t.lines, were)
	}
	return t.event(sheets.Outcome{Title: "Edit " + strings.Join(labels, ", ")})
}

// SetPortrait gives a member who has a sheet another picture, or none.
func (s *Session) SetPortrait(m *Member, picture []byte) (Event, error) {
	t := s.sitDown(sheets.Request{})
	t.Member(m.ID).Sheet = m.Sheet.WithPortrait(picture)
	return t.event(sheets.Outcome{Title: "Edit " + m.Name() + ": Portrait"})
}

func (t *table) divide(edits []sheets.Edit) (own []sheets.Edit, theirs map[*Member][]sheets.Edit, err error) {
	theirs = map[*Member][]sheets.Edit{}
	for _, edit := range edits {
		parts := strings.SplitN(strings.ToLower(strings.TrimSpace(edit.Key)), ".", 3)
		switch {
		case slices.Contains(playedKeys, parts[0]):
			return nil, nil, fmt.Errorf("%s cannot be set: the session's actions change it", edit.Key)
		case parts[0] == membersKey && len(parts) == 3:
			m, err := t.one(parts[1])
			if err != nil {
				return nil, nil, err
			}
			theirs[m] = append(theirs[m], sheets.Edit{Key: parts[2], Text: edit.Text})
		default:
			own = append(own, edit)
		}
	}
	return own, theirs, nil
}

func (t *table) editOwn(edits []sheets.Edit) (err error) {
	if t.doc, err = t.doc.Set(edits...); err != nil {
		return err
	}
	content, _ := sheets.Content[*state](t.doc)
	if content.game() != t.rules {
		return errors.New("a session's game cannot be changed: make another session")
	}
	t.progress = content.progress
	if t.situation != t.before.situation && t.round > 0 && !t.begun {
		t.sortOrder()
		t.followTop(nil)
	}
	return nil
}

// New returns a session of the given Kind. The edits must give its rules.
func New(kind *sheets.Game, edits ...sheets.Edit) (*sheets.Document, error) {
	isRules := func(edit sheets.Edit) bool { return sheets.SameName(edit.Key, KeyRules) }
	doc, err := kind.Blank().Set(slices.DeleteFunc(slices.Clone(edits), func(edit sheets.Edit) bool { return !isRules(edit) })...)
	if err != nil {
		return nil, err
	}
	empty, err := Open(doc, Shelf{})
	if err != nil {
		return nil, err
	}
	event, err := empty.Set(edits...)
	if err != nil {
		return nil, err
	}
	return event.Changes[0].After, nil
}

// Sample returns a game's ready-made session, whose party is among the game's samples.
func Sample(games sheets.Games, game *sheets.Game) (*sheets.Document, error) {
	data, err := resources.SampleSession(game.Key)
	if err != nil {
		return nil, err
	}
	return AddTo(games).Decode(data)
}
