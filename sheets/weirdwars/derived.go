package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A number that rules read has a plain function, and its cell is made from the same parts.

var (
	levelSpec       = sheets.Whole("level", "Level")
	nextLevelSpec   = sheets.Whole("xp_next", "Next level at").In("XP")
	baseAttackSpec  = sheets.Whole("bab", "Base attack").Abbreviated("BAB").WithSign()
	acSpec          = sheets.Whole("ac", "Armor Class").Abbreviated("AC")
	initiativeSpec  = sheets.Whole("initiative", "Initiative").WithSign()
	meleeSpec       = sheets.Whole("melee", "Melee").WithSign()
	rangedSpec      = sheets.Whole("ranged", "Ranged").WithSign()
	skillPointsSpec = sheets.Decimal("skill_points_left", "Skill points left").Explained("A rank outside the class costs 2.")
	healingSpec     = sheets.Whole("healing_bonus", "Improved Healing").WithSign()
)

func (c *character) Derived() []sheets.Cell {
	return slices.Concat(c.ScoreModifiers(c.abilities(), weirdwars.Modifier), []sheets.Cell{
		c.sumByClass(levelSpec, everyLevel),
		c.nextLevelCell(),
		c.sumByClass(baseAttackSpec, classAttack),
		c.saveCell(fortitudeSave),
		c.saveCell(reflexSave),
		c.saveCell(willSave),
		c.armorClassCell(),
		c.Sum(initiativeSpec, c.mod("dex")),
		c.attackCell(meleeAttack),
		c.attackCell(rangedAttack),
		c.skillPointsLeft(),
		c.maxLoadCell(),
		c.loadCell(),
		c.encumbranceCell(),
		c.healingBonus(),
		c.hitPoints().Cell(c.setHitPoints),
		c.StatusCell(statuses, c.status(), c.conditionNote()),
	})
}

// mod is an ability's modifier, as a part of a sum. That of a blank ability is 0.
func (c *character) mod(key string) sheets.Part {
	score := c.abilities().Get(key)
	if !score.Base.Known {
		return sheets.Mod(score.Short, 0)
	}
	modifier := weirdwars.Modifier(c.Modified(key, score.Base.N))
	return sheets.Mod(score.Short, c.Modified(key+"_mod", modifier))
}

// A classShare is what so many levels in one class add to a number.
type classShare func(row *class, level int) int

func everyLevel(_ *class, level int) int    { return level }
func classAttack(row *class, level int) int { return row.attack.AttackBonus(level) }

func (c *character) levelIn(row *class) int { return c.ModifiedInRow(row, "classes.level", row.level) }

func (c *character) totalByClass(share classShare) (total int) {
	for i := range c.classes {
		row := &c.classes[i]
		total += share(row, c.levelIn(row))
	}
	return total
}

// sumByClass is a cell with a part for each class, and then any others.
func (c *character) sumByClass(spec sheets.Spec, share classShare, others ...sheets.Part) sheets.Cell {
	if len(c.classes) == 0 {
		return c.Sum(spec, sheets.Mod("no class", 0), others...)
	}
	parts := make([]sheets.Part, 0, len(c.classes)+len(others))
	for i := range c.classes {
		row := &c.classes[i]
		parts = append(parts, sheets.Mod(sheets.NameOr(row.name, "class"), share(row, c.levelIn(row))))
	}
	parts = append(parts, others...)
	return c.Sum(spec, parts[0], parts[1:]...)
}

func (c *character) level() int { return c.Modified(levelSpec.Key, c.totalByClass(everyLevel)) }

func (c *character) nextLevelXP() int {
	return c.Modified(nextLevelSpec.Key, weirdwars.XPFor(c.level()+1))
}

func (c *character) nextLevelCell() sheets.Cell {
	next := c.level() + 1
	return c.Worked(nextLevelSpec, float64(weirdwars.XPFor(next)), sheets.Phrasef("500 × %d × %d", next, next-1))
}

func (c *character) baseAttack() int {
	return c.Modified(baseAttackSpec.Key, c.totalByClass(classAttack))
}

// A save is one of the three saving throws.
type save struct {
	sheets.Spec
	ability string
	byClass classShare
}

