package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

var (
	skillTotalSpec  = sheets.Whole("total", "Total").WithSign()
	skillPointsSpec = sheets.Decimal("skill_points_left", "Skill points left").Explained("A rank outside the class costs 2.")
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
	parts = slices.Concat(parts, c.synergyParts(k), []sheets.Part{c.negativeLevels()}, c.OnRow(k, skillColumn))
	ranks := sheets.Mod("ranks", c.ranksIn(k))
	return skillTotalSpec.WorkedFrom(float64(ranks.Amount), sheets.Phrasef("%s", ranks), parts...)
}

// ranksIn is a skill's whole ranks.
func (c *character) ranksIn(k *skill) int { return c.ModifiedInRow(k, "skills.ranks", int(k.ranks)) }

// synergyParts are what the character's other skills add to this one, under the house rule.
func (c *character) synergyParts(k *skill) (parts []sheets.Part) {
	if !c.synergy {
		return nil
	}
	known, _ := c.book.skill(k.name)
	for _, helper := range known.HelpedBy() {
		helps := func(other skill) bool {
			return sheets.SameName(other.name, helper) && c.ranksIn(&other) >= weirdwars.SynergyRanks
		}
		if slices.ContainsFunc(c.skills, helps) {
			parts = append(parts, sheets.Mod(helper+" synergy", weirdwars.SynergyBonus))
		}
	}
	return parts
}

func (c *character) skillPointsLeft() sheets.Cell {
	earned, spent := c.skillPointsEarned(), 0.0
	for i := range c.skills {
		spent += weirdwars.RankCost(c.skills[i].ranks, c.skills[i].classSkill)
	}
	return c.Worked(skillPointsSpec, float64(earned)-spent, sheets.Phrasef("%d earned − %s spent", earned, sheets.DecimalValue(spent)))
}
