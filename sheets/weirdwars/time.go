package weirdwars

import (
	"muster/rules/weirdwars"
	"muster/sheets"
)

// IsIdle reports whether the end of the character's turn would change nothing.
func (c *character) IsIdle() bool {
	isLeaking := c.flamer.carried && c.flamer.tank.Leak(1) != c.flamer.tank
	return !c.wounds.clobbered && c.underWay == fullAttack{} && !isLeaking && c.status() != dying
}

func (c *character) turn(p *sheets.Play) error {
	p.Routine("%s is done for this turn.", c.who())
	if err := c.bleed(p); err != nil {
		return err
	}
	c.wounds.clobbered, c.underWay = false, fullAttack{}
	c.leak(p, 1)
	c.PassTurn(p)
	return nil
}

func (c *character) bleed(p *sheets.Play) error {
	if c.status() != dying {
		return nil
	}
	roll, err := p.Dice.Die(100, "Stabilizing, on 10 or under")
	if err != nil {
		return err
	}
	if roll <= weirdwars.StabilizeChance {
		c.wounds.stable = true
		p.Headline(sheets.Good, "Stabilizes")
		p.Say("Rolled %d, and stabilizes.", roll)
		return nil
	}
	c.wounds.damage++
	p.Headline(sheets.Bad, "Dying")
	p.Say("Rolled %d, and slips to %d hit points.", roll, c.hitPoints().Now())
	c.sayNewStatus(p, dying)
	return nil
}

// RollThrough rolls each round of a wait for the dying, until they are stable or dead.
func (c *character) RollThrough(p *sheets.Play, rounds int) error {
	for ; rounds > 0 && c.status() == dying && c.StatusOverride == ""; rounds-- {
		if err := c.bleed(p); err != nil {
			return err
		}
	}
	return nil
}

// Wait implements sheets.Timed.
func (c *character) Wait(p *sheets.Play, minutes int) {
	c.wounds.clobbered = c.wounds.clobbered && minutes == 0
	c.leak(p, c.RoundsIn(p, minutes))
	c.restFromStun(p, minutes)
	c.restFromSubdual(p, minutes)
	c.underWay = fullAttack{}
}

func (c *character) restFromStun(p *sheets.Play, minutes int) {
	if !c.wounds.stunned {
		return
	}
	c.wounds.stunRest += minutes
	if c.wounds.stunRest >= weirdwars.StunMinutes {
		c.wounds.stunned, c.wounds.stunRest = false, 0
		p.Say("%s is no longer stunned.", c.who())
	}
}

// restFromSubdual heals a point a level for each whole hour.
func (c *character) restFromSubdual(p *sheets.Play, minutes int) {
	healed, before := min(c.wounds.subdual, minutes/60*max(1, c.level())), c.status()
	if healed == 0 || before == dead {
		return
	}
	c.wounds.subdual -= healed
	p.Say("%s recovers from %d subdual damage.", c.who(), healed)
	c.sayNewStatus(p, before)
}

// NewDay implements sheets.Timed. A day does nothing that its minutes do not.
func (c *character) NewDay(*sheets.Play) error { return nil }
