package session

import "muster/sheets"

// SuppliedArgs are the arguments that the session fills in when a member performs an action, such as the initiative last declared.
func (s *Session) SuppliedArgs(m *Member, action string) sheets.Given {
	return s.book.turnOrder.suppliedArgs(s, m, action)
}
