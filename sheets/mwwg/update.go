package mwwg

import (
	"fmt"
	"slices"

	"muster/rules/mwwg"
	"muster/sheets"
)

// buildingVersion is the format version in which she can be dead, and a gun has a number to hit.
const buildingVersion = 2

// FormatVersion is the later one while she has a status or an effect that earlier readers do not know.
func (w *woman) FormatVersion() int {
	onToHit := func(effect sheets.Effect) bool { return effect.Key == attackColumn }
	if w.StatusOverride == dead || slices.ContainsFunc(w.Effects, onToHit) {
		return buildingVersion
	}
	return 1
}

// UpdateRules confirms the price of a skill level, and prices any listed advantage that was only a name.
func (w *woman) UpdateRules() (done []string) {
	if w.IsSuggested("house.skill_cost") && w.skillPrice == mwwg.SkillLevelPrice {
		w.Confirm("house.skill_cost")
		done = append(done, fmt.Sprintf("%d points a skill level is now a rule, not a suggestion.", mwwg.SkillLevelPrice))
	}
	for i := range w.traits {
		row := &w.traits[i]
		if cost := w.book.advantageCost(row.name); cost.Known && !row.cost.Known {
			row.cost = cost
			done = append(done, fmt.Sprintf("%s costs %d points.", row.name, cost.N))
		}
	}
	return done
}
