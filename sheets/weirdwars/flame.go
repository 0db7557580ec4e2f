package weirdwars

import (
	"cmp"
	"errors"
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
)

const flamethrowers = "Flamethrowers"

var (
	flameArgs = []sheets.Spec{
		sheets.Whole("distance", "Distance").AtLeast(0).Needed(),
		sheets.Whole("max_range", "Maximum range").AtLeast(1).Needed(),
		sheets.Flag("spray", "A spray, not one shot").Or("false"),
	}
	fuelArg       = sheets.Decimal("shots", "Shots in the tank").AtLeast(0).AtMost(weirdwars.TankShots).Or("10")
	tankDamageArg = sheets.Whole("damage", "Damage").AtLeast(0).Needed()
)

const (
	flameHelp = "A shot takes 1 fuel, or half at half range or less. A spray takes 5, or 3 under half range."
	tankHelp  = "The tank has Armor Value 5, 10 hit points and AC 11 + the wearer's Dex modifier."
)

// The calculators work on a tank that is typed in, and the actions on the one carried.
var flameCalcs = []sheets.Action{
	{
		Key: "flame", Label: "Flame", Group: flamethrowers, Help: flameHelp, Args: append([]sheets.Spec{fuelArg}, flameArgs...),
		Run: func(p *sheets.Play) error { return fireFlame(p, &weirdwars.Tank{Shots: p.Decimal("shots")}) },
	},
	{
		Key: "flame_tank", Label: "Hit on a tank", Group: flamethrowers, Help: tankHelp,
		Args: []sheets.Spec{tankDamageArg, sheets.Whole("hp", "Tank hit points").AtLeast(0).AtMost(weirdwars.TankHP).Or("10"), fuelArg},
		Run: func(p *sheets.Play) error {
			hitTank(p, &weirdwars.Tank{HP: p.Int("hp"), Shots: p.Decimal("shots")})
			return nil
		},
	},
}

func (c *character) flameActions() []sheets.Action {
	tank := &c.flamer.tank
	return []sheets.Action{
		{
			Key: "flame", Label: "Flame", Help: flameHelp, Args: flameArgs,
			Allowed: func(args sheets.Args) error { return cmp.Or(c.hasTank(args), c.canAct(args)) },
			Run:     func(p *sheets.Play) error { return fireFlame(p, tank) },
		},
		{
			Key: "hit_tank", Label: "Hit the tank", Help: tankHelp, Args: []sheets.Spec{tankDamageArg}, Allowed: c.hasTank,
			Run: func(p *sheets.Play) error { hitTank(p, tank); return nil },
		},
		{
			Key: "refill", Label: "Refill", Help: "Refilling the tank takes a helper a full round.", Allowed: c.hasTank,
			Run: func(p *sheets.Play) error {
				tank.Shots = weirdwars.TankShots
				p.Say("A helper spends a full round, and the tank holds %d shots again.", weirdwars.TankShots)
				return nil
			},
		},
	}
}

func (c *character) hasTank(sheets.Args) error {
	switch {
	case !c.flamer.carried:
		return fmt.Errorf("%s carries no flamethrower", c.who())
	case c.flamer.tank.HP == 0:
		return errors.New("the tank is destroyed")
	}
	return nil
}

func fireFlame(p *sheets.Play, tank *weirdwars.Tank) error {
	cost, err := weirdwars.FlameCost(tank.Shots, p.Int("distance"), p.Int("max_range"), p.Flag("spray"))
	if err != nil {
		return err
	}
	tank.Shots -= cost
	if p.Flag("spray") {
		p.Say("The spray is a full round: attack against DC 10 + range. All in a 10-ft radius and its cone take 4d10, Reflex 15 for half.")
	}
	p.Say("That takes %v of the fuel, leaving %v in the tank.", cost, sheets.DecimalValue(tank.Shots))
	p.Report("shots", sheets.DecimalValue(tank.Shots))
	return nil
}

func hitTank(p *sheets.Play, tank *weirdwars.Tank) {
	*tank = tank.Hit(p.Int("damage"))
	p.Report("hp", sheets.WholeValue(tank.HP))
	p.Report("leaks_to", sheets.DecimalValue(tank.LeaksTo()))
	p.Report("radius", sheets.DecimalValue(tank.Blast()))
	switch {
	case tank.Blast() > 0:
		p.Headline(sheets.Bad, "The tank explodes")
		p.Say("The tank explodes: all within a radius of %v yd take 4d10, Reflex 15 for half. The wearer gets no save, and cannot fight the flames for d6 rounds.", tank.Blast())
		tank.Shots = 0
	case tank.HP == 0:
		p.Say("The tank is destroyed, with no fuel in it to explode.")
	case tank.LeaksTo() < tank.Shots:
		p.Say("The tank is down to %s, and leaks a shot a round until %v are left.", sheets.Count(tank.HP, "hit point"), tank.LeaksTo())
	default:
		p.Say("The tank holds, with %s, and loses no fuel.", sheets.Count(tank.HP, "hit point"))
	}
}

func (c *character) leak(p *sheets.Play, rounds int) {
	if leaked := c.flamer.tank.Leak(rounds); c.flamer.carried && leaked != c.flamer.tank {
		c.flamer.tank = leaked
		p.Say("The flamethrower leaks, down to %v shots.", leaked.Shots)
	}
}

// Wait implements sheets.Timed.
func (c *character) Wait(p *sheets.Play, minutes int) {
	c.wounds.clobbered = c.wounds.clobbered && minutes == 0
	c.leak(p, minutes*60/roundSeconds)
	if c.status() == dying {
		p.Say("%s is still dying: end turns to roll for it.", c.who())
	}
}

// NewDay implements sheets.Timed.
func (*character) NewDay(*sheets.Play) error { return nil }
