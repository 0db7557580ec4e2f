package weirdwars

import (
	"muster/rules/weirdwars"
	"muster/sheets"
)

const motorcycles = "Motorcycles"

var reflexArg = sheets.Whole("ref", "Reflex bonus").Or("0")

var motorcycleCalcs = []sheets.Action{
	{
		Key: "crash", Label: "Crash", Group: motorcycles, Help: "Reflex to stay on: DC 10 up to 30 ft a round, DC 15 up to 60, and no chance above.", Run: calcCrash,
		Args: []sheets.Spec{sheets.Whole("speed", "Speed").In("ft a round").AtLeast(0).Needed(), sheets.Whole("damage", "The bike's damage").AtLeast(0).Needed(), reflexArg},
	},
	{
		Key: "passenger_fall", Label: "Passenger's grip", Group: motorcycles, Help: "A passenger with no hand free saves at each driving check, or falls.", Run: calcPassengerFall,
		Args: []sheets.Spec{sheets.Whole("dc", "Driving check's DC").Needed(), sheets.Whole("damage", "Collision damage").AtLeast(0).Needed(), reflexArg},
	},
	{
		Key: "bike_hit", Label: "Hit location", Group: motorcycles, Run: calcBikeHit,
		Help: "Riders can be aimed at only up to 30 ft a round. Blasts and artillery hit all the crew, and artillery the hull too.",
		Args: []sheets.Spec{
			sheets.Flag("sidecar", "It has a sidecar").Or("false"), sheets.Flag("from_left", "The shot is from the left").Or("false"),
			sheets.Whole("crew", "Crew").AtLeast(1).AtMost(100).Or("1"),
		},
	},
}

func calcCrash(p *sheets.Play) error {
	spill, err := weirdwars.Crash(p.Dice, p.Int("speed"), p.Int("damage"), p.Int("ref"))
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
	spill, err := weirdwars.PassengerFall(p.Dice, p.Int("dc"), p.Int("damage"), p.Int("ref"))
	if err != nil {
		return err
	}
	p.Report("fell", sheets.FlagValue(spill.Thrown))
	if p.Report("damage", sheets.WholeValue(spill.Damage)); !spill.Thrown {
		p.Say("The passenger holds on: %s.", spill.Hold)
		return nil
	}
	p.Say("The passenger falls, with %s, saves with %s, and takes %d damage.", spill.Hold, spill.Landing, spill.Damage)
	return nil
}

func calcBikeHit(p *sheets.Play) error {
	location, rider, err := weirdwars.BikeHit(p.Dice, p.Flag("sidecar"), p.Flag("from_left"), p.Int("crew"))
	p.Report("location", sheets.TextValue(location))
	if p.Report("rider", sheets.WholeValue(rider)); rider > 0 && p.Int("crew") > 1 {
		p.Say("The shot hits rider number %d.", rider)
	} else {
		p.Say("The shot hits the %s.", location)
	}
	return err
}
