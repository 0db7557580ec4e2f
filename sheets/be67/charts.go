package be67

import (
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

func screen(tables *be67.Tables) []sheets.Chart {
	return []sheets.Chart{
		roundChart,
		tokenChart,
		hitsChart,
		classChart(tables),
		tokensByInitiative,
		armorChart(tables),
		monsterChart(tables),
		moraleChart,
		turningChart,
	}
}

// printedCharts are those that go on a character's paper.
func printedCharts(doc *sheets.Document) []sheets.Chart {
	charts := []sheets.Chart{roundChart, tokenChart, hitsChart}
	if turnsUndead(doc) {
		charts = append(charts, turningChart)
	}
	return charts
}

var turningChart = sheets.Lines("Turning undead",
	"2d6 at or over 7 for hit dice equal to the Cleric's level. 1 more needs 9, and 2 more 11.",
	"1 fewer needs 5, and 2 fewer 3. At 3 or 4 fewer they turn with no roll; weaker ones are destroyed.",
)

var moraleChart = sheets.Lines("Morale",
	"Check at a side's first death (ruling: or monster down), and when half of it is out. 2d6 over the morale fails.",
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

func monsterChart(tables *be67.Tables) sheets.Chart {
	chart := sheets.Chart{Title: "Monsters", Headings: []string{"From HD", "Attack"}}
	for _, save := range saveSpecs {
		chart.Headings = append(chart.Headings, save.Label)
	}
	for _, monster := range tables.Monsters {
		row := []string{strconv.Itoa(monster.FromHitDice), sheets.Signed(monster.AttackBonus)}
		for _, save := range monster.Saves {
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
