// Package weirdwars is the arithmetic of Weird Wars: the d20 core, and the
// errata and house rules of Biznatch Enterprises.
package weirdwars

import (
	"fmt"

	"muster/rules"
	"muster/rules/dice"
)

// AbilityRoll is how each score is rolled.
const AbilityRoll = "4d6dl1"

// Modifier is an ability score's modifier.
func Modifier(score int) int { return rules.Div(score-10, 2) }

// A Check is d20 + Bonus against a DC.
type Check struct {
	Die, Bonus, DC int
	// Naturals is set for an attack or a save, where a 20 always passes and a 1 always fails.
	Naturals bool
}

// Roll rolls the check's die.
func (c Check) Roll(r *dice.Roller, purpose string) (Check, error) {
	var err error
	c.Die, err = r.Die(20, purpose)
	return c, err
}

// Save rolls a saving throw.
func Save(r *dice.Roller, kind string, bonus, dc int) (Check, error) {
	return Check{Bonus: bonus, DC: dc, Naturals: true}.Roll(r, fmt.Sprintf("%s save, DC %d", kind, dc))
}

// Total is the die and the bonus.
func (c Check) Total() int { return c.Die + c.Bonus }

// Passed reports whether the check succeeds.
func (c Check) Passed() bool {
	if c.Naturals && (c.Die == 1 || c.Die == 20) {
		return c.Die == 20
	}
	return c.Total() >= c.DC
}

// Chance is how likely the check is to pass, before it is rolled.
func (c Check) Chance() float64 {
	passes := 0
	for c.Die = 1; c.Die <= 20; c.Die++ {
		if c.Passed() {
			passes++
		}
	}
	return float64(passes) / 20
}

// Sum shows how the total came about: "17 (12+5)".
func (c Check) Sum() string {
	if c.Naturals && (c.Die == 1 || c.Die == 20) {
		return fmt.Sprintf("%d (a natural %d)", c.Total(), c.Die)
	}
	return fmt.Sprintf("%d (%d%+d)", c.Total(), c.Die, c.Bonus)
}

func (c Check) String() string { return fmt.Sprintf("%s against %d", c.Sum(), c.DC) }
