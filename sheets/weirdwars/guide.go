package weirdwars

import (
	"fmt"

	"muster/sheets"
	"muster/sheets/internal/build"
)

var (
	rollAbilitiesButton = sheets.Button{Label: "Roll abilities", Action: actionRollAttributes}
	levelUpButton       = sheets.Button{Label: "Level up", Action: actionLevelUp, Pick: classArg.Key}
	raiseButton         = sheets.Button{Label: "Raise a score", Action: actionRaise, Pick: attrArg.Key}
	extraLevelButton    = sheets.Button{Label: "Level down", Action: actionLevelDown, Args: sheets.Given{extraArg.Key: "true"}}
	conButtons          = []sheets.Button{
		{Label: "Move hit points with Con", Action: actionFollowCon, Occasional: true},
		{Label: "Keep them", Action: actionFollowCon, Args: sheets.Given{keepArg.Key: "true"}, Occasional: true},
	}
)

// Guide lists the steps of making a character, which are also those of each new level.
func (c *character) Guide() []sheets.GuideStep {
	return []sheets.GuideStep{
		build.ScoresStep(c.abilities(), rollAbilitiesButton),
		c.classStep(),
		c.hitPointsStep(),
		c.skillsStep(),
		build.KitStep(len(c.weapons), len(c.gear)), // before the feats, some of which are for one weapon
		c.featsStep(),
		c.increaseStep(),
		c.spellsStep(),
	}
}

func (c *character) classStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Class", Place: "classes", Buttons: []sheets.Button{levelUpButton}}
	switch extra := c.extraLevels(); {
	case len(extra) > 0:
		step.Left, step.Buttons = extraLevelNote(extra[len(extra)-1]), []sheets.Button{extraLevelButton}
	case c.level() == 0:
		step.Left, step.Buttons[0].Label = "Take a class. It gives hit points, skill points and feats.", "Take a class"
	case c.xp >= c.nextLevelXP():
		step.Left = fmt.Sprintf("There is XP enough for level %d.", c.level()+1)
	}
	return step
}

func (c *character) hitPointsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Hit points", Place: hpSpec.Key, Buttons: conButtons}
	switch {
	case !c.hp.Known && c.level() == 0:
		step.Left = afterClass
	case !c.hp.Known:
		step.Left = "Type the hit points of the levels that you typed."
	case c.hitPointsOwed() != 0:
		step.Left = c.conChangeNote()
	}
	return step
}

// afterClass keeps a step from looking done before there is anything to spend on it.
const afterClass = "These come with a class."

func (c *character) skillsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Skills", Place: "skills"}
	left := c.skillPointsLeft().Value.Number
	switch warnings := c.skillWarnings(); {
	case c.level() == 0:
		step.Left = afterClass
	case len(warnings) > 0:
		step.Left = warnings[0]
	case left >= 1:
		step.Left = fmt.Sprintf("Spend %s, on at most %d ranks a skill.", sheets.Count(int(left), "skill point"), c.level()+3)
	}
	return step
}

func (c *character) featsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Feats", Place: "feats"}
	if c.level() == 0 {
		step.Left = afterClass
		return step
	}
	if warnings := c.featWarnings(); len(warnings) > 0 {
		step.Left = warnings[0]
	}
	left := c.featsLeft().Int()
	for i := range c.feats {
		f := &c.feats[i]
		if f.lacksChoice() {
			step.Left = fmt.Sprintf("Choose the %s for %s.", f.forOne(), f.called())
		}
		if f.name == "" {
			left++
		}
	}
	if left > 0 {
		step.Left = fmt.Sprintf("Choose %s.", sheets.Count(left, "feat"))
	}
	return step
}

func (c *character) increaseStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Score increase", Place: increasesTakenSpec.Key, Buttons: []sheets.Button{raiseButton}}
	switch left := c.increasesLeft().Int(); {
	case left > 0:
		step.Left = fmt.Sprintf("Add %s to your scores.", sheets.Count(left, "point"))
	case left < 0:
		step.Left = fmt.Sprintf("Take %s back off your scores, and off Increases taken.", sheets.Count(-left, "point"))
	}
	return step
}

func (c *character) spellsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Spells", Place: build.KeySpells}
	if len(c.spells) == 0 && c.isCaster() {
		step.Left = "Add your spells, each with its drain from the book."
	}
	return step
}
