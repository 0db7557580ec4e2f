package weirdwars

import (
	"muster/rules/weirdwars"
	"muster/sheets"
)

// Wait implements sheets.Timed.
func (c *character) Wait(p *sheets.Play, minutes int) {
	c.wounds.clobbered = c.wounds.clobbered && minutes == 0
	c.leak(p, c.RoundsIn(p, minutes))
	c.restFromStun(p, minutes)
	c.restFromSubdual(p, minutes)
	if c.status() == dying {
		p.Say("%s is still dying: end turns to roll for it.", c.who())
	}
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

// NewDay implements sheets.Timed. Each round is rolled for the dying, until they are stable or dead.
func (c *character) NewDay(p *sheets.Play) error {
	for c.status() == dying && c.StatusOverride == "" {
		if err := c.bleed(p); err != nil {
			return err
		}
	}
	return nil
}
