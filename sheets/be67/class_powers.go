package be67

import (
	"errors"
	"fmt"
	"slices"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// This file has what only one class can do: a Thief's skills, and a Cleric's turning of the undead.

const turningDice = "2d6"

var (
	thiefSkills = be67.ThiefSkills()
	thiefSpecs  = describeThiefSkills()
	turningSpec = sheets.Whole("turning_level", "Turns as level")

	thiefSkillArg = rule.Choice[string](sheets.Choice("skill", "Skill", sheets.Choices(thiefSkills[:]...)...).Needed())
	hitDiceArg    = rule.Int(sheets.Whole("hd", "Their hit dice").AtLeast(0).Needed())
)

var classRules = rule.Rules[*character]{
	{
		Key:     actionThiefSkill,
		Label:   "Thief's skill",
		Help:    "Rolls d100, at or under the skill's number.",
		Args:    []sheets.Spec{thiefSkillArg.Spec, sheets.ModifierArg},
		Allowed: (*character).canUseThiefSkill,
		Chance: func(c *character, args sheets.Args) float64 {
			return c.chanceOfThiefSkill(thiefSkillIndex(thiefSkillArg.Of(args)), args)
		},
		Run: func(c *character, p *sheets.Play) error {
			return c.rollThiefSkill(thiefSkillIndex(thiefSkillArg.Of(p)), p)
		},
	},
	{
		Key:     actionTurnUndead,
		Label:   "Turn undead",
		Help:    "A Cleric rolls 2d6 against undead of up to 2 hit dice more than the level. Much weaker ones need no roll.",
		Args:    []sheets.Spec{hitDiceArg.Spec, sheets.ModifierArg},
		Allowed: (*character).canTurnUndead,
		Chance:  (*character).chanceToTurn,
		Run:     (*character).turnUndead,
	},
}

// describeThiefSkills is in the order of thiefSkills.
func describeThiefSkills() (specs [len(thiefSkills)]sheets.Spec) {
	for i, key := range thiefSkills {
		specs[i] = sheets.Whole("thief."+key, sheets.Spoken(key))
	}
	return specs
}

// thiefSkillNames let a modifier be for one of them, though none has a row.
func thiefSkillNames() (names []sheets.Option) {
	for _, spec := range thiefSpecs {
		names = append(names, sheets.Option{Key: spec.Label, Label: spec.Label, Detail: "a Thief's own"})
	}
	return names
}

// thiefSkillIndex finds a skill by its key or its label, or returns -1.
func thiefSkillIndex(name string) int {
	option, _ := thiefSkillArg.Option(name)
	return slices.Index(thiefSkills[:], option.Key)
}

func (c *character) thiefCell(index int) sheets.Cell {
	spec := thiefSpecs[index]
	if !c.is(thief) {
		return spec.Unknown("Only a Thief has it.")
	}
	level := c.currentLevel()
	base, modifiers := c.book.Thief(level)[index], c.OnRow(&skill{name: spec.Label}, skillColumn)
	return c.Worked(spec, float64(base), sheets.Phrasef("%d at level %d", base, level), modifiers...)
}

func (c *character) canUseThiefSkill(args sheets.Args) error {
	if !c.is(thief) {
		return errors.New("only a Thief has these skills")
	}
	return c.canAct(args)
}

func (c *character) chanceOfThiefSkill(index int, args sheets.Args) float64 {
	return chanceUnder(100, c.thiefCell(index).Int()+rule.Modifier.Of(args))
}

func (c *character) rollThiefSkill(index int, p *sheets.Play) error {
	return c.rollUnder(p, thiefSpecs[index].Label, 100, c.thiefCell(index).Int()+rule.Modifier.Of(p))
}

func (c *character) turningCell() sheets.Cell {
	if !c.is(cleric) {
		return turningSpec.Unknown("Only a Cleric turns undead.")
	}
	level := c.currentLevel()
	return c.Worked(turningSpec, float64(level), sheets.Phrasef("level %d", level))
}

func (c *character) turning(args sheets.Args) (turning be67.Turning, target int) {
	return be67.TurnUndead(c.turningCell().Int(), hitDiceArg.Of(args))
}

func (c *character) canTurnUndead(args sheets.Args) error {
	if !c.is(cleric) {
		return errors.New("only a Cleric can turn undead")
	}
	if turning, _ := c.turning(args); turning == be67.CannotTurn {
		return fmt.Errorf("undead of %d hit dice are too strong for a Cleric of level %d to turn",
			hitDiceArg.Of(args), c.turningCell().Int())
	}
	return c.canAct(args)
}

func (c *character) chanceToTurn(args sheets.Args) float64 {
	turning, target := c.turning(args)
	if turning != be67.TurnsOnARoll {
		return sheets.NoRoll
	}
	return chanceOver(turningDice, target-rule.Modifier.Of(args))
}

func (c *character) turnUndead(p *sheets.Play) error {
	turning, target := c.turning(p.Args)
	p.Report("destroyed", sheets.FlagValue(turning == be67.Destroys))
	if turning == be67.TurnsOnARoll {
		p.Report("target", sheets.WholeValue(target))
		return c.rollToTurn(p, target)
	}
	fate := "turned"
	if turning == be67.Destroys {
		fate = "destroyed"
	}
	p.Headline(sheets.Good, "Undead %s", fate)
	p.Say("%s needs no roll: the %d HD undead are %s.", c.who(), hitDiceArg.Of(p), fate)
	p.Report("passed", sheets.FlagValue(true))
	return nil
}

func (c *character) rollToTurn(p *sheets.Play, target int) error {
	rolled, err := rollWithModifier(p, "Turning", turningDice, target)
	if err != nil {
		return err
	}
	turned := rolled.Total >= target
	if turned {
		p.Headline(sheets.Good, "Undead turned")
		p.Say("%s turns the %d HD undead, needing %d. %s.", c.who(), hitDiceArg.Of(p), target, rolled.Text)
	} else {
		p.Headline(sheets.Bad, "Undead not turned")
		p.Say("%s fails to turn the %d HD undead, needing %d. %s.", c.who(), hitDiceArg.Of(p), target, rolled.Text)
	}
	p.Report("passed", sheets.FlagValue(turned))
	p.Report("total", sheets.WholeValue(rolled.Total))
	return nil
}
