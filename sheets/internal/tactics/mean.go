package tactics

import "muster/rules/dice"

// A Roll is a hit's damage: dice and a bonus, which count as at least Least, of which armor then stops some.
type Roll struct {
	Dice                  string
	Bonus, Least, Stopped int
}

// Mean is what a roll comes to on average. It is 0 for dice that are blank, or cannot be rolled.
func (t *Turn) Mean(roll Roll) float64 {
	mean, known := t.means[roll]
	if known {
		return mean
	}
	for _, outcome := range outcomesOf(roll.Dice) {
		mean += outcome.Chance * float64(max(0, max(roll.Least, outcome.Total+roll.Bonus)-roll.Stopped))
	}
	if t.means == nil {
		t.means = map[Roll]float64{}
	}
	t.means[roll] = mean
	return mean
}

func outcomesOf(notation string) []dice.Outcome {
	expr, err := dice.Parse(notation)
	if err != nil {
		return nil
	}
	odds, err := expr.Odds()
	if err != nil {
		return sampleOf(expr)
	}
	return odds.Outcomes
}

// sampleOf stands in for the odds of a roll that has too many combinations to work out.
func sampleOf(expr *dice.Expr) []dice.Outcome {
	const size = 20
	sample, roller := make([]dice.Outcome, size), dice.NewRoller(dice.Seeded(0))
	for i := range sample {
		rolled, err := roller.Roll(expr, "")
		if err != nil {
			return nil
		}
		sample[i] = dice.Outcome{Total: rolled.Total, Chance: 1.0 / size}
	}
	return sample
}
