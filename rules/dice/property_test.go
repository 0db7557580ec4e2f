package dice_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"muster/rules/dice"
)

// A model is an expression together with dice for it and, worked out by other
// means than the parser's, what they come to.
type model struct {
	text  string
	faces []int
	total int
}

func drawModel(t *rapid.T, depth int) model {
	if depth == 0 || rapid.Bool().Draw(t, "leaf") {
		return drawPool(t)
	}
	left, right := drawModel(t, depth-1), drawModel(t, depth-1)
	sign, total := rapid.SampledFrom([]string{"+", " - ", "−", "*", "x", " × ", "/"}).Draw(t, "sign"), 0
	switch sign {
	case "+":
		total = left.total + right.total
	case " - ", "−":
		total = left.total - right.total
	case "/":
		divisor := rapid.IntRange(1, 9).Draw(t, "divisor")
		right = model{text: fmt.Sprint(divisor)}
		total = int(math.Floor(float64(left.total) / float64(divisor)))
	default:
		total = left.total * right.total
	}
	return model{"(" + left.text + sign + right.text + ")", slices.Concat(left.faces, right.faces), total}
}

func drawPool(t *rapid.T) model {
	count, sides := rapid.IntRange(1, 4).Draw(t, "count"), rapid.IntRange(1, 12).Draw(t, "sides")
	m := model{faces: rapid.SliceOfN(rapid.IntRange(1, sides), count, count).Draw(t, "faces")}
	n, sorted := rapid.IntRange(0, count).Draw(t, "n"), slices.Sorted(slices.Values(m.faces))
	kept := map[string][]int{"kl": sorted[:n], "kh": sorted[count-n:], "dl": sorted[n:], "DH": sorted[:count-n]}
	way := rapid.SampledFrom([]string{"kl", "kh", "dl", "DH"}).Draw(t, "way")
	for _, face := range kept[way] {
		m.total += face
	}
	m.text = fmt.Sprintf("%dd%d%s%d", count, sides, way, n)
	return m
}

func TestAnyExpressionComesToWhatArithmeticSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t, 3)
		expr, err := dice.Parse(m.text)
		if err != nil {
			t.Fatal(err)
		}
		if result, err := typed(m.faces...).Roll(expr, "test"); err != nil || result.Total != m.total {
			t.Fatalf("%s with %v = %d (%v), want %d", m.text, m.faces, result.Total, err, m.total)
		}
	})
}

// everyRoll adds up the chance of each total by trying every face of every die.
func everyRoll(expr *dice.Expr, faces []int, chance float64, into map[int]float64) {
	result, err := typed(faces...).Roll(expr, "test")
	missing, more := errors.AsType[*dice.MissingError](err)
	if !more {
		into[result.Total] += chance
		return
	}
	for face := range missing.Sides[0] {
		everyRoll(expr, append(slices.Clip(faces), face+1), chance/float64(missing.Sides[0]), into)
	}
}

func TestOddsAgreeWithTryingEveryRoll(t *testing.T) {
	const small = `[1-3]d[2-4](ro[<>]?[1-3])?([kd][hl]1)?`
	rapid.Check(t, func(t *rapid.T) {
		expr, err := dice.Parse(rapid.StringMatching(`-?`+small+`([-+*/](d[1-4]|[1-5]))?`).Draw(t, "text"))
		if err != nil {
			t.Fatal(err)
		}
		got, err := expr.Odds()
		want := map[int]float64{}
		everyRoll(expr, nil, 1, want)
		if err != nil || len(got.Outcomes) != len(want) {
			t.Fatalf("%s: got %v (%v), want %v", expr, got, err, want)
		}
		for _, outcome := range got.Outcomes {
			if math.Abs(outcome.Chance-want[outcome.Total]) > 1e-12 {
				t.Fatalf("%s: P(%d) = %v, want %v", expr, outcome.Total, outcome.Chance, want[outcome.Total])
			}
		}
	})
}

func TestAnyTextIsRolledOrRefusedWithinIt(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"d", "6", "0", "20", "%", "+", "-", "*", "/", "(", ")", "[", "]", "kh", "dl", "r", "ro", "<", "!", " ", "é", "\xff",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := ""
		for _, piece := range rapid.SliceOfN(pieces, 0, 12).Draw(t, "pieces") {
			text += piece
		}
		expr, err := dice.Parse(text)
		if syntax, refused := errors.AsType[*dice.SyntaxError](err); refused {
			if syntax.Column < 1 || syntax.Column > len([]rune(text))+1 {
				t.Fatalf("%q is refused at column %d", text, syntax.Column)
			}
			return
		}
		roller := dice.NewRoller(dice.Seeded(1))
		first, firstErr := roller.Roll(expr, "test")
		if again, err := typed(roller.Rolled()...).Roll(expr, "test"); again != first || (err == nil) != (firstErr == nil) {
			t.Fatalf("%q gave %v, and then %v with the same dice", text, first, again)
		}
	})
}
