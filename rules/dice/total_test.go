package dice_test

import (
	"errors"
	"slices"
	"testing"

	"muster/internal/check"
	"muster/rules/dice"
)

type knownTotal struct {
	dice.Typed
	total int
}

func (k *knownTotal) Total() (int, bool) { return k.total, true }

func parsed(t *testing.T, text string) *dice.Expr {
	t.Helper()
	expr, err := dice.Parse(text)
	check.OK(t, err)
	return expr
}

func TestATotalStandsInForTheDice(t *testing.T) {
	roller := dice.NewRoller(&knownTotal{total: 11})
	result, err := roller.Roll(parsed(t, "2d6+3"), "Damage")
	check.OK(t, err)
	sum, err := roller.Sum("Check", 6, 6, 6)
	check.OK(t, err)
	if result.Total != 11 || sum != 11 || !slices.Equal(roller.Rolled(), []int{11, 11}) {
		t.Errorf("the roll is %v and the sum %d, from %v", result, sum, roller.Rolled())
	}
	if result, _ := roller.Roll(parsed(t, "4"), "Damage"); result.Total != 4 {
		t.Errorf("4 comes to %d", result.Total)
	}
	_, err = roller.Together("A critical on each 6", 6, 6)
	if missing, lacks := errors.AsType[*dice.MissingError](err); !lacks || missing.TotalOf() != "" {
		t.Errorf("a rule that needs the faces gets %v", err)
	}
}

func TestOnlyTheFirstThrowOfAnExpressionTakesItsTotal(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  string
	}{
		{"2d6+3", nil, "2d6+3"}, {"d20", nil, ""}, {"d6!", nil, "d6!"},
		{"d6!", []int{6}, ""}, {"d6!+d4", []int{2}, ""}, {"2d6", []int{2}, ""},
	} {
		_, err := dice.NewRoller(&dice.Typed{Left: c.faces}).Roll(parsed(t, c.text), "")
		if missing, lacks := errors.AsType[*dice.MissingError](err); !lacks || missing.TotalOf() != c.want {
			t.Errorf("%s after %v gives %v, want the total of %q", c.text, c.faces, err, c.want)
		}
	}
}

func TestATotalMustBeOneThatTheDiceCanGive(t *testing.T) {
	for text, total := range map[string]int{"2d6+3": 15, "d4-3": -2, "d6!": 13, "2d6x10": 70, "4d6kh3": 3, "30d6": 30, "900d100": 900} {
		check.OK(t, parsed(t, text).CheckTotal(total))
	}
	check.Error(t, parsed(t, "2d6+3").CheckTotal(4), "at least 5, not 4")
	check.Error(t, parsed(t, "2d6+3").CheckTotal(16), "at most 15, not 16")
	check.Error(t, parsed(t, "2d6x10").CheckTotal(75), "cannot come to 75")
	check.Error(t, parsed(t, "d6!").CheckTotal(6), "cannot come to 6")
}
