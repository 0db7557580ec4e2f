package be67

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ladder has the sides of the dice that Help climbs. Past the last, a further die starts again from the first.
var ladder = []int{4, 6, 8, 10, 12, 20}

// ExtraDice lists the sides of what so many steps of Help add to a d20: d4 for one, d6 for two, and d20 and d4 for seven.
func ExtraDice(steps int) (sides []int) {
	for ; steps > 0; steps -= len(ladder) {
		sides = append(sides, ladder[min(steps, len(ladder))-1])
	}
	return sides
}

// plainDice matches dice that are simply added, with no keeping or exploding. Its groups are what is before them,
// their count, their sides, and what is after them.
var plainDice = regexp.MustCompile(`(?i)^(|.*?\+)\s*([1-9]\d*)?d(\d+)\s*($|[-+].*)`)

// Raise gives a roll steps of Help. They raise the first of its plain dice, so that one step makes 2d6+1 into 1d8+1d6+1.
// A roll with no die that can be raised gains dice, as a d20 does.
func Raise(notation string, steps int) string {
	if steps <= 0 {
		return notation
	}
	match := plainDice.FindStringSubmatch(notation)
	if match == nil {
		return notation + "+" + NotationOf(ExtraDice(steps))
	}
	before, after := match[1], match[4]
	count, _ := strconv.Atoi(match[2]) // 0 for "d6"
	sides, _ := strconv.Atoi(match[3]) // it is all digits
	if count > 1 {
		after = "+" + strconv.Itoa(count-1) + "d" + match[3] + after
	}
	next := slices.IndexFunc(ladder, func(rung int) bool { return rung > sides })
	if next < 0 {
		return notation + "+" + NotationOf(ExtraDice(steps))
	}
	return before + NotationOf(ExtraDice(next+steps)) + after
}

// NotationOf writes dice that are added up: "1d20+1d4".
func NotationOf(sides []int) string {
	terms := make([]string, len(sides))
	for i, n := range sides {
		terms[i] = "1d" + strconv.Itoa(n)
	}
	return strings.Join(terms, "+")
}
