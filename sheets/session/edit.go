package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
)

// playedKeys change only by the session's actions.
var playedKeys = []string{
	"round", "phase", "acting", "begun", "acted", "spent", "stirred", "again", "declared", "rounds_ahead", "turn", "order",
	"blows", "cues", tallyKey, "tally_title", handoutsKey, lapsesKey, ordersKey,
}

// Set edits the session, and its members' sheets under members.N: all, or none.
func (s *Session) Set(edits ...sheets.Edit) (Event, error) {
	t := s.beginStep(sheets.Request{})
	own, theirs, err := t.divideEdits(edits)
	if err != nil {
		return Event{}, err
	}
	var labels []string
	for _, m := range t.members {
		if len(theirs[m]) == 0 {
			continue
		}
		if err := t.editSheet(m, theirs[m]...); err != nil {
			return Event{}, err
		}
		label, were := m.opened.DescribeEdits(m.Sheet, theirs[m])
		labels = append(labels, m.Name()+": "+label)
		t.record(edited{were: were})
	}
	if len(own) > 0 {
		if err := t.editOwn(own); err != nil {
			return Event{}, err
		}
		label, were := s.doc.DescribeEdits(t.doc, own)
		labels = append(labels, label)
		t.record(edited{were: were})
	}
	t.setTitle("Edit %s", commaList(labels))
	return inWords(t.finish())
}

// SetPortrait gives a member who has a sheet another picture, or none.
func (s *Session) SetPortrait(m *Member, picture []byte) (Event, error) {
	t := s.beginStep(sheets.Request{})
	t.Member(m.ID).Sheet = m.Sheet.WithPortrait(picture)
	t.setTitle("Edit %s: Portrait", m.Name())
	return inWords(t.finish())
}

// divideEdits separates the edits to the session's own fields from those to each member's sheet.
func (t *step) divideEdits(edits []sheets.Edit) (own []sheets.Edit, theirs map[*Member][]sheets.Edit, err error) {
	theirs = map[*Member][]sheets.Edit{}
	for _, edit := range edits {
		parts := strings.SplitN(strings.ToLower(strings.TrimSpace(edit.Key)), ".", 3)
		switch {
		case slices.Contains(playedKeys, parts[0]):
			return nil, nil, fmt.Errorf("%s cannot be set: the session's actions change it", edit.Key)
		case parts[0] == membersKey && len(parts) == 3:
			m, err := t.findOne(parts[1])
			if err != nil {
				return nil, nil, err
			}
			theirs[m] = append(theirs[m], sheets.Edit{Key: parts[2], Text: edit.Text})
		case len(parts) == 3:
			if err := checkTypedColumn(edit.Key, parts[0], parts[2]); err != nil {
				return nil, nil, err
			}
			own = append(own, edit)
		default:
			own = append(own, edit)
		}
	}
	return own, theirs, nil
}

func (t *step) editSheet(m *Member, edits ...sheets.Edit) error {
	if m.Sheet == nil {
		return m.missing()
	}
	for _, edit := range edits {
		if slices.ContainsFunc(t.house, func(cell sheets.Cell) bool { return sheets.SameName(cell.Key, edit.Key) }) {
			return errors.New("the session's house rules decide this")
		}
	}
	after, err := m.Sheet.Set(edits...)
	if err != nil {
		return err
	}
	m.Sheet = after
	return nil
}

func (t *step) editOwn(edits []sheets.Edit) error {
	doc, err := t.doc.Set(edits...)
	if err != nil {
		return err
	}
	content, _ := sheets.Content[*state](doc)
	if content.game() != t.Rules() {
		return errors.New("a session's game cannot be changed: make another session")
	}
	t.doc, t.progress = doc, content.progress
	if err := t.takeTyped(&content.prepared); err != nil {
		return err
	}
	return t.followSituation()
}

// followSituation puts the order right, if the situation has changed before anyone has acted in this round.
func (t *step) followSituation() error {
	if t.situation != t.before.situation && t.round > 0 && !t.roundBegun {
		t.sortOrder()
		return t.reconsiderTurn(nil)
	}
	return nil
}
