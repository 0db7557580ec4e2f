package recon

import (
	"slices"

	"muster/sheets"
)

// buildingVersion is the format version in which a weapon has a weight and a damage bonus.
const buildingVersion = 2

// FormatVersion is the later one while an effect is on a damage bonus, which earlier readers would leave out of a roll.
func (s *soldier) FormatVersion() int {
	if slices.ContainsFunc(s.Effects, func(effect sheets.Effect) bool { return effect.Key == damageBonusColumn }) {
		return buildingVersion
	}
	return 1
}

// UpdateRules moves the weight of each row of gear that only repeats a weapon onto that weapon. The load stays the same.
func (s *soldier) UpdateRules() (done []string) {
	var kept []sheets.Gear
	for i := range s.gear {
		item, weapons := &s.gear[i], s.weaponsRepeatedBy(i)
		if len(weapons) == 0 {
			kept = append(kept, *item)
			continue
		}
		for _, w := range weapons {
			w.weight = item.Weight
			if item.IsSuggested(sheets.WeightSpec.Key) {
				w.Suggest(sheets.WeightSpec.Key)
			}
		}
		done = append(done, "The weight of "+item.Name+" moves from the gear to the weapon.")
	}
	s.gear = kept
	return done
}

// weaponsRepeatedBy returns the weapons with no weight that a row of gear stands for. It returns none
// if the row says anything more, such as that he has a spare.
func (s *soldier) weaponsRepeatedBy(index int) []*weapon {
	item := &s.gear[index]
	var weapons []*weapon
	for i := range s.weapons {
		if w := &s.weapons[i]; w.Name != "" && !w.weight.Known && sheets.SameName(w.Name, item.Name) {
			weapons = append(weapons, w)
		}
	}
	count := 1
	if item.Count.Known {
		count = item.Count.N
	}
	hasEffect := slices.ContainsFunc(s.Effects, func(effect sheets.Effect) bool { return effect.RowID == item.ID })
	if count > len(weapons) || hasEffect || !sheets.IsOnlyWeight(s.gear, index) {
		return nil
	}
	return weapons[:count]
}
