package weirdwars

import (
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
)

func (c *character) Derived() []sheets.Cell {
	burden := c.encumbrance()
	return append(c.abilities().Modifiers(c.Effects, weirdwars.Modifier),
		c.levelCell(), c.nextLevelXP(), c.baseAttack(), c.save("fort"), c.save("ref"), c.save("will"),
		c.armorClass(), c.initiative(), c.attackBonus(true), c.attackBonus(false),
		c.skillPointsLeft(), c.maxLoad(), c.load(),
		sheets.Choice("encumbrance", "Encumbrance", sheets.Choices("light", "medium", "heavy")...).Says(burden.Name, c.burdenNote(burden)),
		c.healingBonus(), c.hitPoints().Cell(c.setHitPoints), c.StatusCell(statuses, c.status(), c.conditionNote()),
	)
}

// mod is an ability's modifier, as a part of a sum.
func (c *character) mod(key string) sheets.Part {
	score := c.abilities().Get(key)
	return sheets.Mod(score.Short, score.Modifier(c.Effects, weirdwars.Modifier).Int())
}

// sum derives a number from its parts and the effects on it.
func (c *character) sum(spec sheets.Spec, first sheets.Part, rest ...sheets.Part) sheets.Cell {
	return spec.Sum(first, append(rest, c.Effects.On(spec.Key)...)...)
}

// byClass is a part for each class, and at least one.
func (c *character) byClass(amount func(index int, row class) int) []sheets.Part {
	parts := []sheets.Part{sheets.Mod("no class", 0)}
	for i, row := range c.classes {
		row.level = c.Effects.ModifiedInRow(&row, "classes.level", row.level)
		parts = append(parts[:i], sheets.Mod(sheets.NameOr(row.name, "class"), amount(i, row)))
	}
	return parts
}

func (c *character) levelCell() sheets.Cell {
	parts := c.byClass(func(_ int, row class) int { return row.level })
	return c.sum(sheets.Whole("level", "Level"), parts[0], parts[1:]...)
}

func (c *character) level() int { return c.levelCell().Int() }

func (c *character) nextLevelXP() sheets.Cell {
	next := c.level() + 1
	formula := fmt.Sprintf("500 × %d × %d", next, next-1)
	return sheets.Whole("xp_next", "Next level at").In("XP").Worked(float64(weirdwars.XPFor(next)), formula, c.Effects.On("xp_next")...)
}

func (c *character) baseAttack() sheets.Cell {
	parts := c.byClass(func(_ int, row class) int { return weirdwars.Progression(row.attack).AttackBonus(row.level) })
	return c.sum(sheets.Whole("bab", "Base attack").Abbreviated("BAB").WithSign(), parts[0], parts[1:]...)
}

func (c *character) save(kind string) sheets.Cell {
	parts := c.byClass(func(_ int, row class) int {
		rate := map[string]string{"fort": row.fort, "ref": row.ref, "will": row.will}[kind]
		return weirdwars.Progression(rate).SaveBonus(row.level)
	})
	option, _ := sheets.Spec{Options: saveKinds}.Option(kind)
	ability := map[string]string{"fort": "con", "ref": "dex", "will": "wis"}[kind]
	return c.sum(sheets.Whole(kind, option.Label).WithSign(), parts[0], append(parts[1:], c.mod(ability))...)
}

func (c *character) bodySize() weirdwars.Size {
	if c.kid {
		return weirdwars.Small
	}
	return weirdwars.Size(c.size)
}

func (c *character) armorClass() sheets.Cell {
	spec, dex := sheets.Whole("ac", "Armor Class").Abbreviated("AC"), c.mod("dex")
	switch limit := c.encumbrance().MaxDex; {
	case c.wounds.stunned && dex.Amount > 0:
		dex.Amount, spec.Help = 0, "Stunned: no Dex bonus, and attackers get +2."
	case dex.Amount > limit:
		dex = sheets.Mod("Dex, limited by load", limit)
	}
	parts := []sheets.Part{dex, sheets.Mod("armor", c.Effects.Modified("armor", c.armor)), sheets.Mod("size", c.bodySize().Combat())}
	return spec.Worked(10, "10", append(parts, c.Effects.On("ac")...)...)
}

