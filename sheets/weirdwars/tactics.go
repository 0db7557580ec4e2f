package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/tactics"
)

var asBurst = inMode(burst)

// Weigh implements tactics.Fighter. A turn is a full attack, braced.
func (c *character) Weigh(turn *tactics.Turn) {
	if c.Bears(totalDefense) {
		return
	}
	target := turn.Target.(*character)
	at := quarry{sheet: target, ac: sheets.Some(target.armorClass())}
	if len(turn.Made) > 0 {
		c.offerFurtherAttack(turn, at)
		return
	}
	for i := range c.weapons {
		w := &c.weapons[i]
		if w.isGrenade() {
			continue
		}
		s := shot{by: c, weapon: w, mode: single, braced: true}
		turn.OfferShot(tactics.Maneuver{Action: actionAttack, Weapon: i + 1, Damage: s.meanOfFullAttack(turn, at)}, &w.Weapon)
		if w.automatic {
			s.mode = burst
			damage := s.meanOfFullAttack(turn, at)
			turn.OfferShot(tactics.Maneuver{Action: actionAttack, Weapon: i + 1, Args: asBurst, Damage: damage}, &w.Weapon)
		}
	}
}

func (c *character) offerFurtherAttack(turn *tactics.Turn, at quarry) {
	s, err := c.nextShot(sheets.Args{})
	if err == nil && s.weapon.CanSpend(1) == nil {
		s.braced = true
		turn.Offer(tactics.Maneuver{Action: actionAttackAgain, Damage: s.meanDamage(turn, at)})
	}
}

func (w *weapon) isGrenade() bool { return w.blast.N > 0 }

func (s shot) meanOfFullAttack(turn *tactics.Turn, at quarry) (mean float64) {
	for _, s.step = range s.by.fullAttackSteps(s.weapon) {
		mean += s.meanDamage(turn, at)
	}
	return mean
}

// meanDamage counts every hit of a burst, criticals, and what the target shrugs off.
func (s shot) meanDamage(turn *tactics.Turn, at quarry) float64 {
	if _, alwaysMisses := s.recoil(); alwaysMisses {
		return 0
	}
	roll := tactics.Roll{Dice: s.weapon.damage, Bonus: s.by.damageBonus(s.weapon), Least: 1}
	check, hits, threats := s.check(at), 0, 0
	threatensFrom, multiplier := s.by.threatRange(s.weapon)
	canBeCritical := s.weapon.threat.Known && at.sheet.creature.isAlive()
	for check.Die = 1; check.Die <= 20; check.Die++ {
		if !check.Passed() {
			continue
		}
		hits += max(1, weirdwars.BurstHits(check.Total(), check.DC, s.rounds()))
		if canBeCritical && check.Die >= threatensFrom {
			threats++
		}
	}
	fromCriticals := float64(threats*(multiplier-1)) * check.Chance() * turn.Mean(roll)
	if !at.sheet.reduction.yieldsToSilver || !s.weapon.nature.silver {
		roll.Stopped = at.sheet.stops(s.by.ModifiedInRow(s.weapon, "weapons.pv", s.weapon.pv.N))
	}
	mean := (float64(hits)*turn.Mean(roll) + fromCriticals) / 20
	if at.sheet.reduction.halvesEdges && s.by.isEdged(s.weapon) {
		return mean / 2
	}
	return mean
}

// stops is how much of a hit damage reduction stops. One that wears away counts for nothing, since hits on it are not wasted.
func (c *character) stops(pv int) int {
	dr := c.Modified(drSpec.Key, c.reduction.amount.N)
	if dr <= 0 || c.reduction.pool.Known {
		return 0
	}
	if c.reduction.magical {
		pv = 0
	}
	through, _ := weirdwars.Penetrate(dr, pv, dr, 1)
	return dr - through
}

// Health implements tactics.Fighter.
func (c *character) Health() int { return c.hitPoints().Now() }

// LeftOut implements tactics.Fighter.
func (c *character) LeftOut() map[string]bool {
	return map[string]bool{
		"bennies":          c.bennies > 0,
		"first aid":        slices.ContainsFunc(c.skills, func(k skill) bool { return k.ranks > 0 && sheets.SameName(k.name, healSkill) }),
		"flamethrowers":    c.flamer.carried,
		"grenades":         slices.ContainsFunc(c.weapons, func(w weapon) bool { return w.isGrenade() }),
		"sneak attacks":    c.sneakDice != "",
		"spells":           len(c.spells) > 0,
		"suppressive fire": slices.ContainsFunc(c.weapons, func(w weapon) bool { return w.automatic }),
	}
}
