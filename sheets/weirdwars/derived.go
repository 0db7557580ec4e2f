package weirdwars

import (
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A number that rules read has a plain function, and its cell is made from the same parts.

var (
	levelSpec      = sheets.Whole("level", "Level")
	nextLevelSpec  = sheets.Whole("xp_next", "Next level at").In("XP")
	baseAttackSpec = sheets.Whole("bab", "Base attack").Abbreviated("BAB").WithSign()
	initiativeSpec = sheets.Whole("initiative", "Initiative").WithSign()
	meleeSpec      = sheets.Whole("melee", "Melee").WithSign()
	rangedSpec     = sheets.Whole("ranged", "Ranged").WithSign()
	healingSpec    = sheets.Whole("healing_bonus", "Improved Healing").WithSign()
)

func (c *character) Derived() []sheets.Cell {
	return slices.Concat(c.ScoreModifiers(c.abilities(), weirdwars.Modifier), []sheets.Cell{
		c.sumByClass(levelSpec, everyLevel),
		c.nextLevelCell(),
		c.sumByClass(baseAttackSpec, classAttack),
		c.saveCell(fortitudeSave),
		c.saveCell(reflexSave),
		c.saveCell(willSave),
	}, c.armorClassCells(), []sheets.Cell{
		c.Sum(initiativeSpec, c.mod("dex")),
		c.attackCell(meleeAttack),
		c.attackCell(rangedAttack),
		c.skillPointsLeft(),
		c.featsLeft(),
		c.increasesLeft(),
		c.maxLoadCell(),
		c.loadCell(),
		c.encumbranceCell(),
		c.speedCell(),
		c.healingBonus(),
		c.hpMaxCell(),
		c.hitPoints().Cell(c.setHitPoints),
		c.StatusCell(c.creature.statuses(), c.status(), c.conditionNote()),
	})
}

// mod is an ability's modifier, as a part of a sum. A blank ability's is 0, unless a condition lowers it.
func (c *character) mod(key string) sheets.Part {
	score := c.abilities().Get(key)
	if !score.Base.Known {
		return sheets.Mod(score.Short, c.wearOn(key))
	}
	modifier := weirdwars.Modifier(c.Modified(key, score.Base.N))
	return sheets.Mod(score.Short, c.Modified(key+"_mod", modifier))
}

// A classShare is what levels in a class add to a number.
type classShare struct {
	rate  func(*class) weirdwars.Progression
	bonus func(rate weirdwars.Progression, level int) int
}

var (
	everyLevel = classShare{
		rate:  func(*class) weirdwars.Progression { return weirdwars.Full },
		bonus: func(_ weirdwars.Progression, level int) int { return level },
	}
	classAttack = classShare{rate: func(row *class) weirdwars.Progression { return row.attack }, bonus: weirdwars.Progression.AttackBonus}
)

func classSave(rate func(*class) weirdwars.Progression) classShare {
	return classShare{rate: rate, bonus: weirdwars.Progression.SaveBonus}
}

func (c *character) levelIn(row *class) int { return c.ModifiedInRow(row, "classes.level", row.level) }

// shareOf is what the class at an index adds. One class in several rows counts as one: each row carries on from those above.
func (c *character) shareOf(share classShare, index int) int {
	row := &c.classes[index]
	rate, earlier := share.rate(row), 0
	for i := range index {
		if above := &c.classes[i]; row.name != "" && share.rate(above) == rate && sheets.SameName(above.name, row.name) {
			earlier += c.levelIn(above)
		}
	}
	return share.bonus(rate, earlier+c.levelIn(row)) - share.bonus(rate, earlier)
}

func (c *character) totalByClass(share classShare) (total int) {
	for i := range c.classes {
		total += c.shareOf(share, i)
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
		parts = append(parts, sheets.Mod(sheets.NameOr(c.classes[i].name, "class"), c.shareOf(share, i)))
	}
	parts = append(parts, others...)
	return c.Sum(spec, parts[0], parts[1:]...)
}

// level is the levels that the character has taken. An effect on the number that is shown takes none of them away.
func (c *character) level() (total int) {
	for i := range c.classes {
		total += c.classes[i].level
	}
	return total
}

// negativeLevels is what effects that lower the level take from attacks, saves and skills.
func (c *character) negativeLevels() sheets.Part {
	lost := c.Modified(levelSpec.Key, 0)
	if lost >= 0 {
		return sheets.Part{}
	}
	return sheets.Mod(noted("negative levels", sourcesOf(c.On(levelSpec.Key))), lost)
}

func sourcesOf(parts []sheets.Part) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Label
	}
	return sheets.Listed(names...)
}

func (c *character) nextLevelXP() int {
	return c.Modified(nextLevelSpec.Key, weirdwars.XPFor(c.level()+1))
}

func (c *character) nextLevelCell() sheets.Cell {
	next := c.level() + 1
	spec := nextLevelSpec
	if next == 1 {
		spec.Label = "XP needed for a first level"
	}
	return c.Worked(spec, float64(weirdwars.XPFor(next)), sheets.Phrasef("500 × %d × %d", next, next-1))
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
		byClass: classSave(func(row *class) weirdwars.Progression { return row.fort }),
	}
	reflexSave = &save{
		Spec:    sheets.Whole("ref", "Reflex").WithSign(),
		ability: "dex",
		byClass: classSave(func(row *class) weirdwars.Progression { return row.ref }),
	}
	willSave = &save{
		Spec:    sheets.Whole("will", "Will").WithSign(),
		ability: "wis",
		byClass: classSave(func(row *class) weirdwars.Progression { return row.will }),
	}
	saves = []*save{fortitudeSave, reflexSave, willSave}
)

func (c *character) saveBonus(s *save) int {
	return c.Modified(s.Key, c.totalByClass(s.byClass)+c.mod(s.ability).Amount+c.negativeLevels().Amount)
}

func (c *character) saveCell(s *save) sheets.Cell {
	return c.sumByClass(s.Spec, s.byClass, c.mod(s.ability), c.negativeLevels())
}

func (c *character) bodySize() weirdwars.Size {
	if c.kid {
		return weirdwars.Small
	}
	return c.size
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

// attackAdjustments are the negative levels and, in melee, what feats trade away.
func (c *character) attackAdjustments(kind *attackKind) [3]sheets.Part {
	if kind != meleeAttack {
		return [3]sheets.Part{c.negativeLevels()}
	}
	power, guard := c.traded(powerAttack), c.traded(expertise)
	return [...]sheets.Part{c.negativeLevels(), sheets.Mod(power.Label, -power.Amount), sheets.Mod(guard.Label, -guard.Amount)}
}

func (c *character) attackBonus(kind *attackKind) int {
	parts, adjustments := c.attackParts(kind), c.attackAdjustments(kind)
	return c.Modified(kind.Key, sheets.Total(parts[:])+sheets.Total(adjustments[:]))
}

func (c *character) attackCell(kind *attackKind) sheets.Cell {
	parts, adjustments := c.attackParts(kind), c.attackAdjustments(kind)
	return c.Sum(kind.Spec, parts[0], slices.Concat(parts[1:], adjustments[:])...)
}

func (c *character) healingBonus() sheets.Cell {
	medic := 0
	for i := range c.classes {
		if row := &c.classes[i]; sheets.SameName(row.name, "Medic") {
			medic += c.levelIn(row)
		}
	}
	return c.Worked(healingSpec, float64(medic/2), sheets.Phrasef("Medic level %d / 2", medic))
}
