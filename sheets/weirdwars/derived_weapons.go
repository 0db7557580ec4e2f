package weirdwars

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// The columns on which a row's modifiers to every attack, damage or skill land.
const (
	attackColumn = "weapons.attack"
	damageColumn = "weapons.damage_bonus"
	skillColumn  = "skills.total"
)

var (
	weaponBonusSpec = sheets.Whole("attack", "Attack").WithSign()
	damageBonusSpec = sheets.Whole("damage_bonus", "Damage bonus").WithSign()
	rangeNowSpec    = sheets.Whole("range_now", "Range increment now").In("ft")
	threatNowSpec   = sheets.Whole("threat_now", "Threatens now from")
	attackLineSpec  = sheets.Text("line", "Attack line")
)

func (c *character) deriveWeapon(w *weapon) []sheets.Cell {
	cells := []sheets.Cell{c.weaponBonusCell(w), c.damageBonusCell(w), attackLineSpec.Says(c.attackLine(w), "")}
	if part := c.farShotPart(w); part.Amount != 0 {
		cells = append(cells, c.currentCell(rangeNowSpec, w, "weapons.range", w.increment.N, part))
	}
	if part := c.improvedCriticalPart(w); part.Amount != 0 {
		cells = append(cells, c.currentCell(threatNowSpec, w, "weapons.threat", w.threat.N, part))
	}
	return cells
}

// currentCell is what a feat, and any modifiers, make of one of a weapon's stored numbers.
func (c *character) currentCell(spec sheets.Spec, w *weapon, column string, stored int, fromFeat sheets.Part) sheets.Cell {
	return spec.WorkedFrom(float64(stored), sheets.Phrasef("base %d", stored), append(c.OnRow(w, column), fromFeat)...)
}

func (w *weapon) kind() *attackKind {
	if w.melee {
		return meleeAttack
	}
	return rangedAttack
}

// weaponParts are the character's bonus for that kind of attack, the weapon's own, and what Weapon Finesse makes of them.
func (c *character) weaponParts(w *weapon) [3]sheets.Part {
	var dexForStr sheets.Part
	if f := c.featWith(finesse, w); f != nil && w.melee {
		dexForStr = sheets.Mod(f.called(), c.mod("dex").Amount-c.mod("str").Amount)
	}
	own := sheets.Mod("weapon", c.ModifiedInRow(w, "weapons.bonus", w.bonus))
	return [...]sheets.Part{sheets.Mod(w.kind().Key, c.attackBonus(w.kind())), own, dexForStr}
}

func (c *character) weaponBonus(w *weapon) int {
	parts := c.weaponParts(w)
	return c.ModifiedInRow(w, attackColumn, sheets.Total(parts[:]))
}

// weaponBonusCell takes the feats and effects out of the melee or ranged bonus, so that each is named in its working.
func (c *character) weaponBonusCell(w *weapon) sheets.Cell {
	parts, adjustments := c.weaponParts(w), c.attackAdjustments(w.kind())
	named := append(adjustments[:], c.On(w.kind().Key)...)
	base := sheets.Mod(parts[0].Label, parts[0].Amount-sheets.Total(named))
	rest := slices.Concat(named, parts[1:], c.OnRow(w, attackColumn))
	return weaponBonusSpec.WorkedFrom(float64(base.Amount), sheets.Phrasef("%s", base), rest...)
}

// damageParts are Strength, Power Attack and Weapon Specialization, which count for every hit in melee.
func (c *character) damageParts(w *weapon) [3]sheets.Part {
	if !w.melee {
		return [...]sheets.Part{sheets.Mod("no Str at range", 0), {}, {}}
	}
	strength := c.mod("str")
	if w.twoHanded {
		strength = sheets.Mod("Str with both hands", weirdwars.TwoHanded(strength.Amount))
	}
	return [...]sheets.Part{strength, c.traded(powerAttack), c.featPart(specialization, w, weirdwars.SpecializationDamage)}
}

// featPart is an amount under a feat's name, or nothing if the character has no such feat for the weapon.
func (c *character) featPart(rule featRule, w *weapon, amount int) sheets.Part {
	if f := c.featWith(rule, w); f != nil {
		return sheets.Mod(f.called(), amount)
	}
	return sheets.Part{}
}

func (c *character) damageBonus(w *weapon) int {
	parts := c.damageParts(w)
	return c.ModifiedInRow(w, damageColumn, sheets.Total(parts[:]))
}

func (c *character) damageBonusCell(w *weapon) sheets.Cell {
	parts := c.damageParts(w)
	rest := slices.Concat(parts[1:], c.OnRow(w, damageColumn))
	return damageBonusSpec.WorkedFrom(float64(parts[0].Amount), sheets.Phrasef("%s", parts[0]), rest...)
}

// damageDice is the weapon's damage with its bonus, and any more.
func (c *character) damageDice(w *weapon, more int) string {
	if bonus := c.damageBonus(w) + more; w.damage != "" && bonus != 0 {
		return fmt.Sprintf("%s%+d", w.damage, bonus)
	}
	return w.damage
}

