package session

import (
	"fmt"
	"slices"

	"muster/sheets"
)

// BySide reports whether a turn is a whole side's, with a few actions for any of its members.
func (s *Session) BySide() bool { return s.rules.Fight.SideActions > 0 }

// ActionsLeft is how many the side whose turn it is has left.
func (s *Session) ActionsLeft() int { return s.rules.Fight.SideActions - s.spent }

// TurnName is who has the turn: a member, or a side. It is "" for nobody.
func (s *Session) TurnName() string {
	switch m := s.Acting(); {
	case m == nil:
		return ""
	case s.BySide() && m.Sheet != nil:
		return sheets.NameOr(m.Sheet.Values().Get(s.rules.Fight.SideName).Display(), sheets.Spoken(m.side))
	default:
		return m.Name()
	}
}

// HasTurn reports whether it is a member's turn, or that of its side.
func (s *Session) HasTurn(m *Member) bool {
	acting := s.Acting()
	return m == acting || acting != nil && s.BySide() && m.side == acting.side
}

// spendAction refuses a move or an attack that the member's side has no action for.
func (t *table) spendAction(m *Member, action string) error {
	switch {
	case t.round == 0 || !slices.ContainsFunc(t.rules.Fight.Spending, func(key string) bool { return sheets.SameName(key, action) }):
		return nil
	case !t.HasTurn(m):
		return refusal{fmt.Errorf("it is not the turn of %s's side", m.Name())}
	case t.ActionsLeft() <= 0:
		return refusal{fmt.Errorf("%s has had its %s this turn", t.TurnName(), sheets.Count(t.spent, "action"))}
	}
	t.spent++
	return nil
}

// Total adds up what the game counts for one side, such as an army's points.
func (s *Session) Total(side sheets.Side) (total int) {
	for _, m := range s.On(side) {
		total += m.number(s.rules.Board.Total).N
	}
	return total
}

// TotalKey is where the Values have it: "party_cost".
func TotalKey(side sheets.Side, cell string) string { return string(side) + "_" + cell }
