package recon

import "muster/rules/dice"

// How long a dose lasts, in minutes.
const (
	ShortestDose = 30
	UsualDose    = 60
	LongestDose  = 120
)

// A Drug is a kind of drug.
type Drug string

// The drugs.
const (
	Psychoactive Drug = "psychoactive"
	Opiate       Drug = "opiate"
	Stimulant    Drug = "stimulant"
	Alcohol      Drug = "alcohol"
)

// A Dose is what a drug adds to Alertness, Agility, Pain Threshold and Morale.
type Dose struct{ AL, AG, PT, MO int }

var doses = map[Drug]Dose{
	Psychoactive: {AL: -15, MO: +20},
	Opiate:       {AL: -20, PT: +10, MO: +30},
	Stimulant:    {AL: +10, PT: +5, MO: +15},
	Alcohol:      {AL: -10, AG: -10, PT: +5, MO: +10},
}

// A Trip is how a dose takes a soldier.
type Trip string

// The trips.
const (
	UsualTrip Trip = "usual"
	GoodTrip  Trip = "good"
	BadTrip   Trip = "bad"
)

// RollTrip rolls d100 for how a dose takes him.
func RollTrip(r *dice.Roller) (trip Trip, roll int, err error) {
	roll, err = r.Die(100, "How the drug takes him")
	switch {
	case err != nil:
		return "", 0, err
	case roll <= 50:
		return UsualTrip, roll, nil
	case roll <= 75:
		return GoodTrip, roll, nil
	}
	return BadTrip, roll, nil
}

// Dose is what the drug does on a trip. A bad one keeps the penalties, and has −20 Morale in place of the bonuses.
func (d Drug) Dose(trip Trip) Dose {
	dose := doses[d]
	switch trip {
	case GoodTrip:
		dose.MO += 10
	case BadTrip:
		dose = Dose{AL: min(0, dose.AL), AG: min(0, dose.AG), MO: -20}
	case UsualTrip:
	}
	return dose
}

// Relief is the change to Pain Threshold that puts shock so many points further off.
func (t ShockTrigger) Relief(points int) int {
	if t == BelowPT {
		return -points
	}
	return points
}
