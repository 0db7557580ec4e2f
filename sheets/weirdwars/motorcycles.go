package weirdwars

import (
	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const motorcycles = "Motorcycles"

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
		Key:   "crash",
		Label: "Crash",
		Group: motorcycles,
		Help:  "Reflex to stay on: DC 10 up to 30 ft a round, DC 15 up to 60, and no chance above.",
		Run:   calcCrash,
		Args:  []sheets.Spec{speedArg.Spec, bikeDamageArg.Spec, reflexArg.Spec},
	},
	{
		Key:   "passenger_fall",
		Label: "Passenger's grip",
		Group: motorcycles,
		Help:  "A passenger with no hand free saves at each driving check, or falls.",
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

func calcCrash(p *sheets.Play) error {
	spill, err := weirdwars.Crash(p.Dice, speedArg.Of(p), bikeDamageArg.Of(p), reflexArg.Of(p))
	if err != nil {
		return err
	}
	p.Report("thrown", sheets.FlagValue(spill.Thrown))
	p.Report("feet", sheets.WholeValue(spill.Feet))
	p.Report("damage", sheets.WholeValue(spill.Damage))
	switch {
	case !spill.Thrown:
		p.Say("The rider stays on, with %s, and takes %d damage.", spill.Hold, spill.Damage)
		return nil
	case spill.Hold == nil:
		p.Say("At that speed nobody stays on.")
	default:
		p.Say("The save to stay on fails: %s.", spill.Hold)
	}
	p.Say("The rider is thrown %d ft, saves with %s, and takes %d damage.", spill.Feet, spill.Landing, spill.Damage)
	switch spill.Landing.Die {
	case 20:
		p.Say("It is only subdual damage.")
	case 1:
		p.Say("After a natural 1, the WM may make it worse.")
	}
	return nil
}

func calcPassengerFall(p *sheets.Play) error {
	spill, err := weirdwars.PassengerFall(p.Dice, drivingDCArg.Of(p), collisionArg.Of(p), reflexArg.Of(p))
	if err != nil {
		return err
	}
	p.Report("fell", sheets.FlagValue(spill.Thrown))
	p.Report("damage", sheets.WholeValue(spill.Damage))
	if !spill.Thrown {
		p.Say("The passenger holds on: %s.", spill.Hold)
		return nil
	}
	p.Say("The passenger falls, with %s, saves with %s, and takes %d damage.", spill.Hold, spill.Landing, spill.Damage)
	return nil
}

func calcBikeHit(p *sheets.Play) error {
	location, rider, err := weirdwars.BikeHit(p.Dice, sidecarArg.Of(p), fromLeftArg.Of(p), crewArg.Of(p))
	p.Report("location", sheets.TextValue(location))
	p.Report("rider", sheets.WholeValue(rider))
	if rider > 0 && crewArg.Of(p) > 1 {
		p.Say("The shot hits rider number %d.", rider)
	} else {
		p.Say("The shot hits the %s.", location)
	}
	return err
}
