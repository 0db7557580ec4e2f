package weirdwars

import (
	"cmp"
	"fmt"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	modernArg = rule.Flag(sheets.Flag("modern", "Modern").Or("true"))
	pvArg     = rule.Int(sheets.Whole("pv", "PV").Or("0"))
)

var woundRules = rule.Rules[*character]{
	{
		Key:     actionDamage,
		Label:   "Damage",
		Help:    "Lowers hit points. Firearms and explosives can clobber, and a massive hit calls for a save.",
		Args:    []sheets.Spec{sheets.AmountArg, modernArg.Spec, pvArg.Spec},
		Allowed: (*character).hasLivingBody,
		Run:     (*character).damage,
	},
	{
		Key:     actionHeal,
		Label:   "Heal",
		Help:    "Restores hit points, and stabilizes the dying.",
		Args:    []sheets.Spec{sheets.AmountArg},
		Allowed: (*character).hasLivingBody,
		Run:     (*character).heal,
	},
	{
		Key:     actionStun,
		Label:   "Save against stun",
		Help:    "A Fortitude save, or be stunned.",
		Args:    []sheets.Spec{dcArg.Needed()},
		Allowed: (*character).isAlive,
		Run:     (*character).stun,
	},
	{
		Key:     actionShakeStun,
		Label:   "Shake off the stun",
		Help:    "The same save again, at the start of each round.",
		Allowed: (*character).isStunned,
		Chance:  (*character).chanceToShakeStun,
		Run:     (*character).shakeStun,
	},
	{
		Key:   sheets.ActionTurn,
		Label: "End turn",
		Help:  "Ends the turn: the dying roll to stabilize, clobbering passes, a tank leaks, and effects lose a round.",
		Run:   (*character).turn,
	},
}

func (c *character) hitPoints() sheets.Pool {
	return c.Pool(hpSpec, c.hp, &c.wounds.damage, "damage")
}

func (c *character) setHitPoints(now int) {
	c.wounds.damage = c.hitPoints().Max() - now
	c.wounds.dead = false
	c.Settle()
}

// Settle implements sheets.Settler.
func (c *character) Settle() {
	c.wounds.stable = c.wounds.stable && c.hitPoints().Now() < 0
	c.wounds.clobbered = c.wounds.clobbered && !c.wounds.stunned && c.hitPoints().Now() >= 0
}

func (c *character) status() string {
	switch now := c.hitPoints().Now(); {
	case c.StatusOverride != "":
		return c.StatusOverride
	case !c.hp.Known:
		return fit
	case c.wounds.dead || now <= weirdwars.DeadAt:
		return dead
	case now < 0 && c.wounds.stable:
		return stable
	case now < 0:
		return dying
	case now == 0:
		return disabled
	case c.wounds.damage > 0:
		return wounded
	}
	return fit
}

func (c *character) conditionNote() string {
	var note string
	switch c.status() {
	case dead:
		return ""
	case disabled:
		note = "Disabled at 0 hit points."
	case dying:
		note = "Dying: each round a 10% chance to stabilize, or else lose 1. Dead at −10."
	case stable:
		note = "Stable, but unconscious."
	}
	switch {
	case c.wounds.stunned:
		note += " Stunned: no actions, no Dex bonus to AC, and attackers get +2."
	case c.wounds.clobbered:
		note += " Clobbered: only a partial action next round."
	}
	return strings.TrimSpace(note)
}

func (c *character) isAlive(sheets.Args) error {
	if c.status() == dead {
		return fmt.Errorf("%s is dead", c.who())
	}
	return nil
}

// CanAct implements sheets.Actor.
func (c *character) CanAct() error {
	switch status := c.status(); {
	case status == dead:
		return fmt.Errorf("%s is dead", c.who())
	case status == dying || status == stable:
		return fmt.Errorf("%s is %s, and unconscious", c.who(), status)
	case c.wounds.stunned:
		return fmt.Errorf("%s is stunned, and takes no actions", c.who())
	}
	return nil
}

func (c *character) canAct(sheets.Args) error { return c.CanAct() }

