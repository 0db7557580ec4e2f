package dice_test

import (
	"testing"

	"muster/rules/dice"
)

func FuzzParse(f *testing.F) {
	seeds := []string{"4d6kh3", "1D6x10", "d% − 5", "(2d10+5)/3 [aimed]", "d6!r1", "3d8ro<3dl", "1d20+-5", "10000d1000000", "((("}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			return
		}
		again, err := dice.Parse(expr.String())
		if err != nil {
			t.Fatalf("%q is written as %q, which is refused: %v", text, expr, err)
		}
		first, firstErr := dice.NewRoller(dice.Seeded(1)).Roll(expr, "")
		second, secondErr := dice.NewRoller(dice.Seeded(1)).Roll(again, "")
		if first.Total != second.Total || (firstErr == nil) != (secondErr == nil) {
			t.Errorf("%q gives %d, and as %q gives %d", text, first.Total, expr, second.Total)
		}
	})
}