// closeRange is what feats add to a ranged attack within 30 ft.
type closeRange struct{ pointBlank, specialization sheets.Part }

func (c *character) closeRangeWith(w *weapon) closeRange {
	if w.melee {
		return closeRange{}
	}
	return closeRange{
		pointBlank:     c.featPart(pointBlankShot, w, weirdwars.PointBlankBonus),
		specialization: c.featPart(specialization, w, weirdwars.SpecializationDamage),
	}
}

func (r closeRange) toHit() int  { return r.pointBlank.Amount }
func (r closeRange) damage() int { return r.pointBlank.Amount + r.specialization.Amount }

func (r closeRange) String() string {
	var gains []string
	if r.pointBlank.Amount != 0 {
		gains = append(gains, r.pointBlank.String()+" to hit and damage")
	}
	if r.specialization.Amount != 0 {
		gains = append(gains, r.specialization.String()+" damage")
	}
	if len(gains) == 0 {
		return ""
	}
	return fmt.Sprintf("within %d ft: %s", weirdwars.PointBlankRange, sheets.Listed(gains...))
}

func (c *character) farShotPart(w *weapon) sheets.Part {
	if w.melee && !w.thrown {
		return sheets.Part{}
	}
	return c.featPart(farShot, w, weirdwars.FarShot(w.increment.N, w.thrown)-w.increment.N)
}

// increment is the weapon's range increment as it stands, or 0 if it has none.
func (c *character) increment(w *weapon) int {
	if !w.increment.Known || w.melee && !w.thrown {
		return 0
	}
	return c.ModifiedInRow(w, "weapons.range", w.increment.N+c.farShotPart(w).Amount)
}

// threatRange is the lowest face that threatens a critical, and its multiplier, for a weapon that has a threat.
func (c *character) threatRange(w *weapon) (lowest, multiplier int) {
	lowest = c.ModifiedInRow(w, "weapons.threat", w.threat.N+c.improvedCriticalPart(w).Amount)
	return lowest, c.ModifiedInRow(w, "weapons.multiplier", cmp.Or(w.multiplier.N, 2))
}

func (c *character) improvedCriticalPart(w *weapon) sheets.Part {
	if !w.threat.Known {
		return sheets.Part{}
	}
	return c.featPart(improvedCritical, w, weirdwars.DoubledThreat(w.threat.N)-w.threat.N)
}

// attackLine reads like a d20 stat block: "+7/+2 ranged, 2d8, 19–20/×2, 80 ft, burst of 3".
func (c *character) attackLine(w *weapon) string {
	var increment, bursts, blast, pv, scope string
	farther := c.farShotPart(w)
	feet := w.increment.N + farther.Amount
	if w.increment.Known {
		var mark string
		if w.IsSuggested("range") {
			mark = "suggested"
		}
		increment = noted(strconv.Itoa(feet)+" ft", sheets.Listed(mark, farther.Label))
	}
	if w.automatic {
		bursts = "burst of " + strconv.Itoa(w.burst)
	}
	if w.automatic && w.linkedGuns() > 1 {
		bursts += " from each of " + sheets.Count(w.linkedGuns(), "linked gun")
	}
	if w.blast.N > 0 {
		blast = fmt.Sprintf("%v-yd blast", w.blast.N)
	}
	if w.pv.N != 0 {
		pv = "PV " + strconv.Itoa(w.pv.N)
	}
	if w.scope.N > 0 && w.increment.Known {
		scope = fmt.Sprintf("%v× scope: sneak attack to %d ft", w.scope.N, weirdwars.SneakRange(w.scope.N, feet))
	}
	nearby := c.closeRangeWith(w).String()
	return sheets.Listed(c.attackBonuses(w), c.damageDice(w, 0), c.critical(w), increment, bursts, blast, pv, w.feed, scope, nearby)
}

func (c *character) attackBonuses(w *weapon) string {
	var bonuses []string
	first, steps := c.weaponBonus(w), c.fullAttackSteps(w)
	if w.nature.attacks.Known {
		steps = steps[:w.nature.attacks.N] // the rest are with other weapons
	}
	for _, step := range steps {
		bonuses = append(bonuses, fmt.Sprintf("%+d", first+step))
	}
	var note string
	if f := c.rapidShotWith(w); f != nil {
		note = f.called()
	}
	return noted(strings.Join(bonuses, "/")+" "+w.kind().Key, note)
}

// critical is "" for a weapon that threatens none.
func (c *character) critical(w *weapon) string {
	if !w.threat.Known {
		return ""
	}
	faces := "20"
	lowest, multiplier := c.threatRange(w)
	if lowest < 20 {
		faces = strconv.Itoa(lowest) + "–20"
	}
	return noted(fmt.Sprintf("%s/×%d", faces, multiplier), c.improvedCriticalPart(w).Label)
}

// noted puts a note, if there is one, in brackets after the text.
func noted(text, note string) string {
	if note == "" {
		return text
	}
	return text + " (" + note + ")"
}
