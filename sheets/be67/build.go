package be67

import (
	"errors"
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

const (
	attributeRoll = "3d6"
	// A monster's hit die and damage are in the host game's book, so these are suggestions.
	monsterHitDie = 8
	monsterDamage = "1d6"
)

func (c *character) buildActions() []sheets.Action {
	var suits []sheets.Option
	for _, suit := range c.tables.Armor {
		suits = append(suits, sheets.Option{Key: suit.Name, Label: suit.Name, Detail: sheets.Count(suit.Points, "point")})
	}
	return []sheets.Action{
		{Key: "roll_attributes", Label: "Roll attributes", Help: "Rolls 3d6 for each, in order.", Run: func(p *sheets.Play) error {
			c.rerolled = false
			return c.attributes().Roll(p, attributeRoll)
		}},
		{
			Key: "reroll", Label: "Re-roll one", Help: "Re-rolls one attribute, once, keeping the better.",
			Args: []sheets.Spec{c.attributes().Arg().Needed()}, Allowed: c.canReroll, Run: c.reroll,
		},
		{Key: "level_up", Label: "Level up", Help: "Adds the hit die + Con to hit points, and refills Funk.", Allowed: c.hasHitDie, Run: c.levelUp},
		{Key: "roll_hp", Label: "Roll hit points", Help: "Rolls a hit die + Con for each level. A monster also gets an attack, if it has none.", Run: c.rollHitPoints},
		{Key: "wear", Label: "Wear armor", Help: "Puts a suit of Labyrinth Lord armor on all six zones.", Args: []sheets.Spec{sheets.Choice("armor", "Armor", suits...).Needed()}, Run: c.wearSuit},
	}
}

func (c *character) canReroll(args sheets.Args) error {
	if c.rerolled {
		return errors.New("the one re-roll has been used")
	}
	if args.Has("attr") {
		return c.attributes().Get(args.Text("attr")).Filled()
	}
	return nil
}

func (c *character) reroll(p *sheets.Play) error {
	score := c.attributes().Get(p.Text("attr"))
	rolled, err := p.Roll(attributeRoll, score.Label)
	if err != nil {
		return err
	}
	c.rerolled, score.Base.N = true, max(score.Base.N, rolled.Total)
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
func (c *character) hitPointsFrom(face int) int { return max(1, face+c.mod("con").Amount) }

func (c *character) levelUp(p *sheets.Play) error {
	face, err := p.Dice.Die(c.hitDie.N, "Hit die")
	if err != nil {
		return err
	}
	gain := c.hitPointsFrom(face)
	c.level, c.hp, c.funkSpent = c.level+1, sheets.Some(c.hp.N+gain), 0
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
	if row.Suggest("damage"); row.firearm {
		row.Ammo = sheets.FullAmmo(magazine, 3*magazine)
		row.Suggest("magazine")
	}
	c.weapons = append(c.weapons, row)
}

func (c *character) wearSuit(p *sheets.Play) error {
	suit := c.tables.Armor[slices.IndexFunc(c.tables.Armor, func(suit be67.Armor) bool { return suit.Name == p.Text("armor") })]
	c.wear(suit.Points)
	p.Say("%s armor puts %s on every zone. AC is %d.", suit.Name, sheets.Count(suit.Points, "point"), c.armorClass().Int())
	return nil
}
