// Package mwwg is the arithmetic of BTRC's Macho Women With Guns, with the
// Banjo Games blog's extra weapons and skill.
package mwwg

import (
	"fmt"
	"strconv"

	"muster/rules/dice"
)

// Numbers for building a character. The price of an attribute point is a suggestion.
const (
	Budget          = 70
	MinAttribute    = 8
	AttributePrice  = 1
	SkillLevelPrice = 5
)

// A Check is 3d6 against a target.
type Check struct{ Roll, Target int }

// RollCheck makes a check.
func RollCheck(r *dice.Roller, target int, purpose string) (Check, error) {
	total, err := r.Sum(purpose+", against "+strconv.Itoa(target), 6, 6, 6)
	if err != nil {
		return Check{}, err
	}
	return Check{total, target}, nil
}

// Passed reports whether the roll is at or under the target.
func (c Check) Passed() bool { return c.Roll <= c.Target }

func (c Check) String() string { return fmt.Sprintf("%d against %d", c.Roll, c.Target) }

// waysAtMost is how many of the 216 throws of 3d6 come to each total or less, from 0 to 18.
var waysAtMost = [...]int{0, 0, 0, 1, 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212, 215, 216}

// Chance is how likely 3d6 is to come to target or less.
func Chance(target int) float64 { return float64(waysAtMost[min(max(target, 0), 18)]) / 216 }
