package build

import "muster/sheets"

// ReloadsOnlyWith returns a board's Suits that keeps Reload from a weapon with nothing in the column for its magazine.
func ReloadsOnlyWith(magazine string) func(*sheets.Document, int, sheets.Button) bool {
	return func(doc *sheets.Document, weapon int, button sheets.Button) bool {
		return button.Action != "reload" || doc.Values().Peek(sheets.CellKey(sheets.WeaponArg.List, weapon, magazine)).Value.Number > 0
	}
}
