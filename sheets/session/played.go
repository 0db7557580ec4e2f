package session

import (
	"slices"

	"muster/sheets"
)

// Played is one step at the table, with none of it put into words.
type Played struct {
	// Changes are the session's own document, and then each of the library's sheets that has changed. None has an Outcome.
	Changes []Change
	Dice    []int
	Result  sheets.Result

	step *step
	// saved has what is to be stored of each member's sheet, in the order of joining.
	saved []*sheets.Document
}

// A Change is one document before and after an Event. With no Before, it is new to the library.
type Change struct {
	Before, After *sheets.Document
	// Outcome is the sheet's own part in the event, if it had one.
	Outcome *sheets.Outcome
}

// finish makes the documents that are to be saved.
func (t *step) finish() (Played, error) {
	t.followSheets()
	t.gatherCues()
	t.countStep()
	t.concludeTally()
	for i, m := range t.order {
		m.place = i + 1
	}
	played := Played{Result: t.result, step: t, saved: make([]*sheets.Document, len(t.members))}
	for i, m := range t.members {
		saved, err := t.sheetToSave(m)
		if err != nil {
			return Played{}, err
		}
		played.saved[i] = saved
	}
	doc, err := sheets.Change(t.doc, func(s *state) { t.store(s, played.saved) })
	if err != nil {
		return Played{}, err
	}
	played.Changes = played.listChanges(doc, nil)
	if t.request.Dice != nil { // an edit has none
		played.Dice = t.request.Dice.Rolled()
	}
	return played, nil
}

// store writes the step into a draft of the session's document, whose lists are its own to overwrite.
func (t *step) store(draft *state, saved []*sheets.Document) {
	draft.progress, draft.blows = t.progress, t.blows
	draft.cues, draft.tally, draft.past = t.cues, t.tally, t.past
	draft.prepared = *t.prepared
	draft.seats = draft.seats[:0]
	for i, m := range t.members {
		seat := m.seat
		seat.name = m.Name()
		if seat.foe != nil {
			seat.foe = saved[i]
		}
		draft.seats = append(draft.seats, seat)
	}
}

// sheetToSave is a member's sheet with its own house rules put back, or nil if it is missing.
func (t *step) sheetToSave(m *Member) (*sheets.Document, error) {
	if m.Sheet == nil || m.Sheet == m.opened {
		return m.stored, nil
	}
	own := make([]sheets.Cell, len(t.house))
	for i, cell := range t.house {
		own[i] = m.stored.Values().Get(cell.Key)
	}
	return m.Sheet.Overlay(own)
}

// listChanges lists the session's new document, and then each of the library's
// sheets that has changed or has an outcome for its log.
func (p Played) listChanges(doc *sheets.Document, outcomes map[*Member]*sheets.Outcome) []Change {
	t := p.step
	changes := []Change{{Before: t.before.doc, After: doc}}
	for i, m := range t.members {
		if m.foe != nil || p.saved[i] == nil {
			continue
		}
		change := Change{Before: m.stored, After: p.saved[i], Outcome: outcomes[m]}
		if slices.Contains(t.imported, m.stored) {
			change.Before = nil
		}
		if change.After != change.Before || change.Outcome != nil {
			changes = append(changes, change)
		}
	}
	return append(changes, t.leavers...)
}
