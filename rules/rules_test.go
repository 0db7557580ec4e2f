package rules_test

import (
	"testing"

	"muster/rules"
)

func TestDivRoundsDown(t *testing.T) {
	for _, c := range [][3]int{{7, 2, 3}, {-1, 2, -1}, {-4, 2, -2}, {7, -2, -4}, {-7, -2, 3}, {0, 5, 0}} {
		if got := rules.Div(c[0], c[1]); got != c[2] {
			t.Errorf("%d / %d = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}
