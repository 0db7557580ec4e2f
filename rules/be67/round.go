package be67

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
)

// RollInitiative rolls d6, and d4 more on a 6.
func RollInitiative(r *dice.Roller) (int, error) {
	die, err := r.Die(6, "Initiative")
	if err != nil || die < 6 {
		return die, err
	}
	more, err := r.Die(4, "Initiative, for the 6")
	return die + more, err
}

// Tokens is how many an initiative gives.
func Tokens(initiative int) int {
	switch {
	case initiative <= 1:
		return 1
	case initiative <= 5:
		return 2
	case initiative <= 10:
		return 3
	}
	return 4
}

// HelpLimit is the tokens that can go to Help in a round: level / 3, rounded up.
func HelpLimit(level int) int { return (level + 2) / 3 }

// StepUp raises a die by steps: d4 to d20, and then d20+d4 and so on.
func StepUp(die string, steps int) (string, error) {
	terms := strings.Split(strings.ToLower(strings.ReplaceAll(die, " ", "")), "+")
	rung := 0
	for i, term := range terms {
		sides := strings.TrimPrefix(strings.TrimPrefix(term, "1d"), "d")
		at := slices.IndexFunc(ladder, func(n int) bool { return strconv.Itoa(n) == sides })
		if at < 0 || i < len(terms)-1 && at != len(ladder)-1 {
			return "", fmt.Errorf("%q is not on the ladder of d4, d6, d8, d10, d12, d20, d20+d4 and so on", die)
		}
		rung = i*len(ladder) + at + steps
	}
	return strings.Repeat("d20+", rung/len(ladder)) + "d" + strconv.Itoa(ladder[rung%len(ladder)]), nil
}

// Sizes lists them from the smallest.
func Sizes() []string { return []string{"small", "medium", "huge", "gigantic"} }

// Speeds lists them from slow to fast.
func Speeds() []string { return []string{"slow", "normal", "fast"} }

// MoveLimit is the steps that can be bought in a round at a token each.
func MoveLimit(size, speed string) int {
	return slices.Index(Sizes(), size) + slices.Index(Speeds(), speed)
}

// SlowStepCost is the tokens for the one step of someone whose limit is 0.
const SlowStepCost = 2

// EscapeSteps is the distance from all foes at which one may leave a fight.
const EscapeSteps = 3

// Steps is what tokens buy, for someone who has already taken some this round.
func Steps(tokens, limit, taken int) (int, error) {
	switch {
	case limit > 0 && taken+tokens > limit:
		return 0, fmt.Errorf("the limit on steps is %d a round, with %d taken", limit, taken)
	case limit > 0:
		return tokens, nil
	case taken > 0 || tokens != SlowStepCost:
		return 0, errors.New("at a limit of 0 there is one step a round, and it costs 2 tokens")
	}
	return 1, nil
}
