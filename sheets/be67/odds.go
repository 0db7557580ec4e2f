package be67

import (
	"sync"

	"muster/rules/dice"
	"muster/sheets"
)

type wager struct {
	dice   string
	target int
}

// chances has the odds that have been worked out, since each skill's button asks for its own at every keystroke.
var chances sync.Map

func chanceOver(notation string, target int) float64 {
	if chance, known := chances.Load(wager{notation, target}); known {
		return chance.(float64)
	}
	chance := float64(sheets.NoRoll)
	if expr, err := dice.Parse(notation); err == nil {
		if exact, known := expr.AtLeast(target); known {
			chance = exact
		}
	}
	chances.Store(wager{notation, target}, chance)
	return chance
}
