package be67

import (
	"errors"
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const (
	attributeRoll = "3d6"
	// A monster's hit die and damage are in the host game's book, so these are suggestions.
	monsterHitDie = 8
	monsterDamage = "1d6"
)

var (
	attrArg = rule.Choice[string](new(character).attributes().Arg().Needed())
	// suitArg takes its options from the book.
	suitArg = rule.Choice[string](sheets.Choice("armor", "Armor").Needed())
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
	{
		Key:     actionLevelUp,
		Label:   "Level up",
		Help:    "Adds the hit die + Con to hit points, and refills Funk.",
		Allowed: (*character).hasHitDie,
		Run:     (*character).levelUp,
	},
	{
		Key:   actionRollHP,
		Label: "Roll hit points",
		Help:  "Rolls a hit die + Con for each level. A monster also gets an attack, if it has none.",
		Run:   (*character).rollHitPoints,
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
	c.rerolled = false
	return c.attributes().Roll(p, attributeRoll)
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

func (c *character) hasHitDie(sheets.Args) error {
	if !c.hitDie.Known {
		return errors.New("fill in the hit die first, or pick a class")
	}
	return nil
}

// hitPointsFrom is what a hit die gives.
func (c *character) hitPointsFrom(face int) int {
	return max(1, face+c.mod(c.attributes().Get("con")).Amount)
}

func (c *character) levelUp(p *sheets.Play) error {
	face, err := p.Dice.Die(c.hitDie.N, "Hit die")
	if err != nil {
		return err
	}
	gain := c.hitPointsFrom(face)
	c.level++
	c.hp = sheets.Some(c.hp.N + gain)
	c.funkSpent = 0
	c.suggestForClass()
	p.Headline(sheets.Good, "Level %d", c.level)
	p.Say("%s gains %s (rolled %d), and Funk is full again.", c.who(), sheets.Count(gain, "hit point"), face)
	p.Report("hp", sheets.WholeValue(gain))
	return nil
}

func (c *character) rollHitPoints(p *sheets.Play) error {
	if !c.hitDie.Known {
		sheets.Offer(c, "hit_die", strconv.Itoa(monsterHitDie))
	}
	faces, err := p.Dice.Together("Hit dice", slices.Repeat([]int{c.hitDie.N}, max(1, c.level))...)
	if err != nil {
		return err
	}
	c.hp = sheets.Some(0)
	for _, face := range faces {
		c.hp.N += c.hitPointsFrom(face)
	}
	if c.class == "" && len(c.weapons) == 0 {
		c.addWeapon("Attack", monsterDamage, 0)
	}
	p.Say("%s has %s, from %dd%d.", c.who(), sheets.Count(c.hp.N, "hit point"), len(faces), c.hitDie.N)
	p.Report("hp", sheets.WholeValue(c.hp.N))
	return nil
}

// addWeapon adds a weapon with suggested numbers: a gun if it has a magazine.
func (c *character) addWeapon(name, damage string, magazine int) {
	row := weapon{Weapon: sheets.Weapon{Name: name}, damage: damage, firearm: magazine > 0}
	row.Suggest("damage")
	if row.firearm {
		row.Ammo = sheets.FullAmmo(magazine, 3*magazine)
		row.Suggest("magazine")
	}
	c.weapons = append(c.weapons, row)
}

func (c *character) wearArgs() []sheets.Spec { return c.book.wearArgs }

func (c *character) wearSuit(p *sheets.Play) error {
	suit := c.book.Armor[slices.IndexFunc(c.book.Armor, func(suit be67.Armor) bool { return suit.Name == suitArg.Of(p) })]
	c.wear(suit.Points)
	p.Say("%s armor puts %s on every zone. AC is %d.", suit.Name, sheets.Count(suit.Points, "point"), c.armorClass())
	return nil
}
