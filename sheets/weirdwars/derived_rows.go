package weirdwars

import (
	"fmt"
	"strconv"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

var (
	skillTotalSpec  = sheets.Whole("total", "Total").WithSign()
	weaponBonusSpec = sheets.Whole("attack", "Attack").WithSign()
	attackLineSpec  = sheets.Text("line", "Attack line")
)

func (c *character) deriveSkill(k *skill) []sheets.Cell { return []sheets.Cell{c.skillTotal(k)} }

func (c *character) skillTotal(k *skill) sheets.Cell {
	known, _ := c.book.skill(k.name)
	parts := []sheets.Part{c.mod(k.ability), sheets.Mod("misc", c.ModifiedInRow(k, "skills.misc", k.misc))}
	if c.kid {
		parts = append(parts, sheets.Mod("kid", known.Kid))
	}
	if known.Name == "Hide" {
		parts = append(parts, sheets.Mod("size", c.bodySize().Hide()))
	}
	if known.Physical {
		parts = append(parts, sheets.Mod("load", c.encumbrance().CheckPenalty))
	}
	parts = append(parts, c.OnRow(k, "skills.total")...)
	ranks := sheets.Mod("ranks", c.ModifiedInRow(k, "skills.ranks", int(k.ranks)))
	return skillTotalSpec.WorkedFrom(float64(ranks.Amount), sheets.Phrasef("%s", ranks), parts...)
}

func (c *character) deriveWeapon(w *weapon) []sheets.Cell {
	return []sheets.Cell{c.weaponBonusCell(w), attackLineSpec.Says(c.attackLine(w), "")}
}

func (w *weapon) kind() *attackKind {
	if w.melee {
		return meleeAttack
	}
	return rangedAttack
}

// weaponParts are the character's bonus for that kind of attack, and the weapon's own.
func (c *character) weaponParts(w *weapon) (base, own sheets.Part) {
	return sheets.Mod(w.kind().Key, c.attackBonus(w.kind())), sheets.Mod("weapon", c.ModifiedInRow(w, "weapons.bonus", w.bonus))
}

func (c *character) weaponBonus(w *weapon) int {
	base, own := c.weaponParts(w)
	return c.ModifiedInRow(w, "weapons.attack", base.Amount+own.Amount)
}

func (c *character) weaponBonusCell(w *weapon) sheets.Cell {
	base, own := c.weaponParts(w)
	parts := append([]sheets.Part{own}, c.OnRow(w, "weapons.attack")...)
	return weaponBonusSpec.WorkedFrom(float64(base.Amount), sheets.Phrasef("%s", base), parts...)
}

// damageDice is the weapon's damage, with Strength added in melee.
func (c *character) damageDice(w *weapon) string {
	if strength := c.mod("str").Amount; w.melee && w.damage != "" && strength != 0 {
		return fmt.Sprintf("%s%+d", w.damage, strength)
	}
	return w.damage
}

// attackLine reads like a d20 stat block: "+7/+2 ranged, 2d8, 80 ft, burst of 3".
func (c *character) attackLine(w *weapon) string {
	var bonuses []string
	for _, bonus := range weirdwars.FullAttack(c.baseAttack(), c.weaponBonus(w)) {
		bonuses = append(bonuses, fmt.Sprintf("%+d", bonus))
	}
	var increment, bursts, pv, scope string
	if w.increment.Known {
		increment = strconv.Itoa(w.increment.N) + " ft"
		if w.IsSuggested("range") {
			increment += " (suggested)"
		}
	}
	if w.automatic {
		bursts = "burst of " + strconv.Itoa(w.burst)
	}
	if w.pv.N != 0 {
		pv = "PV " + strconv.Itoa(w.pv.N)
	}
	if w.scope.N > 0 && w.increment.Known {
		scope = fmt.Sprintf("%v× scope: sneak attack to %d ft", w.scope.N, weirdwars.SneakRange(w.scope.N, w.increment.N))
	}
	return sheets.Listed(strings.Join(bonuses, "/")+" "+w.kind().Key, c.damageDice(w), increment, bursts, pv, w.feed, scope)
}
