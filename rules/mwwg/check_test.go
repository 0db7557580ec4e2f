package mwwg_test

import (
	"testing"

	"muster/rules/mwwg"
)

func TestChanceCountsEveryThrow(t *testing.T) {
	for target := -1; target <= 20; target++ {
		passes := 0
		for throw := range 216 {
			first, second, third := 1+throw%6, 1+throw/6%6, 1+throw/36
			if first+second+third <= target {
				passes++
			}
		}
		if got, want := mwwg.Chance(target), float64(passes)/216; got != want {
			t.Errorf("the chance of %d or under is %v, want %v", target, got, want)
		}
	}
}
