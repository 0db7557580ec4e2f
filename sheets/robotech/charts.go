package robotech

import (
	"strconv"

	"muster/rules/robotech"
	"muster/sheets"
)

var movesChart = sheets.Lines("Moves",
	"Advance: full LS, firing fixed weapons straight ahead; or half LS before or after firing others into the front 90°.",
	"Scuttle or retreat: half LS sideways or back, firing before or after; −1 to hit and to be hit.",
	"Turn: 1 LS for each 90°.",
	"An action each: attack, dodge, scan, transform, jump, go prone. A missile lock is a skill roll, and no action.",
	"Momentum: keep attacking until a fumble, no actions, a sneak attack, or a choice to stop. No actions, no dodge.",
)

var warheadsChart = sheets.Lines("Warheads",
	"High explosive: as many dice again, unmultiplied, as SDC to each occupant. The pilot may roll for half.",
	"Fragmentation: each die, multiplied, to a different part.",
	"Armor piercing: a critical if any die is at its maximum (miniatures: always).",
	"Plasma: all dice, then one fewer each round. A stunt roll shakes it off (miniatures: one action).",
	"Multi-warhead: the attack is the best of as many d20 as damage dice (miniatures: of two).",
	"Melee: a critical on maximum damage (miniatures: the pilot takes the roll as SDC too).",
	"Chaff leads off d4 mini, d6 short, 2d4 medium or 3d6 long missiles. Those left are −1 for each full five.",
)

func presetsChart(presets []robotech.Preset) sheets.Chart {
	chart := sheets.Chart{Title: "Presets", Headings: []string{"Model", "kph", "LS"}}
	for _, preset := range presets {
		kph, _ := kphSpec.Parse(preset.KPH) // the tests hold that each is a number
		chart.Rows = append(chart.Rows, []string{preset.Model, preset.KPH, strconv.Itoa(robotech.LandSpeed(kph.Number))})
	}
	return chart
}
