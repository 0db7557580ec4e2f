package be67

import (
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

var roundChart = sheets.Lines("A round",
	"Initiative is d6 + Zen, and d4 more on a 6. Add last round's unspent tokens and attacks.",
	"Tokens: 1 up to initiative 1, 2 up to 5, 3 up to 10, and then 4.",
	"Declare from lowest to highest. Resolve from highest to lowest. No attack at 0 or less.",
)

var tokenChart = sheets.Lines("Tokens",
	"Protect: lower initiative, and raise AC as much. Count tokens afresh.",
	"Help: a step on another's die. Up to level / 3 tokens, rounded up.",
	"Move: a step a token, up to 1 (small) to 4 (gigantic); slow −1, fast +1. Leave at 3 steps.",
	"Counter: once a round, cancel a slower combatant's token.",
)

var hitsChart = sheets.Lines("Hits",
	"d8: 1 left leg, 2 right leg, 3 left arm, 4 right arm, 5–7 torso, 8 head.",
	"A handicap comes off the roll and adds to damage. A gun adds what it beat the AC by.",
	"At 0, a limb is lost, the torso is down, and the head is dead.",
)

const suggestedNote = "Suggestions from fan-made generators, not from the book."

func classChart(tables *be67.Tables) sheets.Chart {
	chart := sheets.Chart{Title: "Classes", Headings: []string{"Class", "From level", "Die", "Attack"}, Note: suggestedNote}
	for _, kind := range be67.SaveKinds() {
		chart.Headings = append(chart.Headings, sheets.Spoken(kind))
	}
	for _, class := range tables.Classes {
		row := []string{class.Class, strconv.Itoa(class.FromLevel), "d" + strconv.Itoa(class.HitDie), sheets.Signed(class.AttackBonus)}
		for _, save := range class.Saves {
			row = append(row, strconv.Itoa(save))
		}
		chart.Rows = append(chart.Rows, row)
	}
	return chart
}

func armorChart(tables *be67.Tables) sheets.Chart {
	chart := sheets.Chart{Title: "Armor, in points"}
	for _, armor := range tables.Armor {
		chart.Rows = append(chart.Rows, []string{armor.Name, strconv.Itoa(armor.Points)})
	}
	return chart
}

var tokensByInitiative = sheets.Chart{
	Title: "Tokens by initiative",
	Rows:  [][]string{{"1 or less", "1"}, {"2–5", "2"}, {"6–10", "3"}, {"11 or more", "4"}},
}
