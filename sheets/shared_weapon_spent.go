package sheets

// A loadedRow is a weapon that counts its ammunition.
type loadedRow interface{ RoundsLeft() int }

// RoundsLeft is what is loaded and in reserve.
func (a *Ammo) RoundsLeft() int { return a.Loaded.N + a.Reserve.N }

// AmmoSpentSince is how many rounds have gone from the weapons that an earlier version of the sheet had in the same places.
func (d *Document) AmmoSpentSince(earlier *Document) (spent int) {
	for i, list := range d.keptLists() {
		if list.Key != WeaponArg.List {
			continue
		}
		before := earlier.keptLists()[i]
		for row := range min(list.Len(), before.Len()) {
			now, was := list.rows.at(row), before.rows.at(row)
			if weapon, counts := now.(loadedRow); counts && now.record().ID == was.record().ID {
				spent += max(0, was.(loadedRow).RoundsLeft()-weapon.RoundsLeft())
			}
		}
	}
	return spent
}
