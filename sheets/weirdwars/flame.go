package weirdwars

import (
	"errors"
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const flamethrowers = "Flamethrowers"

var (
	distanceArg = rule.Int(sheets.Whole("distance", "Distance").AtLeast(0).Needed())
	maxRangeArg = rule.Int(sheets.Whole("max_range", "Maximum range").AtLeast(1).Needed())
	sprayArg    = rule.Flag(sheets.Flag("spray", "A spray, not one shot").Or("false"))
	fuelArg     = rule.Decimal(sheets.Decimal("shots", "Shots in the tank").AtLeast(0).AtMost(weirdwars.TankShots).Or("10"))
	tankHPArg   = rule.Int(sheets.Whole("hp", "Tank hit points").AtLeast(0).AtMost(weirdwars.TankHP).Or("10"))
)

const (
	flameHelp = "A shot takes 1 fuel, or half at half range or less. A spray takes 5, or 3 under half range."
	tankHelp  = "The tank has Armor Value 5, 10 hit points and AC 11 + the wearer's Dex modifier."
)

// The calculators work on a tank that is typed in, and the actions on the one carried.
var flameCalcs = []sheets.Action{
	{
		Key:   "flame",
		Label: "Flame",
		Group: flamethrowers,
		Help:  flameHelp,
		Args:  []sheets.Spec{fuelArg.Spec, distanceArg.Spec, maxRangeArg.Spec, sprayArg.Spec},
		Run:   calcFlame,
	},
	{
		Key:   "flame_tank",
		Label: "Hit on a tank",
		Group: flamethrowers,
		Help:  tankHelp,
		Args:  []sheets.Spec{damageArg.Spec, tankHPArg.Spec, fuelArg.Spec},
		Run:   calcTankHit,
	},
}

func calcFlame(p *sheets.Play) error { return describeFlame(p, &weirdwars.Tank{Shots: fuelArg.Of(p)}) }

func calcTankHit(p *sheets.Play) error {
	hitTank(p, &weirdwars.Tank{HP: tankHPArg.Of(p), Shots: fuelArg.Of(p)}, damageArg.Of(p))
	return nil
}

var tankRules = rule.Rules[*character]{
	{
		Key:     actionHitTank,
		Label:   "Hit the tank",
		Help:    tankHelp,
		Args:    []sheets.Spec{damageArg.Spec},
		Allowed: (*character).hasTank,
		Run:     (*character).takeTankHit,
	},
	{
		Key:     actionRefill,
		Label:   "Refill",
		Help:    "Refilling the tank takes a helper a full round.",
		Allowed: (*character).hasTank,
		Run:     (*character).refill,
	},
}

func (c *character) takeTankHit(p *sheets.Play) error {
	if c.RulesLevel() == 0 { // on such a sheet the WM applies an explosion
		hitTank(p, &c.flamer.tank, damageArg.Of(p))
		return nil
	}
	return c.takeOnTank(p, damageArg.Of(p))
}

// takeOnTank damages the tank that is worn. If it explodes, the wearer burns, and the WM is asked who else does.
func (c *character) takeOnTank(p *sheets.Play, damage int) error {
	radius := hitTank(p, &c.flamer.tank, damage)
	if radius == 0 {
		return nil
	}
	p.Cue(blastCue(fmt.Sprintf("Who else is within %v yd of the exploding tank?", radius), flameDamage, weirdwars.BlastDC, nil))
	if !c.hp.Known || c.IsDead() {
		return nil
	}
	burn, err := p.Roll(flameDamage, "The exploding tank's damage")
	if err != nil {
		return err
	}
	p.Say("Damage %s.", burn.Text)
	if err := c.take(p, blow{amount: burn.Total, modern: true}); err != nil {
		return err
	}
	c.StartCondition(p, onFire)
	p.Headline(sheets.Bad, "The tank explodes")
	return nil
}

func (c *character) refill(p *sheets.Play) error {
	c.flamer.tank.Shots = weirdwars.TankShots
	p.Say("A helper spends a full round, and the tank holds %d shots again.", weirdwars.TankShots)
	return nil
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

// describeFlame spends the fuel, and leaves the rolls to the WM.
func describeFlame(p *sheets.Play, tank *weirdwars.Tank) error {
	if sprayArg.Of(p) {
		p.Say("The spray is a full round: attack against DC 10 + range. " +
			"All in a 10-ft radius and its cone take 4d10, Reflex 15 for half.")
	}
	return spendFuel(p, tank)
}

func spendFuel(p *sheets.Play, tank *weirdwars.Tank) error {
	cost, err := weirdwars.FlameCost(tank.Shots, distanceArg.Of(p), maxRangeArg.Of(p), sprayArg.Of(p))
	if err != nil {
		return err
	}
	tank.Shots -= cost
	p.Say("That takes %v of the fuel, leaving %v in the tank.", cost, sheets.DecimalValue(tank.Shots))
	p.Report("shots", sheets.DecimalValue(tank.Shots))
	return nil
}

// hitTank returns the radius in yards in which the tank explodes, or 0.
func hitTank(p *sheets.Play, tank *weirdwars.Tank, damage int) (radius float64) {
	*tank = tank.Hit(damage)
	radius = tank.Blast()
	p.Report("hp", sheets.WholeValue(tank.HP))
	p.Report("leaks_to", sheets.DecimalValue(tank.LeaksTo()))
	p.Report("radius", sheets.DecimalValue(tank.Blast()))
	switch {
	case tank.Blast() > 0:
		p.Headline(sheets.Bad, "The tank explodes")
		p.Say("The tank explodes: all within a radius of %v yd take 4d10, Reflex 15 for half. "+
			"The wearer gets no save, and cannot fight the flames for d6 rounds.", tank.Blast())
		tank.Shots = 0
	case tank.HP == 0:
		p.Say("The tank is destroyed, with no fuel in it to explode.")
	case tank.LeaksTo() < tank.Shots:
		p.Say("The tank is down to %s, and leaks a shot a round until %v are left.", sheets.Count(tank.HP, "hit point"), tank.LeaksTo())
	default:
		p.Say("The tank holds, with %s, and loses no fuel.", sheets.Count(tank.HP, "hit point"))
	}
	return radius
}

func (c *character) leak(p *sheets.Play, rounds int) {
	if leaked := c.flamer.tank.Leak(rounds); c.flamer.carried && leaked != c.flamer.tank {
		c.flamer.tank = leaked
		p.Say("The flamethrower leaks, down to %v shots.", leaked.Shots)
	}
}
