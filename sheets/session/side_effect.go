package session

import (
	"muster/sheets"
)

// applySideEffects does what follows from an action for members other than its targets. One who refuses is left as they are.
func (t *step) applySideEffects(account sheets.Account) error {
	for _, effect := range account.SideEffects {
		m := t.withSheet(effect.SheetID)
		if m == nil {
			continue
		}
		followed, err := t.perform(m, effect.Call)
		if isRefusal(err) {
			continue
		}
		if err != nil {
			return err
		}
		t.record(&acted{actor: m, account: followed})
	}
	return nil
}
