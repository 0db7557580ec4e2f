package session

import (
	"fmt"
	"slices"

	"muster/sheets"
)

// BySide reports whether a turn is a whole side's, with a few actions for any of its members.
func (s *Session) BySide() bool { return s.book.turnOrder.actionsPerTurn() > 0 }

// ActionsLeft is how many the side whose turn it is has left.
func (s *Session) ActionsLeft() int { return s.book.turnOrder.actionsPerTurn() - s.actionsSpent }

// bySide gives the turn to a whole side, the party first.
type bySide struct {
	turnOrder
	actions  int      // in a turn
	spending []string // the actions that count
	nameKey  string   // the cell that names a member's side
}

func (o *bySide) goesFirst(s *Session, m *Member) bool {
	return m.Side() == sheets.Party || o.turnOrder.goesFirst(s, m)
}

func (*bySide) sharesTurn(acting, m *Member) bool { return m.side == acting.side }

func (o *bySide) actionsPerTurn() int { return o.actions }

func (o *bySide) turnName(acting *Member) string {
	if !acting.hasSheet() {
		return acting.Name()
	}
	return sheets.NameOr(acting.Sheet.Values().Get(o.nameKey).Display(), sheets.Spoken(acting.side))
}

func (o *bySide) allow(s *Session, m *Member, action string) error {
	switch {
	case s.round == 0 || !o.spends(action):
		return o.turnOrder.allow(s, m, action)
	case !s.HasTurn(m):
		return fmt.Errorf("it is not the turn of %s's side", m.Name())
	case s.ActionsLeft() <= 0:
		return fmt.Errorf("%s has had its %s this turn", s.TurnName(), sheets.Count(s.actionsSpent, "action"))
	}
	return nil
}

func (o *bySide) afterAction(s *Session, action string) {
	if o.spends(action) {
		s.actionsSpent++
	}
	o.turnOrder.afterAction(s, action)
}

func (o *bySide) spends(action string) bool {
	return slices.ContainsFunc(o.spending, func(key string) bool { return sheets.SameName(key, action) })
}
