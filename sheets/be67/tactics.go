package be67

import (
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/tactics"
)

// Weigh implements tactics.Fighter. While declaring, a fighter closes to melee if need be, and names an attack.
func (c *character) Weigh(turn *tactics.Turn) {
	if c.hasAnAttack() != nil || turn.Has(actionDeclare) || !c.round.rolled.Known && len(turn.Made) > 0 {
		return
	}
	target := turn.Target.(*character)
	if turn.Declaring && c.round.declared.targetID != "" || !turn.Declaring && c.offerDeclared(turn, target) {
		return
	}
	for i := range c.weapons {
		w := &c.weapons[i]
		attack := tactics.Maneuver{Action: actionAttack, Weapon: i + 1, Damage: c.meanDamage(turn, w, target)}
		switch {
		case c.hasStrikeLeft(w) != nil:
		case c.reaches(w, target) != nil:
			if turn.Declaring && c.canMove(sheets.Args{}, target) == nil {
				// It is worth less the further off it is, so that a gun at hand may come first.
				turn.Offer(tactics.Maneuver{Action: actionMove, Damage: attack.Damage / float64(c.stepsFrom(target))})
			}
		case turn.Declaring:
			if !w.spendsShots() || w.Loaded.N+w.Reserve.N > 0 {
				attack.Action = actionDeclare
				turn.Offer(attack)
			}
		case w.spendsShots():
			turn.OfferShot(attack, &w.Weapon)
		default:
			turn.Offer(attack)
		}
	}
}

// offerDeclared holds a fighter to the first attack as it was declared, if it can be made.
func (c *character) offerDeclared(turn *tactics.Turn, target *character) (offered bool) {
	declared := c.round.declared
	if declared.targetID != target.ID || c.round.attacked > 0 {
		return false
	}
	for i := range c.weapons {
		w := &c.weapons[i]
		if w.ID != declared.weaponID || c.hindrance(w, target) != nil {
			continue
		}
		attack := tactics.Maneuver{Action: actionAttack, Weapon: i + 1, Damage: c.meanDamage(turn, w, target)}
		if declared.handicap > 0 {
			attack.Args = sheets.Given{handicapArg.Key: strconv.Itoa(declared.handicap)}
		}
		turn.Offer(attack)
		return true
	}
	return false
}

// meanDamage counts what a gun beats the AC by.
func (c *character) meanDamage(turn *tactics.Turn, w *weapon, target *character) float64 {
	needed := target.armorClass() - c.toHit() - c.ModifiedInRow(w, attackColumn, w.bonus)
	roll := tactics.Roll{Dice: sheets.NameOr(w.damage, "0"), Bonus: c.ModifiedInRow(w, damageColumn, 0)}
	mean := c.chanceToRoll(needed) * turn.Mean(roll)
	if w.firearm {
		for face := max(2, needed); face <= 20; face++ {
			mean += float64(face-needed) / 20
		}
	}
	return mean
}

// Health implements tactics.Fighter.
func (c *character) Health() int { return c.hitPoints().Now() }

// LeftOut implements tactics.Fighter.
func (c *character) LeftOut() map[string]bool {
	turning, _ := c.Action(actionTurnUndead)
	return map[string]bool{
		"Funk":             c.funk.N > c.funkSpent,
		"morale":           c.morale.Known,
		"Protect and Help": true,
		"spells":           len(c.spells) > 0,
		"turning undead":   turning.Allowed(sheets.Args{}) == nil,
	}
}
