package dice_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/rules/dice"
)

func parse(t testing.TB, text string) *dice.Expr {
	t.Helper()
	expr, err := dice.Parse(text)
	check.OK(t, err)
	return expr
}

func typed(faces ...int) *dice.Roller { return dice.NewRoller(&dice.Typed{Left: faces}) }

func TestNotation(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		total int
	}{
		{"d20", []int{17}, 17},
		{"3D6", []int{1, 2, 6}, 9},
		{"d%", []int{100}, 100},
		{"1D6x10", []int{4}, 40},
		{"1d6×10", []int{4}, 40},
		{"1d6 * 10", []int{4}, 40},
		{"2 + 3 * 4", nil, 14},
		{"( 2 + 3 ) * 4", nil, 20},
		{"10 - 3 - 2", nil, 5},
		{"d6/2", []int{5}, 2},
		{"(d6-4)/2", []int{1}, -2},
		{"-7/2", nil, -4},
		{"1d20+-5", []int{12}, 7},
		{"1d20−5", []int{12}, 7},
		{"4d6kh3", []int{5, 1, 6, 4}, 15},
		{"2d20kl", []int{15, 3}, 3},
		{"4d6dl1", []int{5, 1, 6, 4}, 15},
		{"4d6dh2", []int{5, 1, 6, 4}, 5},
		{"d6!", []int{6, 6, 2}, 14},
		{"d6!+d4", []int{6, 5, 3}, 14},
		{"2d6!kh1", []int{6, 5, 1}, 7},
		{"d6r1", []int{1, 1, 4}, 4},
		{"d6ro1", []int{1, 1}, 1},
		{"d6r<3", []int{2, 1, 3}, 3},
		{"d6r>4", []int{5, 6, 4}, 4},
		{"d6ro<=3", []int{3, 2}, 2},
		{"1d8 [slash] + 1d6[fire]", []int{8, 1}, 9},
	} {
		roller := typed(c.faces...)
		result, err := roller.Roll(parse(t, c.text), "test")
		if err != nil || result.Total != c.total || !slices.Equal(roller.Rolled(), c.faces) {
			t.Errorf("%s with %v = %d using %v (%v), want %d", c.text, c.faces, result.Total, roller.Rolled(), err, c.total)
		}
	}
}

func TestTheWorkingShowsEveryDie(t *testing.T) {
	result, err := typed(5, 1, 6, 2, 1, 4, 3).Roll(parse(t, "3d6kh2 - (d4r2!) [rain]"), "test")
	check.OK(t, err)
	if want := "3d6kh2 - (d4r2!) [rain]: [5, (1), 6] − ([2»1]) rain = 10"; result.Text != want {
		t.Errorf("got %q, want %q", result.Text, want)
	}
}

func TestBrokenNotationIsRefusedAtTheSpot(t *testing.T) {
	for _, c := range []struct {
		text, problem string
		column        int
	}{
		{"", "should come here", 1},
		{"2d6 fire", `"f" is not part`, 5},
		{"2d", "sides", 3},
		{"2d6+", "should come here", 5},
		{"(2d6", "closing bracket", 5},
		{"2d6)", `")"`, 4},
		{"d6[fire", "closing ]", 3},
		{"1.5", `"."`, 2},
		{"d0", "sides", 1},
		{"0d6", "at least one", 1},
		{"2d6kh3", "out of 2", 4},
		{"4d6kh3kl1", "only one way", 7},
		{"d6r", "re-roll", 4},
		{"d6/0", "zero", 3},
		{"10001d6", "10,000 dice", 1},
		{"6000d6+6000d6", "10,000 dice", 8},
		{"99999999999999999999d6", "10,000 dice", 1},
		{"d1000001", "million", 1},
		{"1000000001", "at most", 1},
		{strings.Repeat("(", 101) + "1" + strings.Repeat(")", 101), "100 levels", 101},
		{"d1!", "never end", 1},
		{"d6r<7", "never end", 1},
		{"d2r1!", "never end", 1},
		{"d1000000r<1000000", "too many re-rolls", 1},
	} {
		_, err := dice.Parse(c.text)
		syntax, ok := errors.AsType[*dice.SyntaxError](err)
		if !ok || !strings.Contains(syntax.Problem, c.problem) || syntax.Column != c.column {
			t.Errorf("%.30q: got %v, want %q at %d", c.text, err, c.problem, c.column)
		}
	}
}

func TestTheLimitsThemselvesAreAllowed(t *testing.T) {
	for _, text := range []string{"10000d1000000", strings.Repeat("(", 100) + "1" + strings.Repeat(")", 100)} {
		_, err := dice.NewRoller(dice.Seeded(1)).Roll(parse(t, text), "test")
		check.OK(t, err)
	}
}

func TestARollThatGoesWrongSaysWhy(t *testing.T) {
	_, err := typed(1).Roll(parse(t, "6/(d2-1)"), "test")
	check.Error(t, err, "divides by zero")
	_, err = typed().Roll(parse(t, "1000000000*1000000000"), "test")
	check.Error(t, err, "too large")
	_, err = typed(7).Roll(parse(t, "d6"), "damage")
	check.Error(t, err, "d6", "not 7", "damage")
}

func TestTheDiceOfOneExpressionAreAskedForTogether(t *testing.T) {
	_, err := typed().Roll(parse(t, "2d6+d4+d8!+d10"), "test")
	missing, ok := errors.AsType[*dice.MissingError](err)
	if !ok || !slices.Equal(missing.Sides, []int{6, 6, 4, 8}) {
		t.Errorf("got %v, want to be asked for the dice as far as the one that may explode", err)
	}
}

func TestASeedRepeatsItsDice(t *testing.T) {
	roll := func(seed uint64) []int {
		roller := dice.NewRoller(dice.Seeded(seed))
		_, err := roller.Roll(parse(t, "20d100"), "test")
		check.OK(t, err)
		return roller.Rolled()
	}
	if first := roll(1); !slices.Equal(first, roll(1)) || slices.Equal(first, roll(2)) {
		t.Error("the dice should depend on the seed, and on nothing else")
	}
}

func TestFacesAreReadAsPlayersTypeThem(t *testing.T) {
	faces, err := dice.ParseFaces("41, 03 00")
	if err != nil || !slices.Equal(faces, []int{41, 3, 100}) {
		t.Errorf("got %v, %v", faces, err)
	}
	_, err = dice.ParseFaces("4,x")
	check.Error(t, err, `"x"`)
}

func TestATableMustCoverItsDieExactlyOnce(t *testing.T) {
	for problem, records := range map[string][][]string{
		"starts at 4, and should start at 3": {{"1", "2", "a"}, {"4", "6", "b"}},
		"starts at 2, and should start at 3": {{"1", "2", "a"}, {"2", "6", "b"}},
		"ends at 5":                          {{"1", "5", "a"}},
		"no items":                           {{"1", "6", dice.RollAgain}},
		"needs a first face":                 {{"one", "6", "a"}},
	} {
		_, err := dice.NewTable("test", "Test", 6, records)
		check.Error(t, err, problem)
	}
}
