package weirdwars

import "muster/rules/dice"

// A Spill is what happens to someone on a motorcycle.
type Spill struct {
	Thrown  bool
	Feet    int
	Damage  int
	Hold    *Check // the save to stay on, if one was allowed
	Landing *Check // the save for damage, if thrown
}

// Crash is a rider's fate at a speed in feet a round.
func Crash(r *dice.Roller, speed, damage, reflex int) (Spill, error) {
	var spill Spill
	if speed <= 60 {
		dc := 10
		if speed > 30 {
			dc = 15
		}
		hold, err := Save(r, "Reflex", reflex, dc)
		spill.Hold = &hold
		if err != nil || hold.Passed() {
			spill.Damage = damage / 2
			return spill, err
		}
	}
	landing, err := Save(r, "Reflex", reflex, 20)
	spill.Thrown, spill.Feet, spill.Landing = true, speed/2, &landing
	switch {
	case landing.Die == 20:
		spill.Damage = damage / 4
	case landing.Passed():
		spill.Damage = damage / 2
	case landing.Die == 1 || landing.DC-landing.Total() > 5:
		spill.Damage = 2 * damage
	default:
		spill.Damage = damage
	}
	return spill, err
}

// PassengerFall is the fate of a passenger with no hand free, at a driving check's DC.
func PassengerFall(r *dice.Roller, dc, damage, reflex int) (Spill, error) {
	hold, err := Save(r, "Reflex", reflex, dc)
	if err != nil || hold.Passed() {
		return Spill{Hold: &hold}, err
	}
	landing, err := Save(r, "Reflex", reflex, 15)
	if landing.Passed() {
		damage /= 2
	}
	return Spill{Thrown: true, Damage: damage, Hold: &hold, Landing: &landing}, err
}

// BikeHit says where a shot lands and, if on a rider, which.
func BikeHit(r *dice.Roller, sidecar, fromLeft bool, crew int) (location string, rider int, err error) {
	die, err := r.Die(10, "Where the motorcycle is hit")
	switch {
	case err != nil:
		return "", 0, err
	case die <= 2:
		return "suspension", 0, nil
	case die <= 4 && sidecar && !fromLeft:
		return "sidecar", 0, nil
	case die <= 6:
		return "hull", 0, nil
	case crew == 1:
		return "rider", 1, nil
	}
	rider, err = r.Die(crew, "Which rider")
	return "rider", rider, err
}
