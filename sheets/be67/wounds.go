package be67

import (
	"fmt"
	"slices"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var zoneNames = be67.Zones()

var locationArg = rule.Choice[be67.Zone](sheets.Choice("location", "Zone", sheets.Choices(zoneNames[:]...)...))

// noZone is the location of damage that comes off hit points alone, as poison does.
const noZone be67.Zone = "none"

var damageLocationSpec = withOptions(locationArg.Spec,
	append(sheets.Choices(zoneNames[:]...), sheets.Option{Key: string(noZone), Label: "Hit points only"}))

var woundRules = rule.Rules[*character]{
	{
		Key:   actionDamage,
		Label: "Damage",
		Help:  "Comes off a zone and off hit points. With no zone given, d8 picks one. Poison comes off hit points only.",
		Args:  []sheets.Spec{sheets.AmountArg, damageLocationSpec},
		Run:   (*character).takeDamage,
	},
	{
		Key:     actionHeal,
		Label:   "Heal",
		Help:    "Restores hit points, and the zone if one is named and it is not at 0.",
		Args:    []sheets.Spec{sheets.AmountArg, locationArg.Spec},
		Allowed: (*character).isAlive,
		Run:     (*character).heal,
	},
	{
		Key:     actionRestore,
		Label:   "Restore a zone",
		Help:    "Brings a zone back whole, by magic or a prosthesis.",
		Args:    []sheets.Spec{locationArg.Needed()},
		Allowed: (*character).canRestore,
		Run:     (*character).restore,
	},
	{
		Key:     actionSpendFunk,
		Label:   "Spend Funk",
		Help:    "Each point adds to a roll, or takes off damage. A new level refills it.",
		Args:    []sheets.Spec{sheets.AmountArg},
		Allowed: (*character).hasFunk,
		Run:     (*character).spendFunk,
	},
}

// Settle implements sheets.Settler.
func (c *character) Settle() {
	for _, l := range limbs {
		c.zone(l).lost = c.atZero(l) && !c.isHeldAtZeroByGear(l)
	}
}

// isHeldAtZeroByGear reports whether a zone would be above 0 but for a modifier of an item's, which can simply be put down.
func (c *character) isHeldAtZeroByGear(l *limb) bool {
	effects := slices.DeleteFunc(c.On(l.now.Key), func(part sheets.Part) bool { return part.End == nil })
	return !c.zone(l).lost && c.limbMax(l)+sheets.Total(effects) > c.zone(l).damage
}

func (c *character) isAlive(sheets.Args) error {
	if c.status() == be67.Dead {
		return fmt.Errorf("%s is dead", c.who())
	}
	return nil
}

// A downError is put into words only if it is shown, since a session asks at every step who can act.
type downError struct {
	who    string
	status be67.Status
}

func (e downError) Error() string { return e.who + " is " + string(e.status) }

// CanAct implements sheets.Actor.
func (c *character) CanAct() error {
	if c.IsDown() {
		return downError{who: c.who(), status: c.status()}
	}
	return c.Stopped()
}

func (c *character) canAct(sheets.Args) error { return c.CanAct() }

// IsDown reports whether the torso, the head or the hit points are at 0.
func (c *character) IsDown() bool {
	status := c.status()
	return status == be67.Down || status == be67.Dead
}

// IsDead reports whether the head is at 0.
func (c *character) IsDead() bool { return c.status() == be67.Dead }

func (c *character) namedOrRolledLimb(p *sheets.Play) (*limb, error) {
	if named := namedLimb(p.Args); named != nil {
		return named, nil
	}
	draw, err := p.Dice.Draw(c.House().Table(c.book.HitLocation))
	if err != nil {
		return nil, err
	}
	return limbOf(be67.Zone(draw.Item)), nil
}

// namedLimb is nil if no zone is given.
func namedLimb(args sheets.Args) *limb {
	if !locationArg.IsGiven(args) {
		return nil
	}
	return limbOf(locationArg.Of(args))
}

func (c *character) takeDamage(p *sheets.Play) error {
	if locationArg.Of(p) == noZone {
		return c.loseHitPoints(p)
	}
	amount, before := rule.Amount.Of(p), c.status()
	l, err := c.namedOrRolledLimb(p)
	if err != nil {
		return err
	}
	c.zone(l).damage += amount
	c.damage += amount
	p.Report("location", sheets.TextValue(string(l.name)))
	p.Headline(sheets.Caution, "%d to the %s", amount, l.spoken)
	if c.hp.Known {
		hp := c.hitPoints()
		p.Say("%s takes %d to the %s, which is down to %d, and is at %d of %d hit points.",
			c.who(), amount, l.spoken, c.limbNow(l), hp.Now(), hp.Max())
	} else {
		p.Say("%s takes %d to the %s, which is down to %d.", c.who(), amount, l.spoken, c.limbNow(l))
	}
	if c.atZero(l) && l.name != be67.Head && l.name != be67.Torso {
		p.Say("It is crippled or severed, as the GM says.")
	}
	if now := c.status(); now != before && now != be67.Wounded {
		p.Headline(sheets.Bad, "%d to the %s: %s", amount, l.spoken, now)
		p.Say("%s is %s.", c.who(), now)
	}
	return nil
}

func (c *character) loseHitPoints(p *sheets.Play) error {
	amount, before, hp := rule.Amount.Of(p), c.status(), c.hitPoints()
	if err := hp.Filled(); err != nil {
		return err
	}
	c.damage += amount
	p.Report("location", sheets.TextValue(string(noZone)))
	p.Headline(sheets.Caution, "%d damage", amount)
	p.Say("%s takes %d to no zone, and is at %d of %d hit points.", c.who(), amount, hp.Now(), hp.Max())
	if now := c.status(); now != before && now != be67.Wounded {
		p.Headline(sheets.Bad, "%d damage: %s", amount, now)
		p.Say("%s is %s.", c.who(), now)
	}
	return nil
}

// EnterStatus kills by the head, downs by hit points, and makes fit by mending everything. The other statuses need a zone.
func (c *character) EnterStatus(status string) bool {
	switch be67.Status(status) {
	case be67.Dead:
		c.zone(limbOf(be67.Head)).lost = true
	case be67.Down:
		if !c.hp.Known || c.status() == be67.Dead {
			return false
		}
		c.damage = max(c.damage, c.hitPoints().Max())
	case be67.Fit:
		if c.hp.Known && c.hitPoints().Max() <= 0 {
			return false
		}
		c.damage = 0
		for i := range c.zones {
			c.zones[i].damage, c.zones[i].lost = 0, false
		}
	default:
		return false
	}
	return true
}

func (c *character) heal(p *sheets.Play) error {
	healed := c.hitPoints().Regain(rule.Amount.Of(p))
	p.Headline(sheets.Good, "Heals %d", rule.Amount.Of(p))
	p.Say("%s regains %s.", c.who(), sheets.Count(healed, "hit point"))
	p.Report("healed", sheets.WholeValue(healed))
	switch l := namedLimb(p.Args); {
	case l == nil:
	case c.atZero(l):
		p.Say("The %s stays at 0 until it is restored.", l.spoken)
	default:
		c.mend(p, l, rule.Amount.Of(p))
	}
	return nil
}

func (c *character) mend(p *sheets.Play, l *limb, amount int) {
	c.zone(l).damage = max(0, c.zone(l).damage-amount)
	p.Say("The %s is up to %d.", l.spoken, c.limbNow(l))
}

func (c *character) canRestore(args sheets.Args) error {
	l := namedLimb(args)
	switch {
	case l != nil && !c.atZero(l):
		return fmt.Errorf("the %s is not at 0, so it can simply be healed", l.spoken)
	case c.conditionNote() == "":
		return fmt.Errorf("%s has no zone at 0", c.who())
	}
	return nil
}

func (c *character) restore(p *sheets.Play) error {
	l := namedLimb(p.Args)
	c.zone(l).damage, c.zone(l).lost = 0, false
	p.Headline(sheets.Good, "%s restored", l.now.Label)
	p.Say("The %s is whole again, at %d.", l.spoken, c.limbNow(l))
	return nil
}

func (c *character) hasFunk(args sheets.Args) error {
	if left := c.funkPool().Now(); c.funk.Known && (left < rule.Amount.Of(args) || left == 0) {
		return fmt.Errorf("%s has %d Funk left", c.who(), left)
	}
	return c.funkPool().Filled()
}

func (c *character) spendFunk(p *sheets.Play) error {
	c.funkSpent += rule.Amount.Of(p)
	p.Say("%s spends %d Funk, to add to a roll or take off damage, and has %d left.", c.who(), rule.Amount.Of(p), c.funkPool().Now())
	return nil
}
