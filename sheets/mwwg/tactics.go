package mwwg

import (
	"slices"

	"muster/rules/mwwg"
	"muster/sheets"
	"muster/sheets/internal/tactics"
)

var withBothBarrels = sheets.Given{bothBarrelsArg.Key: "true"}

// Weigh implements tactics.Fighter. A turn is one shot, or one from each of two guns.
func (w *woman) Weigh(turn *tactics.Turn) {
	if len(turn.Made) > 0 {
		return
	}
	for i := range w.weapons {
		gun := &w.weapons[i]
		if gun.belt && gun.CanSpend(1) != nil {
			continue
		}
		turn.OfferShot(tactics.Maneuver{Action: actionFire, Weapon: i + 1, Damage: w.meanDamage(gun, shotOptions{})}, &gun.Weapon)
		if gun.special == mwwg.TwoBarrels && gun.CanSpend(2) == nil {
			damage := w.meanDamage(gun, shotOptions{bothBarrels: true})
			turn.Offer(tactics.Maneuver{Action: actionFire, Weapon: i + 1, Args: withBothBarrels, Damage: damage})
		}
	}
	if pair, err := w.pairUp(sheets.Args{}); err == nil {
		hits := mwwg.Chance(pair.targets[0]) + mwwg.Chance(pair.targets[1])
		turn.Offer(tactics.Maneuver{Action: actionFireTwo, Damage: hits * float64(w.shotFrom(pair.guns[0], shotOptions{}).damage)})
	}
}

func (w *woman) meanDamage(gun *weapon, options shotOptions) float64 {
	s := w.shotFrom(gun, options)
	return mwwg.Chance(s.target+w.toHit(gun, w.shootingSkill(gun.size.Skill()))) * float64(s.damage)
}

// Health implements tactics.Fighter.
func (w *woman) Health() int { return w.healthNow() }

// LeftOut implements tactics.Fighter.
func (w *woman) LeftOut() map[string]bool {
	has := func(holds func(weapon) bool) bool { return slices.ContainsFunc(w.weapons, holds) }
	return map[string]bool{
		"aiming":           has(func(gun weapon) bool { return gun.aim > 0 }),
		"area fire":        has(func(gun weapon) bool { return gun.special == mwwg.Area || gun.special.RollsAgainstAll() }),
		"bursts":           has(func(gun weapon) bool { return gun.rate > 1 }),
		"Macho Attacks":    w.canMachoAttack(sheets.Args{}) == nil,
		"special missiles": has(func(gun weapon) bool { return gun.special == mwwg.Missiles }),
	}
}
