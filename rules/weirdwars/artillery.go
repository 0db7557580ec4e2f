package weirdwars

import (
	"fmt"

	"muster/rules"
	"muster/rules/dice"
)

// A Barrage is a US time-on-target mission.
type Barrage struct {
	OnTarget    bool
	Volleys     int // that land together
	ImpactRound int
	Shells      int
	LastShells  int // which land a round later
}

// TimeOnTarget rolls the duration, and then the shots of each volley.
func TimeOnTarget(r *dice.Roller, check int, shots *dice.Expr) (Barrage, error) {
	die, err := r.Die(6, "Duration")
	if err != nil {
		return Barrage{}, err
	}
	delay, duration := max(1, 10-rules.Div(check, 5)), die+1
	b := Barrage{OnTarget: check >= 15, Volleys: duration - 1, ImpactRound: delay + duration - 1}
	for volley := range duration {
		rolled, err := r.Roll(shots, fmt.Sprintf("Shells in volley %d of %d", volley+1, duration))
		if err != nil {
			return Barrage{}, err
		}
		b.Shells, b.LastShells = b.Shells+b.LastShells, max(0, rolled.Total)
	}
	return b, nil
}
