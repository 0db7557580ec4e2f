package recon

import (
	"cmp"
	"fmt"
	"strconv"

	"muster/rules/dice"
)

// A Check is d100 against a target.
type Check struct{ Roll, Target int }

// RollCheck makes a check.
func RollCheck(r *dice.Roller, target int, purpose string) (Check, error) {
	roll, err := r.Die(100, purpose+", against "+strconv.Itoa(target))
	return Check{roll, target}, err
}

// Passed reports whether the roll is at or under the target.
func (c Check) Passed() bool { return c.Roll <= c.Target }

func (c Check) String() string { return fmt.Sprintf("%d against %d", c.Roll, c.Target) }

// Chance is how likely a check against target is to pass, from 0 to 1.
func Chance(target int) float64 { return float64(min(max(target, 0), 100)) / 100 }

// Opposed is positive if the first check wins, negative if the second does,
// and 0 for a tie. The larger of target minus roll wins.
func Opposed(first, second Check) int {
	return cmp.Compare(first.Target-first.Roll, second.Target-second.Roll)
}
