package sheets

import "slices"

// A refresher is a Character that can undo what a fight has cost it: wounds, rounds fired and spells cast.
type refresher interface{ Refresh() }

// Rested returns the sheet as it would be at the start of a good day, to print. No rule is played and no time passes.
// What lasts stays: supplies, a counter that never refills, and an effect that was added by hand with no end.
func (d *Document) Rested() *Document {
	draft := d.openDraft()
	base := draft.base()
	base.StatusOverride, base.conditions = "", nil
	base.Effects = slices.DeleteFunc(base.Effects, func(e Effect) bool { return e.Rounds.Known || e.Minutes.Known || e.Until != "" })
	if character, refreshes := draft.character.(refresher); refreshes {
		character.Refresh()
	}
	for i := range base.counters {
		if own := &base.counters[i]; own.resets != never {
			own.now = max(own.now, base.mostOf(own))
		}
	}
	return draft.sealed()
}

// TopUp fills the magazine, and takes nothing from the reserve.
func (a *Ammo) TopUp() {
	if a.Loaded.N < a.Magazine.N {
		a.Loaded = a.Magazine
	}
}
