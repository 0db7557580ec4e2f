package session

import (
	"slices"

	"muster/sheets"
)

// applySideEffects does what follows from an action for members other than its targets. One who refuses is left as they are.
func (t *step) applySideEffects(account sheets.Account) error {
	for _, effect := range account.SideEffects {
		i := slices.IndexFunc(t.members, func(m *Member) bool { return m.hasSheet() && m.Sheet.ID() == effect.SheetID })
		if i < 0 {
			continue
		}
		followed, err := t.perform(t.members[i], effect.Call)
		if isRefusal(err) {
			continue
		}
		if err != nil {
			return err
		}
		t.record(&acted{actor: t.members[i], account: followed})
	}
	return nil
}
