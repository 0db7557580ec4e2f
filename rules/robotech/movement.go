// Package robotech is the fan miniature and missile rules for Palladium's Robotech.
package robotech

import (
	"math"

	"muster/resources"
)

// The scale of the table.
const (
	HexMeters    = 50
	RoundSeconds = 15
)

// LandSpeed is kph / 10, to the nearest whole hex.
func LandSpeed(kph float64) int { return int(math.Round(kph / 10)) }

// Hexes is how many whole hexes a range covers.
func Hexes(meters int) int { return meters / HexMeters }

// A Preset is a model of mecha, with its speed as it is typed.
type Preset struct{ Model, KPH string }

// Presets lists the models that the fan rules give.
func Presets() ([]Preset, error) {
	return resources.Rows("robotech", "presets", func(r *resources.Record) Preset { return Preset{r.Text(), r.Text()} })
}
