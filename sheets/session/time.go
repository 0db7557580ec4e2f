package session

import (
	"fmt"
	"slices"

	"muster/sheets"
)

// The time files are the one owner of a session's time. Nothing else gives anyone the turn, ends a turn,
// a round or a fight, or passes time for the sheets. The turn order only says what comes next.

// giveTurn makes it a member's turn, or nobody's.
func (s *Session) giveTurn(m *Member) {
	s.acting, s.actingID = m, ""
	if m != nil {
		s.actingID = m.ID
	}
}

// turnOf is a member's turn in this round and phase. With no member it is the round's end.
func (s *Session) turnOf(m *Member) sheets.Turn {
	switch {
	case s.round == 0:
		return sheets.Turn{}
	case m == nil:
		return sheets.Turn{Round: s.round, Of: sheets.RoundsEnd}
	case s.Declaring():
		return sheets.Turn{Round: s.round, Of: m.ID + " " + declaring}
	}
	return sheets.Turn{Round: s.round, Of: m.ID}
}

// reach counts a round for every effect and condition that began in this turn of an earlier one.
func (t *step) reach(turn sheets.Turn) error {
	for _, m := range t.members {
		if !m.hasSheet() || !m.Sheet.CountsTurn(turn) {
			continue
		}
		played, err := m.Sheet.ReachTurn(turn)
		if err != nil {
			return err
		}
		m.Sheet = played.After
		t.record(&acted{actor: m, account: played.Account, automatic: true})
	}
	return nil
}

// noteAction records that a member has acted, in their turn or out of it.
func (t *step) noteAction(m *Member, action string) {
	if t.HasTurn(m) {
		t.roundBegun, t.actedThisTurn = true, true
		t.book.turnOrder.afterAction(&t.Session, action)
	}
}

// reconsiderTurn gives the turn to whoever now comes first, if nobody has done
// anything this round, or if the one acting has been moved before doing anything.
func (t *step) reconsiderTurn(moved *Member) error {
	if t.roundBegun && (t.actedThisTurn || moved != t.acting) {
		return nil
	}
	order := t.Order()
	i := slices.IndexFunc(order, func(m *Member) bool { return !m.done && m.isAble() })
	if i < 0 {
		return nil
	}
	t.giveTurn(order[i])
	return t.reach(t.turnOf(t.acting))
}

// endCurrentTurn ends the turn of the one acting, or of all their side, and passes it on.
func (t *step) endCurrentTurn() error {
	t.roundBegun = true
	how := turnPassedOver
	if t.actedThisTurn {
		how = ""
	}
	for _, m := range t.members {
		if !t.HasTurn(m) {
			continue
		}
		if err := t.finishTurn(m, how); err != nil {
			return err
		}
		t.book.turnOrder.afterTurn(&t.Session, m)
	}
	t.actionsSpent = 0
	return t.passTurn()
}

// finishTurn marks a member as done. Declaring takes no time, so it ends nothing else.
func (t *step) finishTurn(m *Member, how string) error {
	m.done, m.lastTurn = true, how
	if t.Declaring() {
		return nil
	}
	return t.passTurnTime(m)
}

// passTurnTime applies what the rules do at the end of a member's turn, such as bleeding.
func (t *step) passTurnTime(m *Member) error {
	if m.endsAhead > 0 {
		m.endsAhead--
		return nil
	}
	if m.hasSheet() && m.Sheet.IsIdle() {
		return nil
	}
	return t.applyAutomatic(m, sheets.Call{Action: t.book.turnOrder.turnAction(&t.Session)})
}

// passTurn finds who acts next, in a new round if need be.
func (t *step) passTurn() error {
	if err := t.seekInRound(); err != nil || t.acting != nil {
		return err
	}
	return t.startRound()
}

// seekInRound gives the turn to the next in this round who can act, or else to nobody.
func (t *step) seekInRound() error {
	t.giveTurn(nil)
	t.actedThisTurn = false
	t.admitArrivals()
	for {
		if err := t.seekInPass(); err != nil || t.acting != nil {
			return err
		}
		startedAnother := t.book.turnOrder.startNextPass(t)
		if !startedAnother {
			return nil
		}
	}
}

// seekInPass goes through the order once. Those who cannot act are skipped, and their turns still end.
func (t *step) seekInPass() error {
	for _, m := range t.Order() {
		if m.done {
			continue
		}
		if err := t.reach(t.turnOf(m)); err != nil {
			return err
		}
		why := m.CanAct()
		if why == nil && m.endsAhead > 0 && m.lastTurn == turnLost {
			why = fmt.Errorf("%s has already lost this turn", m.Name())
		}
		if why == nil {
			t.giveTurn(m)
			return nil
		}
		if !t.Declaring() && !m.isAwaited() {
			t.record(skipped{member: m, why: why})
		}
		if err := t.finishTurn(m, turnLost); err != nil {
			return err
		}
	}
	return nil
}

// startPass gives everyone a turn again.
func (t *step) startPass(phase string) {
	t.phase, t.lastDeclared = phase, sheets.Maybe[int]{}
	for _, m := range t.members {
		m.done = false
	}
}
