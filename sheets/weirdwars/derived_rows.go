package weirdwars

import (
	"fmt"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

func (c *character) deriveSkill(k *skill) []sheets.Cell { return []sheets.Cell{c.skillTotal(k)} }

func (c *character) skillTotal(k *skill) sheets.Cell {
	known, _ := c.book.Skill(k.name)
	parts := []sheets.Part{c.mod(k.ability), sheets.Mod("misc", c.Effects.ModifiedInRow(k, "skills.misc", k.misc))}
	if c.kid {
		parts = append(parts, sheets.Mod("kid", known.Kid))
	}
	if known.Name == "Hide" {
		parts = append(parts, sheets.Mod("size", c.bodySize().Hide()))
	}
	if known.Physical {
		parts = append(parts, sheets.Mod("load", c.encumbrance().CheckPenalty))
	}
	ranks := sheets.Mod("ranks", c.Effects.ModifiedInRow(k, "skills.ranks", int(k.ranks)))
	return sheets.Whole("total", "Total").WithSign().Sum(ranks, append(parts, c.Effects.OnRow(k, "skills.total")...)...)
}

func (c *character) deriveWeapon(w *weapon) []sheets.Cell {
	return []sheets.Cell{c.weaponBonus(w), sheets.Text("line", "Attack line").Says(c.attackLine(w), "")}
}

func (c *character) weaponBonus(w *weapon) sheets.Cell {
	base := c.attackBonus(w.melee)
	parts := append([]sheets.Part{sheets.Mod("weapon", c.Effects.ModifiedInRow(w, "weapons.bonus", w.bonus))}, c.Effects.OnRow(w, "weapons.attack")...)
	return sheets.Whole("attack", "Attack").WithSign().Sum(sheets.Mod(strings.ToLower(base.Label), base.Int()), parts...)
}

// attackLine reads like a d20 stat block: "+7/+2 ranged, 2d8, 80 ft, burst of 3".
func (c *character) attackLine(w *weapon) string {
	var bonuses []string
	for _, bonus := range weirdwars.FullAttack(c.baseAttack().Int(), c.weaponBonus(w).Int()) {
		bonuses = append(bonuses, fmt.Sprintf("%+d", bonus))
	}
	damage := w.damage
	if strength := c.mod("str").Amount; w.melee && damage != "" && strength != 0 {
		damage += fmt.Sprintf("%+d", strength)
	}
	when := func(applies bool, format string, args ...any) string {
		if !applies {
			return ""
		}
		return fmt.Sprintf(format, args...)
	}
	return sheets.Listed(
		strings.Join(bonuses, "/")+" "+c.attackBonus(w.melee).Key, damage,
		when(w.increment.Known, "%d ft%s", w.increment.N, when(w.IsSuggested("range"), " (suggested)")), when(w.automatic, "burst of %d", w.burst), when(w.pv.N != 0, "PV %d", w.pv.N), w.feed,
		when(w.scope.N > 0 && w.increment.Known, "%v× scope: sneak attack to %d ft", w.scope.N, weirdwars.SneakRange(w.scope.N, w.increment.N)),
	)
}
