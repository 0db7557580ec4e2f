package session

import (
	"slices"

	"muster/sheets"
)

func (t *step) remove(p *sheets.Play) error {
	leaving, err := t.findEvenAwaited(whoArg.Of(p))
	if err != nil {
		return err
	}
	sortByJoining(leaving)
	if len(leaving) == 1 {
		t.setTitle("Remove %s", leaving[0].Name())
	} else {
		t.setTitle("Remove %d members", len(leaving))
	}
	return t.takeOut(leaving)
}

func (t *step) takeOut(leaving []*Member) error {
	if t.round > 0 {
		t.noteFates(leaving)
	}
	t.report("removed", wordsValue(names(leaving)))
	t.say("Leaving the session: %s.", commaList(names(leaving)))
	wasActing := slices.Contains(leaving, t.acting)
	t.unseat(leaving)
	if err := t.closeNumbering(leaving); err != nil {
		return err
	}
	for _, m := range leaving {
		if err := t.release(m); err != nil {
			return err
		}
	}
	switch {
	case t.round > 0 && len(t.members) == 0:
		return t.closeFight()
	case !wasActing:
		return nil
	}
	if err := t.passTurn(); err != nil {
		return err
	}
	if t.acting != nil {
		t.say("The turn passes to %s.", t.acting.Name())
	}
	return nil
}

// unseat takes members out of the session, with the blows and cues that wait for them.
func (t *step) unseat(leaving []*Member) {
	gone := make(map[string]bool, len(leaving))
	for _, m := range leaving {
		gone[m.ID] = true
	}
	isGone := func(m *Member) bool { return gone[m.ID] }
	t.members = slices.DeleteFunc(t.members, isGone)
	t.order = slices.DeleteFunc(t.order, isGone)
	t.blows = slices.DeleteFunc(t.blows, func(blow Blow) bool { return gone[blow.target] })
	for i, m := range t.members {
		m.index = i
	}
	t.dropFromCues(gone)
	t.tally.rows = slices.DeleteFunc(slices.Clone(t.tally.rows), func(row tallyRow) bool { return gone[row.member] })
}

// release sees that a library's sheet takes nothing of this fight with it.
func (t *step) release(m *Member) error {
	if m.foe != nil || t.round == 0 {
		return nil
	}
	if err := t.leaveFight(m); err != nil {
		return err
	}
	saved, err := t.sheetToSave(m)
	if err == nil && saved != m.stored {
		t.leavers = append(t.leavers, Change{Before: m.stored, After: saved})
	}
	return err
}
