package be67

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/be67"
	"muster/sheets"
)

// A limb describes one of the six zones. Its keys and labels are made once, since every rule of a fight reads them.
type limb struct {
	name   be67.Zone
	index  int    // in a character's zones
	spoken string // "left arm"

	armor, damage, lost sheets.Spec // stored
	full, now           sheets.Spec // derived
}

var limbs = describeLimbs()

func describeLimbs() (all [6]*limb) {
	for i, name := range be67.Zones() {
		key, label := string(name), sheets.Spoken(string(name))
		all[i] = &limb{
			name:   name,
			index:  i,
			spoken: strings.ToLower(label),
			armor:  sheets.Whole("armor."+key, label+" armor"),
			damage: sheets.Whole("wounds."+key, label+" damage").AtLeast(0),
			lost:   sheets.Flag("lost."+key, label+" lost"),
			full:   sheets.Whole("limbs."+key+".max", label+" maximum").AtLeast(be67.MinLimbHP),
			now:    sheets.Whole("limbs."+key+".now", label).AtLeast(0),
		}
	}
	return all
}

func limbOf(name be67.Zone) *limb {
	return limbs[slices.IndexFunc(limbs[:], func(l *limb) bool { return l.name == name })]
}

func (c *character) zone(l *limb) *zone { return &c.zones[l.index] }

// protection is a zone's AC value, in its parts.
func (c *character) protection(l *limb) (armor, dex, bonus sheets.Part) {
	worn := c.Modified(l.armor.Key, c.zone(l).armor) + c.Modified(allArmorSpec.Key, 0)
	return sheets.Mod("armor", worn), c.mod(c.dexScore()), sheets.Mod("AC bonus", c.Modified("ac_bonus", c.acBonus))
}

func (c *character) acValue(l *limb) int {
	armor, dex, bonus := c.protection(l)
	return armor.Amount + dex.Amount + bonus.Amount
}

// takeOutGear is takeOutRows for a zone's protection.
func (c *character) takeOutGear(l *limb, armor, bonus *sheets.Part) []sheets.Part {
	return append(c.takeOutRows(armor, l.armor.Key, allArmorSpec.Key), c.takeOutRows(bonus, "ac_bonus")...)
}

func (c *character) limbMax(l *limb) int {
	return max(be67.MinLimbHP, c.Modified(l.full.Key, be67.LimbHPPerLevel*c.currentLevel()+l.name.Value()+c.acValue(l)))
}

// appendLimbCells adds each zone's full and current hit points.
func (c *character) appendLimbCells(cells []sheets.Cell) []sheets.Cell {
	level := c.currentLevel()
	formula := sheets.Phrasef("3 × level %d", level)
	for _, l := range limbs {
		armor, dex, bonus := c.protection(l)
		gear := c.takeOutGear(l, &armor, &bonus)
		parts := append([]sheets.Part{sheets.Mod("zone", l.name.Value()), armor, dex, bonus}, gear...)
		cells = append(cells, c.Worked(l.full, float64(be67.LimbHPPerLevel*level), formula, parts...), c.limbNowCell(l))
	}
	return cells
}

func (c *character) limbNow(l *limb) int {
	if c.zone(l).lost {
		return 0
	}
	return max(0, c.Modified(l.now.Key, c.limbMax(l))-c.zone(l).damage)
}

func (c *character) limbNowCell(l *limb) (cell sheets.Cell) {
	state, full := c.zone(l), c.limbMax(l)
	if state.lost {
		cell = l.now.WorkedFrom(0, sheets.Phrasef("lost, until it is restored"))
	} else {
		parts := c.On(l.now.Key)
		if state.damage > 0 {
			parts = append(parts, sheets.Mod("damage", -state.damage))
		}
		cell = l.now.WorkedFrom(float64(full), sheets.Phrasef("maximum %d", full), parts...)
	}
	cell.Set = func(value sheets.Value) error {
		most := c.Modified(l.now.Key, full)
		if value.Int() > most {
			return fmt.Errorf("cannot be above the full %d", most)
		}
		state.damage = most - value.Int()
		state.lost = value.Int() == 0
		return nil
	}
	return cell
}

// atZero is asked for every button. Most zones have taken less than the least that any has, and need no working out.
func (c *character) atZero(l *limb) bool {
	state := c.zone(l)
	mayBe := state.lost || state.damage >= c.Modified(l.now.Key, be67.MinLimbHP)
	return mayBe && c.limbNow(l) == 0
}
