package be67

import (
	"fmt"
	"strings"

	"muster/rules/be67"
	"muster/sheets"
)

func (c *character) woundActions() []sheets.Action {
	zones := be67.Zones()
	location := sheets.Choice("location", "Zone", sheets.Choices(zones[:]...)...)
	return []sheets.Action{
		{
			Key: "damage", Label: "Damage", Help: "Comes off a zone and off hit points. With no zone given, d8 picks one.",
			Args: []sheets.Spec{sheets.AmountArg, location}, Run: c.takeDamage,
		},
		{
			Key: "heal", Label: "Heal", Help: "Restores hit points, and the zone if one is named and it is not at 0.",
			Args: []sheets.Spec{sheets.AmountArg, location}, Allowed: c.isAlive, Run: c.heal,
		},
		{
			Key: "restore", Label: "Restore a zone", Help: "Brings a zone back whole, by magic or a prosthesis.",
			Args: []sheets.Spec{location.Needed()}, Allowed: c.canRestore, Run: c.restore,
		},
		{
			Key: "spend_funk", Label: "Spend Funk", Help: "Each point adds to a roll, or takes off damage. A new level refills it.",
			Args: []sheets.Spec{sheets.AmountArg}, Allowed: c.hasFunk, Run: c.spendFunk,
		},
	}
}

// Settle implements sheets.Settler.
func (c *character) Settle() {
	for _, name := range be67.Zones() {
		c.zone(name).lost = c.atZero(name)
	}
}

func (c *character) isAlive(sheets.Args) error {
	if c.status() == be67.Dead {
		return fmt.Errorf("%s is dead", c.who())
	}
	return nil
}

func (c *character) canAct(args sheets.Args) error {
	if c.status() == be67.Down {
		return fmt.Errorf("%s is down", c.who())
	}
	return c.isAlive(args)
}

func spoken(name be67.Zone) string { return strings.ToLower(sheets.Spoken(string(name))) }

func (c *character) rollLocation(p *sheets.Play) (be67.Zone, error) {
	draw, err := p.Dice.Draw(c.house.Content().Table(c.tables.HitLocation))
	return be67.Zone(draw.Item), err
}

func (c *character) takeDamage(p *sheets.Play) (err error) {
	name, amount, before := be67.Zone(p.Text("location")), p.Int("amount"), c.status()
	if name == "" {
		if name, err = c.rollLocation(p); err != nil {
			return err
		}
	}
	c.zone(name).damage += amount
	c.damage += amount
	p.Report("location", sheets.TextValue(string(name)))
	p.Headline(sheets.Caution, "%d to the %s", amount, spoken(name))
	p.Say("%s takes %d to the %s, which is down to %d.", c.who(), amount, spoken(name), c.limbNow(name).Int())
	if c.atZero(name) && name != be67.Head && name != be67.Torso {
		p.Say("It is crippled or severed, as the GM says.")
	}
	if now := c.status(); now != before && now != be67.Wounded {
		p.Headline(sheets.Bad, "%d to the %s: %s", amount, spoken(name), now)
		p.Say("%s is %s.", c.who(), now)
	}
	return nil
}

func (c *character) heal(p *sheets.Play) error {
	healed := c.hitPoints().Regain(p.Int("amount"))
	p.Headline(sheets.Good, "Heals %d", p.Int("amount"))
	p.Say("%s regains %s.", c.who(), sheets.Count(healed, "hit point"))
	p.Report("healed", sheets.WholeValue(healed))
	switch name := be67.Zone(p.Text("location")); {
	case name == "":
	case c.atZero(name):
		p.Say("The %s stays at 0 until it is restored.", spoken(name))
	default:
		c.zone(name).damage = max(0, c.zone(name).damage-p.Int("amount"))
		p.Say("The %s is up to %d.", spoken(name), c.limbNow(name).Int())
	}
	return nil
}

func (c *character) canRestore(args sheets.Args) error {
	name := be67.Zone(args.Text("location"))
	switch {
	case name != "" && !c.atZero(name):
		return fmt.Errorf("the %s is not at 0, so it can simply be healed", spoken(name))
	case c.conditionNote() == "":
		return fmt.Errorf("%s has no zone at 0", c.who())
	}
	return nil
}

func (c *character) restore(p *sheets.Play) error {
	name := be67.Zone(p.Text("location"))
	c.zone(name).damage, c.zone(name).lost = 0, false
	p.Headline(sheets.Good, "%s restored", sheets.Spoken(string(name)))
	p.Say("The %s is whole again, at %d.", spoken(name), c.limbNow(name).Int())
	return nil
}

func (c *character) hasFunk(args sheets.Args) error {
	if left := c.funkPool().Now(); c.funk.Known && (left < args.Int("amount") || left == 0) {
		return fmt.Errorf("%s has %d Funk left", c.who(), left)
	}
	return c.funkPool().Filled()
}

func (c *character) spendFunk(p *sheets.Play) error {
	c.funkSpent += p.Int("amount")
	p.Say("%s spends %d Funk, to add to a roll or take off damage, and has %d left.", c.who(), p.Int("amount"), c.funkPool().Now())
	return nil
}
