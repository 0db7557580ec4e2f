package recon

import (
	"slices"
	"strings"

	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/tactics"
)

// Weigh implements tactics.Fighter. A turn is one shot.
func (s *soldier) Weigh(turn *tactics.Turn) {
	if len(turn.Made) > 0 {
		return
	}
	for i := range s.weapons {
		w := &s.weapons[i]
		if !w.target.Known {
			continue
		}
		chance := recon.Chance(s.ModifiedInRow(w, attackColumn, w.target.N))
		damage := turn.Mean(tactics.Roll{Dice: w.damage, Bonus: s.ModifiedInRow(w, damageBonusColumn, 0)})
		turn.OfferShot(tactics.Maneuver{Action: actionFire, Weapon: i + 1, Damage: chance * damage}, &w.Weapon)
	}
}

// Health implements tactics.Fighter.
func (s *soldier) Health() int { return s.strength().Now() }

// LeftOut implements tactics.Fighter.
func (s *soldier) LeftOut() map[string]bool {
	isGrenade := func(item sheets.Gear) bool { return strings.Contains(strings.ToLower(item.Name), "grenade") }
	return map[string]bool{
		"first aid": s.skillNamed(sheets.Spoken(string(s.bestCare()))) != nil,
		"grenades":  slices.ContainsFunc(s.gear, isGrenade),
		"morale":    s.mo.Known,
	}
}
