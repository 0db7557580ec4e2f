package recon

import (
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

// A fight asks these things at every turn. Each gives the usual answer, at less than the usual cost.

// IsIdle reports whether the end of his turn would change nothing.
func (s *soldier) IsIdle() bool {
	if !s.st.Known {
		return false
	}
	settled, body := s.wounds, s.body()
	body.Wounds = &settled
	body.Settle()
	return settled == s.wounds && body.Status() != recon.Shock
}

// ActionToward spares a shot the cost of making all the Dealings.
func (s *soldier) ActionToward(key string, targets []sheets.Character) (sheets.Action, bool) {
	if key == actionFire || len(targets) != 1 {
		return sheets.Action{}, false
	}
	dealings := s.Dealings(targets[0])
	if i := slices.IndexFunc(dealings, func(action sheets.Action) bool { return sheets.SameName(action.Key, key) }); i >= 0 {
		return dealings[i], true
	}
	return sheets.Action{}, false
}

// QuickNumber gives the tiebreak of the turn order.
func (s *soldier) QuickNumber(key string) (n int, quick bool) {
	if key != "ag" || !s.ag.Known {
		return 0, false
	}
	return s.current(key), true
}
