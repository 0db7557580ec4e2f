package weirdwars

import (
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
)

var (
	maxLoadSpec     = sheets.Whole("max_load", "Maximum load").In("lb")
	loadSpec        = sheets.Decimal("load", "Load").In("lb")
	speedSpec       = sheets.Whole("speed", "Speed").In("ft").AtLeast(0)
	encumbranceSpec = sheets.Choice("encumbrance", "Encumbrance", sheets.Choices("light", "medium", "heavy")...)
)

func (c *character) strength() int { return c.Modified("str", c.str.N) }

// maxLoad is 0 while Strength is blank.
func (c *character) maxLoad() int {
	if !c.str.Known {
		return 0
	}
	return c.Modified(maxLoadSpec.Key, weirdwars.MaxLoad(c.strength(), c.bodySize()))
}

func (c *character) maxLoadCell() sheets.Cell {
	if !c.str.Known {
		return maxLoadSpec.Unknown("Fill in Strength first.")
	}
	strength, size := c.strength(), c.bodySize()
	return c.Worked(maxLoadSpec, float64(weirdwars.MaxLoad(strength, size)), sheets.Phrasef("Str %d at %s size", strength, size))
}

func (c *character) weights() (gear, weapons float64) {
	for i := range c.weapons {
		w := &c.weapons[i]
		weapons += w.weight.N + float64(c.ModifiedInRow(w, "weapons.weight", 0))
	}
	return c.WeightOf(c.gear, sheets.WeightSpec), weapons
}

// load is rounded as its cell is, so that tenths of a pound that add up to a limit do not pass it.
func (c *character) load() float64 {
	gear, weapons := c.weights()
	return sheets.DecimalValue(gear + weapons + float64(c.Modified(loadSpec.Key, 0))).Number
}

func (c *character) loadCell() sheets.Cell {
	gear, weapons := c.weights()
	formula := sheets.Phrasef("gear %s + weapons %s", sheets.DecimalValue(gear), sheets.DecimalValue(weapons))
	return c.Worked(loadSpec, gear+weapons, formula)
}

var knownEncumbrance = sheets.Remember((*character).workOutEncumbrance)

func (c *character) encumbrance() weirdwars.Encumbrance { return knownEncumbrance.Of(c) }

func (c *character) workOutEncumbrance() weirdwars.Encumbrance {
	if !c.str.Known {
		return weirdwars.EncumbranceOf(0, 0)
	}
	return weirdwars.EncumbranceOf(c.load(), c.maxLoad())
}

func (c *character) encumbranceCell() sheets.Cell {
	burden, most := c.encumbrance(), c.maxLoad()
	note := fmt.Sprintf("Light to %d lb, medium to %d lb, heavy to %d lb.", most/3, 2*most/3, most)
	if burden.CheckPenalty != 0 {
		penalty := sheets.Signed(burden.CheckPenalty)
		note += fmt.Sprintf(" Dex adds at most +%d to AC, and physical skills are at %s.", burden.MaxDex, penalty)
	}
	return encumbranceSpec.Says(burden.Name, note)
}

func (c *character) speedCell() sheets.Cell {
	burden := c.encumbrance()
	return c.Worked(speedSpec, float64(burden.Speed()), sheets.Phrasef("%d under a %s load", burden.Speed(), burden.Name))
}