var (
	fortitudeSave = &save{
		Spec:    sheets.Whole("fort", "Fortitude").WithSign(),
		ability: "con",
		byClass: func(row *class, level int) int { return row.fort.SaveBonus(level) },
	}
	reflexSave = &save{
		Spec:    sheets.Whole("ref", "Reflex").WithSign(),
		ability: "dex",
		byClass: func(row *class, level int) int { return row.ref.SaveBonus(level) },
	}
	willSave = &save{
		Spec:    sheets.Whole("will", "Will").WithSign(),
		ability: "wis",
		byClass: func(row *class, level int) int { return row.will.SaveBonus(level) },
	}
	saves = []*save{fortitudeSave, reflexSave, willSave}
)

func (c *character) saveBonus(s *save) int {
	return c.Modified(s.Key, c.totalByClass(s.byClass)+c.mod(s.ability).Amount)
}

func (c *character) saveCell(s *save) sheets.Cell {
	return c.sumByClass(s.Spec, s.byClass, c.mod(s.ability))
}

func (c *character) bodySize() weirdwars.Size {
	if c.kid {
		return weirdwars.Small
	}
	return c.size
}

const unarmoredAC = 10

// armorParts are what is added to unarmoredAC.
func (c *character) armorParts() [3]sheets.Part {
	dex := c.mod("dex")
	switch limit := c.encumbrance().MaxDex; {
	case c.losesDexBonus():
		dex.Amount = 0
	case dex.Amount > limit:
		dex = sheets.Mod("Dex, limited by load", limit)
	}
	return [...]sheets.Part{dex, sheets.Mod("armor", c.Modified("armor", c.armor)), sheets.Mod("size", c.bodySize().Combat())}
}

func (c *character) losesDexBonus() bool { return c.wounds.stunned && c.mod("dex").Amount > 0 }

func (c *character) armorClass() int {
	parts := c.armorParts()
	return c.Modified(acSpec.Key, unarmoredAC+sheets.Total(parts[:]))
}

func (c *character) armorClassCell() sheets.Cell {
	parts := c.armorParts()
	cell := c.Worked(acSpec, unarmoredAC, sheets.Phrasef("%d", unarmoredAC), parts[:]...)
	if c.losesDexBonus() {
		cell.Help = "Stunned: no Dex bonus, and attackers get +2."
	}
	return cell
}

func (c *character) initiative() int { return c.Modified(initiativeSpec.Key, c.mod("dex").Amount) }

// An attackKind is melee or ranged.
type attackKind struct {
	sheets.Spec
	ability string
}

var (
	meleeAttack  = &attackKind{meleeSpec, "str"}
	rangedAttack = &attackKind{rangedSpec, "dex"}
)

func (c *character) attackParts(kind *attackKind) [3]sheets.Part {
	return [...]sheets.Part{sheets.Mod("BAB", c.baseAttack()), c.mod(kind.ability), sheets.Mod("size", c.bodySize().Combat())}
}

func (c *character) attackBonus(kind *attackKind) int {
	parts := c.attackParts(kind)
	return c.Modified(kind.Key, sheets.Total(parts[:]))
}

func (c *character) attackCell(kind *attackKind) sheets.Cell {
	parts := c.attackParts(kind)
	return c.Sum(kind.Spec, parts[0], parts[1:]...)
}

func (c *character) skillPointsLeft() sheets.Cell {
	earned := c.totalByClass(func(row *class, level int) int {
		isFirstClass := row == &c.classes[0]
		return weirdwars.SkillPoints(row.skillPoints.N, c.mod("int").Amount, level, isFirstClass)
	})
	spent := 0.0
	for i := range c.skills {
		spent += weirdwars.RankCost(c.skills[i].ranks, c.skills[i].classSkill)
	}
	return c.Worked(skillPointsSpec, float64(earned)-spent, sheets.Phrasef("%d earned − %s spent", earned, sheets.DecimalValue(spent)))
}

func (c *character) healingBonus() sheets.Cell {
	medic := c.totalByClass(func(row *class, level int) int {
		if sheets.SameName(row.name, "Medic") {
			return level
		}
		return 0
	})
	return c.Worked(healingSpec, float64(medic/2), sheets.Phrasef("Medic level %d / 2", medic))
}
