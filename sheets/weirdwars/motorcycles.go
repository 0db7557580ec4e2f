package weirdwars

import (
	"fmt"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const (
	motorcycles = "Motorcycles"
	crashHelp   = "Reflex to stay on: DC 10 up to 30 ft a round, DC 15 up to 60, and no chance above."
	gripHelp    = "A passenger with no hand free saves at each driving check, or falls."
)

// A motorcycle is what a vehicle's sheet says of being one.
type motorcycle struct {
	isOne, sidecar bool
	crew           number
}

var (
	motorcycleSpec = sheets.Flag("motorcycle", "Motorcycle").Explained("Each hit on it rolls its location.")
	sidecarSpec    = sheets.Flag("sidecar", "Sidecar")
	crewSpec       = sheets.Whole("crew", "Riders").AtLeast(1).AtMost(100)
)

var (
	reflexArg     = rule.Int(sheets.Whole("ref", "Reflex bonus").Or("0"))
	speedArg      = rule.Int(sheets.Whole("speed", "Speed").In("ft a round").AtLeast(0).Needed())
	bikeDamageArg = rule.Int(sheets.Whole("damage", "The bike's damage").AtLeast(0).Needed())
	drivingDCArg  = rule.Int(sheets.Whole("dc", "Driving check's DC").Needed())
	collisionArg  = rule.Int(sheets.Whole("damage", "Collision damage").AtLeast(0).Needed())
	sidecarArg    = rule.Flag(sheets.Flag("sidecar", "It has a sidecar").Or("false"))
	fromLeftArg   = rule.Flag(sheets.Flag("from_left", "The shot is from the left").Or("false"))
	crewArg       = rule.Int(sheets.Whole("crew", "Crew").AtLeast(1).AtMost(100).Or("1"))
)

var motorcycleCalcs = []sheets.Action{
	{
		Key:   actionCrash,
		Label: "Crash",
		Group: motorcycles,
		Help:  crashHelp,
		Run:   calcCrash,
		Args:  []sheets.Spec{speedArg.Spec, bikeDamageArg.Spec, reflexArg.Spec},
	},
	{
		Key:   actionPassengerFall,
		Label: "Passenger's grip",
		Group: motorcycles,
		Help:  gripHelp,
		Run:   calcPassengerFall,
		Args:  []sheets.Spec{drivingDCArg.Spec, collisionArg.Spec, reflexArg.Spec},
	},
	{
		Key:   "bike_hit",
		Label: "Hit location",
		Group: motorcycles,
		Run:   calcBikeHit,
		Help:  "Riders can be aimed at only up to 30 ft a round. Blasts and artillery hit all the crew, and artillery the hull too.",
		Args: []sheets.Spec{
			sidecarArg.Spec,
			fromLeftArg.Spec,
			crewArg.Spec,
		},
	},
}

var riderRules = rule.Rules[*character]{
	{
		Key:     actionCrash,
		Label:   "Crash",
		Help:    crashHelp,
		Args:    []sheets.Spec{speedArg.Spec, bikeDamageArg.Spec},
		Allowed: (*character).hasLivingBody,
		Run:     (*character).crash,
	},
	{
		Key:     actionPassengerFall,
		Label:   "Hold on as a passenger",
		Help:    gripHelp,
		Args:    []sheets.Spec{drivingDCArg.Spec, collisionArg.Spec},
		Allowed: (*character).hasLivingBody,
		Run:     (*character).holdOn,
	},
}

func calcCrash(p *sheets.Play) error {
	_, err := rollCrash(p, "The rider", reflexArg.Of(p))
	return err
}

func (c *character) crash(p *sheets.Play) error {
	spill, err := rollCrash(p, c.Who("The rider"), c.saveBonus(reflexSave))
	if err != nil {
		return err
	}
	return c.take(p, blow{amount: spill.Damage, subdual: spill.Thrown && spill.Landing.Die == 20})
}

func rollCrash(p *sheets.Play, rider string, reflex int) (weirdwars.Spill, error) {
	spill, err := weirdwars.Crash(p.Dice, speedArg.Of(p), bikeDamageArg.Of(p), reflex)
	if err != nil {
		return spill, err
	}
	p.Report("thrown", sheets.FlagValue(spill.Thrown))
	p.Report("feet", sheets.WholeValue(spill.Feet))
	p.Report("damage", sheets.WholeValue(spill.Damage))
	switch {
	case !spill.Thrown:
		p.Say("%s stays on, with %s, for %d damage.", rider, spill.Hold, spill.Damage)
		return spill, nil
	case spill.Hold == nil:
		p.Say("At that speed nobody stays on.")
	default:
		p.Say("The save to stay on fails: %s.", spill.Hold)
	}
	p.Say("%s is thrown %d ft, and saves with %s, for %d damage.", rider, spill.Feet, spill.Landing, spill.Damage)
	switch spill.Landing.Die {
	case 20:
		p.Say("It is only subdual damage.")
	case 1:
		p.Say("After a natural 1, the WM may make it worse.")
	}
	return spill, nil
}

func calcPassengerFall(p *sheets.Play) error {
	_, err := rollGrip(p, "The passenger", reflexArg.Of(p))
	return err
}

func (c *character) holdOn(p *sheets.Play) error {
	spill, err := rollGrip(p, c.Who("The passenger"), c.saveBonus(reflexSave))
	if err != nil || !spill.Thrown {
		return err
	}
	return c.take(p, blow{amount: spill.Damage})
}

func rollGrip(p *sheets.Play, passenger string, reflex int) (weirdwars.Spill, error) {
	spill, err := weirdwars.PassengerFall(p.Dice, drivingDCArg.Of(p), collisionArg.Of(p), reflex)
	if err != nil {
		return spill, err
	}
	p.Report("fell", sheets.FlagValue(spill.Thrown))
	p.Report("damage", sheets.WholeValue(spill.Damage))
	if spill.Thrown {
		p.Say("%s falls, with %s, and saves with %s, for %d damage.", passenger, spill.Hold, spill.Landing, spill.Damage)
	} else {
		p.Say("%s holds on: %s.", passenger, spill.Hold)
	}
	return spill, nil
}

func calcBikeHit(p *sheets.Play) error {
	_, err := rollLocation(p, sidecarArg.Of(p), crewArg.Of(p))
	return err
}

func (c *character) isMotorcycle() bool { return c.creature == vehicle && c.bike.isOne }

// takeOnMotorcycle rolls where a blow lands. One on a rider spares the machine, and the WM is asked whose it is.
func (c *character) takeOnMotorcycle(p *sheets.Play, hit blow) error {
	rider, err := rollLocation(p, c.bike.sidecar, max(1, c.bike.crew.N))
	if err != nil {
		return err
	}
	if rider == 0 {
		return c.take(p, hit)
	}
	p.Headline(sheets.Caution, "%d damage to a rider", hit.amount)
	p.Say("The rider takes the %d damage, and %s none.", hit.amount, c.Who("the motorcycle"))
	p.Report("taken", sheets.WholeValue(0))
	p.Report("borne_by", sheets.TextValue("a rider"))
	seat := "riding"
	if c.bike.crew.N > 1 {
		seat = fmt.Sprintf("rider %d of", rider)
	}
	question := fmt.Sprintf("Who is %s %s? The hit is for %d", seat, c.Who("the motorcycle"), hit.amount)
	p.Cue(blastCue(question, strconv.Itoa(hit.amount), 0, hit.details()))
	return nil
}

// rollLocation returns which rider is hit, or 0 for the machine.
func rollLocation(p *sheets.Play, sidecar bool, crew int) (rider int, err error) {
	location, rider, err := weirdwars.BikeHit(p.Dice, sidecar, fromLeftArg.Of(p), crew)
	p.Report("location", sheets.TextValue(location))
	p.Report("rider", sheets.WholeValue(rider))
	if rider > 0 && crew > 1 {
		p.Say("The shot hits rider number %d.", rider)
	} else {
		p.Say("The shot hits the %s.", location)
	}
	return rider, err
}
