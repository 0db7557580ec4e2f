package session

import (
	"errors"
	"slices"

	"muster/rules/dice"
	"muster/sheets"
)

// A table is a copy of a session that one step is being played on.
type table struct {
	Session
	before  *Session
	request sheets.Request
	story
	imported []*sheets.Document
	leavers  []Change // to the sheets of those who have left
	skipped  []string
}

func (s *Session) sitDown(request sheets.Request) *table {
	t := &table{Session: *s, before: s, request: request, story: story{own: map[*Member]*sheets.Outcome{}}}
	t.members, t.order, t.blows = make([]*Member, len(s.members)), make([]*Member, len(s.order)), slices.Clone(s.blows)
	copies := make(map[*Member]*Member, len(s.members))
	for i, m := range s.members {
		t.members[i] = new(*m)
		copies[m] = t.members[i]
	}
	for i, m := range s.order {
		t.order[i] = copies[m]
	}
	return t
}

// A refusal is one member's reason for not doing something. Others can go on.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func isRefusal(err error) bool {
	_, refused := errors.AsType[refusal](err)
	return refused
}

// namedDice are the table's dice, thrown for one member.
type namedDice struct {
	roller *dice.Roller
	name   string
	failed bool
}

func (d *namedDice) Faces(throw dice.Throw) ([]int, error) {
	faces, err := d.roller.Together(d.name+": "+throw.Purpose, throw.Sides...)
	d.failed = err != nil
	return faces, err
}

// perform does an action on a member's sheet, toward a target if there is one.
func (t *table) perform(m, target *Member, call sheets.Call) (outcome sheets.Outcome, err error) {
	if m.Sheet == nil {
		return outcome, refusal{m.missing()}
	}
	source, request := &namedDice{roller: t.request.Dice, name: m.Name()}, t.request
	request.Call, request.Dice = call, dice.NewRoller(source)
	var after, targetAfter *sheets.Document
	if target == nil {
		after, outcome, err = m.Sheet.Do(request)
	} else {
		after, targetAfter, outcome, err = m.Sheet.DoTo(target.Sheet, request)
	}
	if _, asks := errors.AsType[*sheets.Question](err); asks || source.failed {
		return outcome, err
	}
	if err != nil {
		return outcome, refusal{err}
	}
	if t.keep(m, after); target != nil {
		t.keep(target, targetAfter)
	}
	return outcome, nil
}

// routinely does what the rules do unasked, if it applies, and tells only what is news.
func (t *table) routinely(m *Member, call sheets.Call) error {
	if applies := call.Action != "" && m.Sheet != nil && m.Sheet.Preview(call).Refusal == nil; !applies {
		return nil
	}
	outcome, err := t.perform(m, nil, call)
	if err == nil {
		t.tellNews(m, outcome)
	}
	return err
}

// keep takes a member's new sheet, unless it is the same as the old.
func (t *table) keep(m *Member, after *sheets.Document) {
	if !after.Equal(m.Sheet) {
		m.Sheet = after
	}
}

func (t *table) edit(m *Member, edits ...sheets.Edit) error {
	if m.Sheet == nil {
		return m.missing()
	}
	for _, edit := range edits {
		if slices.ContainsFunc(t.house, func(cell sheets.Cell) bool { return sheets.SameName(cell.Key, edit.Key) }) {
			return errors.New("the session's house rules decide this")
		}
	}
	after, err := m.Sheet.Set(edits...)
	if err == nil {
		m.Sheet = after
	}
	return err
}

// changes returns the session's new document, and then each of the library's
// sheets that has changed or has something for its log.
func (t *table) changes() ([]Change, error) {
	t.followSheets()
	for i, m := range t.order {
		m.place = i + 1
	}
	changes := []Change{{Before: t.before.doc}}
	seats := make([]seat, len(t.members))
	for i, m := range t.members {
		stored, err := t.toStore(m)
		if err != nil {
			return nil, err
		}
		change := Change{Before: m.stored, After: stored, Outcome: t.own[m]}
		if slices.Contains(t.imported, m.stored) {
			change.Before = nil
		}
		if seats[i] = m.seat; m.foe != nil {
			seats[i].foe = stored
		} else if stored != nil && (change.After != change.Before || change.Outcome != nil) {
			changes = append(changes, change)
		}
		seats[i].name = m.Name()
	}
	var err error
	changes[0].After, err = sheets.Change(t.doc, func(s *state) { s.progress, s.seats, s.blows = t.progress, seats, t.blows })
	return append(changes, t.leavers...), err
}

// toStore is a member's sheet with its own house rules put back.
func (t *table) toStore(m *Member) (*sheets.Document, error) {
	if was := t.before.Member(m.ID); m.Sheet == nil || was != nil && was.Sheet == m.Sheet {
		return m.stored, nil
	}
	own := make([]sheets.Cell, len(t.house))
	for i, cell := range t.house {
		own[i] = m.stored.Values().Get(cell.Key)
	}
	return m.Sheet.Overlay(own)
}
