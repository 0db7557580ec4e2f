package weirdwars

import (
	"cmp"
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	modernArg  = rule.Flag(sheets.Flag("modern", "Modern").Or("true"))
	pvArg      = rule.Int(sheets.Whole("pv", "PV").Or("0"))
	subdualArg = rule.Flag(sheets.Flag("subdual", "Subdual").Or("false"))
)

var woundRules = rule.Rules[*character]{
	{
		Key:     actionDamage,
		Label:   "Damage",
		Help:    "Lowers hit points. Firearms and explosives can clobber, and a massive hit calls for a save.",
		Args:    []sheets.Spec{sheets.AmountArg, modernArg.Spec, pvArg.Spec, subdualArg.Spec},
		Allowed: (*character).hasLivingBody,
		Run:     (*character).damage,
	},
	{
		Key:     actionHeal,
		Label:   "Heal",
		Help:    "Restores hit points, takes away as much subdual damage, and stabilizes the dying.",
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
		Args:    []sheets.Spec{dcArg.Spec},
		Allowed: (*character).canShakeStun,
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

func (c *character) hasLivingBody(args sheets.Args) error {
	return cmp.Or(c.hitPoints().Filled(), c.isAlive(args))
}

func (c *character) fortitude(dc int) weirdwars.Check {
	return weirdwars.Check{Bonus: c.saveBonus(fortitudeSave), DC: dc, Naturals: true}
}

func (c *character) damage(p *sheets.Play) error {
	if subdualArg.Of(p) {
		c.subdue(p)
		return nil
	}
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

// subdue deals subdual damage, which neither clobbers nor kills.
func (c *character) subdue(p *sheets.Play) {
	amount, before := rule.Amount.Of(p), c.status()
	c.wounds.subdual += amount
	p.Headline(sheets.Caution, "%d subdual damage", amount)
	p.Say("%s takes %d subdual damage, for %d in all against %d hit points.", c.who(), amount, c.wounds.subdual, c.hitPoints().Now())
	p.Report("clobbered", sheets.FlagValue(false))
	p.Report("dead", sheets.FlagValue(false))
	c.sayNewStatus(p, before)
}

func (c *character) heal(p *sheets.Play) error {
	before := c.status()
	healed := c.hitPoints().Regain(rule.Amount.Of(p))
	c.wounds.stable = c.wounds.stable || healed > 0
	p.Headline(sheets.Good, "Heals %d", healed)
	p.Say("%s regains %d, up to %d hit points.", c.who(), healed, c.hitPoints().Now())
	if eased := min(c.wounds.subdual, rule.Amount.Of(p)); eased > 0 {
		c.wounds.subdual -= eased
		p.Headline(sheets.Good, "Heals %d", max(healed, eased))
		p.Say("Subdual damage is down to %d.", c.wounds.subdual)
	}
	p.Report("healed", sheets.WholeValue(healed))
	c.sayNewStatus(p, before)
	return nil
}

func (c *character) stun(p *sheets.Play) error { return c.saveAgainstStun(p, dcArg.Of(p)) }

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