func (c *character) initiative() sheets.Cell {
	return c.sum(sheets.Whole("initiative", "Initiative").WithSign(), c.mod("dex"))
}

func (c *character) attackBonus(melee bool) sheets.Cell {
	spec, ability := sheets.Whole("ranged", "Ranged"), "dex"
	if melee {
		spec, ability = sheets.Whole("melee", "Melee"), "str"
	}
	return c.sum(spec.WithSign(), sheets.Mod("BAB", c.baseAttack().Int()), c.mod(ability), sheets.Mod("size", c.bodySize().Combat()))
}

func (c *character) skillPointsLeft() sheets.Cell {
	earned := sheets.Total(c.byClass(func(i int, row class) int {
		return weirdwars.SkillPoints(row.skillPoints.N, c.mod("int").Amount, row.level, i == 0)
	}))
	spent := 0.0
	for _, skill := range c.skills {
		spent += weirdwars.RankCost(skill.ranks, skill.classSkill)
	}
	spec := sheets.Decimal("skill_points_left", "Skill points left").Explained("A rank outside the class costs 2.")
	return spec.Worked(float64(earned)-spent, fmt.Sprintf("%d earned − %s spent", earned, sheets.DecimalValue(spent)), c.Effects.On(spec.Key)...)
}

func (c *character) maxLoad() sheets.Cell {
	spec := sheets.Whole("max_load", "Maximum load").In("lb")
	if !c.str.Known {
		return spec.Unknown("Fill in Strength first.")
	}
	strength := c.Effects.Modified("str", c.str.N)
	return spec.Worked(float64(weirdwars.MaxLoad(strength, c.bodySize())), fmt.Sprintf("Str %d at %s size", strength, c.bodySize()), c.Effects.On("max_load")...)
}

func (c *character) load() sheets.Cell {
	gear, weapons := sheets.GearWeight(c.gear, c.Effects), 0.0
	for i := range c.weapons {
		weapons += c.weapons[i].weight.N + float64(sheets.Total(c.Effects.OnRow(&c.weapons[i], "weapons.weight")))
	}
	formula := fmt.Sprintf("gear %s + weapons %s", sheets.DecimalValue(gear), sheets.DecimalValue(weapons))
	return sheets.Decimal("load", "Load").In("lb").Worked(gear+weapons, formula, c.Effects.On("load")...)
}

func (c *character) encumbrance() weirdwars.Encumbrance {
	if !c.str.Known {
		return weirdwars.EncumbranceOf(0, 0)
	}
	return weirdwars.EncumbranceOf(c.load().Value.Number, c.maxLoad().Int())
}

func (c *character) burdenNote(burden weirdwars.Encumbrance) string {
	most := c.maxLoad().Int()
	note := fmt.Sprintf("Light to %d lb, medium to %d lb, heavy to %d lb.", most/3, 2*most/3, most)
	if burden.CheckPenalty != 0 {
		note += fmt.Sprintf(" Dex adds at most +%d to AC, and physical skills are at %s.", burden.MaxDex, sheets.Signed(burden.CheckPenalty))
	}
	return note
}

func (c *character) healingBonus() sheets.Cell {
	medic := sheets.Total(c.byClass(func(_ int, row class) int {
		if sheets.SameName(row.name, "Medic") {
			return row.level
		}
		return 0
	}))
	spec := sheets.Whole("healing_bonus", "Improved Healing").WithSign()
	return spec.Worked(float64(medic/2), fmt.Sprintf("Medic level %d / 2", medic), c.Effects.On(spec.Key)...)
}