func (c *character) isStunned(args sheets.Args) error {
	if !c.wounds.stunned {
		return fmt.Errorf("%s is not stunned", c.who())
	}
	return c.isAlive(args)
}

func (c *character) hasLivingBody(args sheets.Args) error {
	return cmp.Or(c.hitPoints().Filled(), c.isAlive(args))
}

func (c *character) fortitude(dc int) weirdwars.Check {
	return weirdwars.Check{Bonus: c.saveBonus(fortitudeSave), DC: dc, Naturals: true}
}

func (c *character) damage(p *sheets.Play) error {
	amount, before := rule.Amount.Of(p), c.status()
	clobbered := modernArg.Of(p) && weirdwars.Clobbers(amount, c.hitPoints().Now())
	c.wounds.damage += amount
	c.wounds.stable = c.wounds.stable && amount == 0
	c.wounds.clobbered = c.wounds.clobbered || clobbered
	p.Headline(sheets.Caution, "%d damage", amount)
	p.Say("%s takes %d damage, down to %d hit points.", c.who(), amount, c.hitPoints().Now())
	p.Report("clobbered", sheets.FlagValue(clobbered))
	if clobbered && c.hitPoints().Now() > 0 && !c.wounds.stunned {
		p.Headline(sheets.Bad, "%d damage: clobbered", amount)
		p.Say("Clobbered: only a partial action next round.")
	}
	if c.status() != dead && amount > 0 && weirdwars.IsMassive(amount, pvArg.Of(p), c.bodySize()) {
		save, err := c.fortitude(weirdwars.MassiveDC).Roll(p.Dice, "Fortitude, against massive damage")
		if err != nil {
			return err
		}
		c.wounds.dead = !save.Passed()
		p.Say("It is massive damage: Fortitude %s.", save)
	}
	p.Report("dead", sheets.FlagValue(c.status() == dead))
	c.sayNewStatus(p, before)
	return nil
}

func (c *character) sayNewStatus(p *sheets.Play, before string) {
	now := c.status()
	if now == before || before == fit && now == wounded {
		return
	}
	p.Say("%s is now %s.", c.who(), now)
	if now == dying || now == dead || now == disabled {
		p.Headline(sheets.Bad, "%s", sheets.Capitalize(now))
	}
}

func (c *character) heal(p *sheets.Play) error {
	before := c.status()
	healed := c.hitPoints().Regain(rule.Amount.Of(p))
	c.wounds.stable = c.wounds.stable || healed > 0
	p.Headline(sheets.Good, "Heals %d", healed)
	p.Say("%s regains %d, up to %d hit points.", c.who(), healed, c.hitPoints().Now())
	p.Report("healed", sheets.WholeValue(healed))
	c.sayNewStatus(p, before)
	return nil
}

func (c *character) stun(p *sheets.Play) error { return c.saveAgainstStun(p, dcArg.Of(p)) }

func (c *character) shakeStun(p *sheets.Play) error { return c.saveAgainstStun(p, c.wounds.stunDC) }

func (c *character) chanceToShakeStun(sheets.Args) float64 {
	return c.fortitude(c.wounds.stunDC).Chance()
}

func (c *character) saveAgainstStun(p *sheets.Play, dc int) error {
	save, err := c.fortitude(dc).Roll(p.Dice, "Fortitude, against being stunned")
	if err != nil {
		return err
	}
	c.wounds.stunned = !save.Passed()
	c.wounds.stunDC = dc
	verdict := p.Verdict("Fortitude", save.Passed())
	p.Say("%s %s the Fortitude save: %s.", c.who(), verdict, save)
	p.Report("stunned", sheets.FlagValue(c.wounds.stunned))
	if c.wounds.stunned {
		p.Headline(sheets.Bad, "Stunned")
	}
	return nil
}

func (c *character) turn(p *sheets.Play) error {
	p.Routine("%s is done for this turn.", c.who())
	if err := c.bleed(p); err != nil {
		return err
	}
	c.wounds.clobbered = false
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
