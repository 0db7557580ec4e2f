package recon

import (
	"fmt"
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

func (s *soldier) Warnings() []string {
	warnings := slices.Concat(s.attributeWarnings(), s.tasteWarnings())
	if _, listed := recon.FindRank(s.book().Ranks, s.rank); s.house.morale == moraleByRank && !listed {
		warnings = append(warnings, "Morale goes by rank, so pick a rank from the list.")
	}
	load, carry := s.load(), sheets.DecimalValue(s.carry.N+float64(sheets.Total(s.Effects.On("carry"))))
	if s.carry.Known && load.Value.Number > carry.Number {
		warnings = append(warnings, fmt.Sprintf("The load of %s lb is more than the %s lb he can carry. Wounds lower both carrying and movement.", load.Display(), carry))
	}
	for _, weapon := range s.weapons {
		warnings = append(warnings, weapon.Warnings()...)
	}
	return warnings
}

func (s *soldier) attributeWarnings() []string {
	var warnings []string
	for _, attr := range s.attributes() {
		if !attr.Base.Known || attr.Base.N >= recon.MinAttribute {
			continue
		}
		warning := fmt.Sprintf("%s %d is under %d.", attr.Label, attr.Base.N, recon.MinAttribute)
		if attr.Key == "mo" {
			warning += " He is unfit for service (4-F), and you may roll again."
		}
		warnings = append(warnings, warning)
	}
	if total := s.st.N + s.al.N + s.ag.N; s.st.Known && s.al.Known && s.ag.Known && total < recon.RecommendedTotal {
		warnings = append(warnings, fmt.Sprintf("Strength, Alertness and Agility total %d, under the recommended %d.", total, recon.RecommendedTotal))
	}
	return warnings
}

func (s *soldier) tasteWarnings() []string {
	var warnings []string
	for _, list := range []struct {
		name  string
		items []string
	}{{"favorite", s.tastes.Favorites}, {"despised", s.tastes.Despised}} {
		count := len(slices.Compact(slices.Sorted(slices.Values(list.items))))
		if count > recon.TasteCount || count < recon.TasteCount && s.months.N >= 1 {
			warnings = append(warnings, fmt.Sprintf("A soldier who has seen combat has %d %s meals; %d are chosen.", recon.TasteCount, list.name, count))
		}
		for _, item := range list.items {
			if !slices.Contains(s.book().standardMenu, item) && !slices.Contains(s.houseMeals, item) {
				warnings = append(warnings, fmt.Sprintf("The %s meal %q is not on any ration table.", list.name, item))
			}
		}
	}
	for _, item := range s.tastes.Favorites {
		if s.tastes.Loathes(item) {
			warnings = append(warnings, item+" is both a favorite and despised.")
		}
	}
	return warnings
}
