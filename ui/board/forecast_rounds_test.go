package board

import (
	"slices"
	"testing"
)

func TestTheChartOfRoundsGathersALongTailAndGroupsLongFights(t *testing.T) {
	tailed := append([]float64{0.5, 0.2, 0.1, 0.1, 0.05, 0.042}, slices.Repeat([]float64{0.001}, 8)...)
	charts := []struct {
		spread      []float64
		bars        int
		first, last string
	}{
		{[]float64{1}, 6, "1 round: 100% of fights", "6 rounds: 0% of fights"},
		{tailed, 6, "1 round: 50% of fights", "6 rounds or more: 5% of fights"},
		{slices.Repeat([]float64{0.02}, 50), 17, "1 to 3 rounds: 6% of fights", "49 to 51 rounds: 4% of fights"},
	}
	for _, chart := range charts {
		spans := spansOf(chart.spread)
		if len(spans) != chart.bars || spans[0].String() != chart.first || spans[len(spans)-1].String() != chart.last {
			t.Errorf("the bars are %v, want %d from %q to %q", spans, chart.bars, chart.first, chart.last)
		}
	}
}
