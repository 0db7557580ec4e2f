package weirdwars

import (
	"cmp"
	"fmt"

	"muster/sheets"
)

func (c *character) stun(p *sheets.Play) error {
	if !c.creature.isAlive() {
		p.Headline(sheets.Neutral, "Not stunned")
		p.Say("%s is not alive, and cannot be stunned.", c.who())
		p.Report("passed", sheets.FlagValue(true))
		p.Report("stunned", sheets.FlagValue(false))
		return nil
	}
	return c.saveAgainstStun(p, dcArg.Of(p))
}

func (c *character) shakeStun(p *sheets.Play) error { return c.saveAgainstStun(p, c.stunDC(p.Args)) }

func (c *character) chanceToShakeStun(args sheets.Args) float64 {
	return c.fortitude(c.stunDC(args)).Chance()
}

func (c *character) saveAgainstStun(p *sheets.Play, dc int) error {
	save, err := c.fortitude(dc).Roll(p.Dice, "Fortitude, against being stunned")
	if err != nil {
		return err
	}
	c.wounds.stunned = !save.Passed()
	c.wounds.stunDC, c.wounds.stunRest = dc, 0
	verdict := p.Verdict("Fortitude", save.Passed())
	p.Say("%s %s the Fortitude save: %s.", c.who(), verdict, save)
	p.Report("stunned", sheets.FlagValue(c.wounds.stunned))
	if c.wounds.stunned {
		p.Headline(sheets.Bad, "Stunned")
	}
	return nil
}

func (c *character) canShakeStun(args sheets.Args) error {
	switch {
	case !c.wounds.stunned:
		return fmt.Errorf("%s is not stunned", c.who())
	case c.stunDC(args) == 0:
		return fmt.Errorf("%s was stunned with no DC, so give one, or untick Stunned", c.who())
	}
	return c.isAlive(args)
}

// stunDC is the DC given, or else the stun's own. It is 0 for one that was ticked by hand.
func (c *character) stunDC(args sheets.Args) int { return cmp.Or(dcArg.Of(args), c.wounds.stunDC) }

// followStunTick keeps a stun that is ticked by hand from taking over an earlier one's DC or rest.
func (c *character) followStunTick(was sheets.Value) {
	if c.wounds.stunned && !was.Flag {
		c.wounds.stunDC, c.wounds.stunRest = 0, 0
	}
}
