package weirdwars

import (
	"errors"
	"fmt"
)

// A flamethrower's tank.
const (
	TankShots  = 10
	TankHP     = 10
	tankArmor  = 5
	sprayShots = 5
)

// FlameCost is the fuel that a shot or a spray takes, or why it cannot be made.
func FlameCost(shots float64, distance, maxRange int, spray bool) (float64, error) {
	cost := 1.0
	switch {
	case distance > maxRange:
		return 0, fmt.Errorf("a distance of %d is beyond the range of %d", distance, maxRange)
	case spray && shots < sprayShots:
		return 0, fmt.Errorf("a spray needs %d shots in the tank, and there are %v", sprayShots, shots)
	case spray && 2*distance < maxRange:
		cost = 3
	case spray:
		cost = sprayShots
	case 2*distance <= maxRange:
		cost = 0.5
	}
	if cost > shots {
		return 0, errors.New("there is not enough fuel in the tank")
	}
	return cost, nil
}

// A Tank holds a flamethrower's fuel.
type Tank struct {
	HP    int
	Shots float64
}

// Hit returns the tank after a hit, less its Armor Value.
func (t Tank) Hit(damage int) Tank {
	t.HP = max(0, t.HP-max(0, damage-tankArmor))
	return t
}

// LeaksTo is the fuel that will be left: a damaged tank leaks down to its hit points.
func (t Tank) LeaksTo() float64 { return min(t.Shots, float64(t.HP)) }

// Leak returns the tank after leaking a shot a round.
func (t Tank) Leak(rounds int) Tank {
	t.Shots = max(t.LeaksTo(), t.Shots-float64(rounds))
	return t
}

// Blast is the radius in yards in which the tank explodes, or 0 if it holds.
func (t Tank) Blast() float64 {
	if t.HP > 0 {
		return 0
	}
	return t.Shots
}
