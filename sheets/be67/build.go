package be67

import (
	"errors"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

const (
	attributeRoll = "3d6"
	keyArmorName  = "armor.name"
)

var (
	attrArg = rule.Choice[string](new(character).attributes().Arg().Needed())
	// classArg and suitArg take their options from the book.
	classArg = rule.Choice[string](sheets.Choice("class", "Class").Needed())
	suitArg  = rule.Choice[string](sheets.Choice("armor", "Armor").Needed())
)

var buildRules = rule.Rules[*character]{
	{
		Key:   actionRollAttributes,
		Label: "Roll attributes",
		Help:  "Rolls 3d6 for each, in order.",
		Run:   (*character).rollAttributes,
	},
	{
		Key:     actionReroll,
		Label:   "Re-roll one",
		Help:    "Re-rolls one attribute, once, keeping the better.",
		Args:    []sheets.Spec{attrArg.Spec},
		Allowed: (*character).canReroll,
		Run:     (*character).reroll,
	},
	build.SwapScores(new(character), (*character).attributes),
	{
		Key:     actionTakeClass,
		Label:   "Pick a class",
		Help:    "Fills in the class, and suggests its hit die, attack bonus, saves and spell slots.",
		ArgsFor: (*character).classArgs,
		Run:     (*character).takeClass,
	},
	{
		Key:     actionWear,
		Label:   "Wear armor",
		Help:    "Puts a suit of Labyrinth Lord armor on all six zones.",
		ArgsFor: (*character).wearArgs,
		Run:     (*character).wearSuit,
	},
}

func (c *character) rollAttributes(p *sheets.Play) error {
	if c.hasAScore() {
		if err := p.Confirm("Roll all six scores again? They replace those on the sheet."); err != nil {
			return err
		}
	}
	c.rerolled = false
	for _, score := range c.attributes() {
		rolled, err := p.Roll(attributeRoll, score.Label)
		if err != nil {
			return err
		}
		*score.Base = sheets.Some(rolled.Total)
		p.Say("%s is %d.", score.Label, rolled.Total)
		p.Report(score.Key, sheets.WholeValue(rolled.Total))
	}
	return nil
}

func (c *character) hasAScore() bool {
	return slices.ContainsFunc(c.attributes(), func(score sheets.Score) bool { return score.Base.Known })
}

func (c *character) classArgs() []sheets.Spec {
	return []sheets.Spec{withOptions(classArg.Spec, c.book.classes(c.House()))}
}

func (c *character) takeClass(p *sheets.Play) error {
	c.class = classArg.Of(p)
	c.suggestForClass()
	p.Headline(sheets.Neutral, "Class: %s", c.class)
	p.Say("%s is a level %d %s.", c.who(), c.level, c.class)
	return nil
}

func (c *character) canReroll(args sheets.Args) error {
	if c.rerolled {
		return errors.New("the one re-roll has been used")
	}
	if attrArg.IsGiven(args) {
		return c.attributes().Get(attrArg.Of(args)).Filled()
	}
	return nil
}

func (c *character) reroll(p *sheets.Play) error {
	score := c.attributes().Get(attrArg.Of(p))
	rolled, err := p.Roll(attributeRoll, score.Label)
	if err != nil {
		return err
	}
	c.rerolled = true
	score.Base.N = max(score.Base.N, rolled.Total)
	p.Say("Rolled %s, so %s is %d.", rolled.Text, score.Label, score.Base.N)
	return nil
}

func (c *character) wearArgs() []sheets.Spec { return c.book.wearArgs }

func (c *character) wearSuit(p *sheets.Play) error {
	c.armorName = suitArg.Of(p)
	c.wearNamedSuit()
	p.Say("%s armor puts %s on every zone. AC is %d.", c.armorName, sheets.Count(c.zones[0].armor, "point"), c.armorClass())
	return nil
}

// wearNamedSuit leaves the zones alone if the armor's name is not that of a standard suit.
func (c *character) wearNamedSuit() {
	for _, suit := range c.book.Armor {
		if sheets.SameName(suit.Name, c.armorName) {
			c.wear(suit.Points)
		}
	}
}
