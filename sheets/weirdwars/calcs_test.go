package weirdwars_test

import (
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

type calcCase struct {
	line  string
	faces []int
	want  string
}

func runCalcs(t *testing.T, cases []calcCase) {
	t.Helper()
	game := sheetstest.Game(t, "weirdwars")
	for _, c := range cases {
		outcome, err := game.Calculate(sheetstest.Request(c.line, c.faces...))
		if err != nil || len(outcome.Dice) != len(c.faces) || !strings.HasSuffix(outcome.Text, ".") {
			t.Errorf("%s rolled %v and said %q (%v)", c.line, outcome.Dice, outcome.Text, err)
		}
		for _, want := range sheetstest.Edits(c.want) {
			if got := outcome.Result.Get(want.Key).String(); got != want.Text {
				t.Errorf("%s with %v: %s is %q, want %q", c.line, c.faces, want.Key, got, want.Text)
			}
		}
	}
}

func TestTheWorkedExamplesOfTheCalculators(t *testing.T) {
	runCalcs(t, []calcCase{
		{"burst total=22 ac=12", nil, "hits=3"},
		{"burst total=21 ac=12", nil, "hits=2"},
		{"linked guns=4 total=26 dc=14", nil, "bonus=3 hits=3 stray_bursts=3"},
		{"linked guns=4 total=29 dc=14", nil, "hits=4 stray_bursts=2"},
		{"suppress rounds=8", nil, "dc=15 save_bonus=2"},
		{"suppress rounds=15 group=true", nil, "dc=20"},
		{"sneak_range scope=10 range=120", nil, "feet=120"},
		{"penetrate damage=12 pv=80 dr=10", nil, "damage=12 pool_used=10"},
		{
			"time_on_target check=25 shots=1d3",
			[]int{4, 1, 2, 3, 1, 2},
			"on_target=true volleys=4 impact_round=9 last_round=10 shells=7 last_shells=2",
		},
		{"penetrate damage=20 pv=0 dr=15 factor=3", nil, "damage=5"},
	})
}

func TestGunfireAtItsBoundaries(t *testing.T) {
	runCalcs(t, []calcCase{
		{"burst total=11 ac=12", nil, "hits=0 stray=true"},
		{"burst total=12 ac=12", nil, "hits=1 stray=false"},
		{"burst total=16 ac=12", nil, "hits=1"},
		{"burst total=17 ac=12", nil, "hits=2"},
		{"burst total=50 ac=12", nil, "hits=3"},
		{"burst total=27 ac=12 rounds=4", nil, "hits=4"},
		{"linked guns=2 total=1 dc=14", nil, "bonus=1 hits=0 stray_bursts=2"},
		{"suppress rounds=15", nil, "dc=15 save_bonus=0"},
		{"suppress rounds=11 group=true", nil, "dc=16"},
		{"suppress rounds=30 group=true guns=3", nil, "dc=22"},
		{"spray rounds=9 guns=2", nil, "dc=16 save_bonus=1"},
		{"sneak_range scope=2.5 range=120", nil, "feet=75"},
		{"sneak_range scope=0 range=120", nil, "feet=0"},
		{"penetrate damage=8 pv=-5 dr=10", nil, "damage=0 pool_used=8"},
		{"penetrate damage=12 pv=4 dr=10", nil, "damage=6 pool_used=10"},
		{"penetrate damage=20 pv=40 dr=15 factor=3", nil, "damage=15"},
		{"time_on_target check=14 shots=2", []int{1}, "on_target=false volleys=1 impact_round=9 shells=2"},
		{"time_on_target check=15 shots=2", []int{1}, "on_target=true impact_round=8"},
		{"time_on_target check=60 shots=2", []int{1}, "impact_round=2"},
	})
}

func TestFlamethrowersAtTheirBoundaries(t *testing.T) {
	runCalcs(t, []calcCase{
		{"flame distance=10 max_range=20", nil, "shots=9.5"},
		{"flame distance=11 max_range=20", nil, "shots=9"},
		{"flame distance=10 max_range=20 spray=true", nil, "shots=5"},
		{"flame shots=5 distance=9 max_range=20 spray=true", nil, "shots=2"},
		{"flame_tank damage=5", nil, "hp=10 leaks_to=10 radius=0"},
		{"flame_tank damage=9 shots=8", nil, "hp=6 leaks_to=6 radius=0"},
		{"flame_tank damage=9 shots=4.5", nil, "hp=6 leaks_to=4.5"},
		{"flame_tank damage=15 shots=7", nil, "hp=0 radius=7"},
	})
	for line, why := range map[string]string{
		"flame shots=4.5 distance=1 max_range=20 spray=true": "needs 5",
		"flame shots=0.5 distance=11 max_range=20":           "not enough fuel",
		"flame distance=21 max_range=20":                     "beyond",
	} {
		_, err := sheetstest.Game(t, "weirdwars").Calculate(sheetstest.Request(line))
		check.Error(t, err, why)
	}
}

func TestMotorcyclesAtTheirBoundaries(t *testing.T) {
	runCalcs(t, []calcCase{
		{"crash speed=30 damage=21", []int{10}, "thrown=false feet=0 damage=10"},
		{"crash speed=31 damage=21 ref=4", []int{10, 16}, "thrown=true feet=15 damage=10"},
		{"crash speed=60 damage=21", []int{15}, "thrown=false"},
		{"crash speed=61 damage=21", []int{15}, "thrown=true feet=30 damage=21"},
		{"crash speed=61 damage=21", []int{14}, "damage=42"},
		{"crash speed=61 damage=21 ref=-9", []int{20}, "damage=5"},
		{"crash speed=10 damage=21 ref=30", []int{1, 1}, "thrown=true damage=42"},
		{"passenger_fall dc=12 ref=2 damage=9", []int{10}, "fell=false damage=0"},
		{"passenger_fall dc=12 ref=2 damage=9", []int{9, 13}, "fell=true damage=4"},
		{"passenger_fall dc=12 ref=2 damage=9", []int{9, 12}, "damage=9"},
		{"bike_hit sidecar=true", []int{2}, "location=suspension rider=0"},
		{"bike_hit sidecar=true", []int{3}, "location=sidecar"},
		{"bike_hit sidecar=true", []int{4}, "location=sidecar"},
		{"bike_hit sidecar=true from_left=true", []int{4}, "location=hull"},
		{"bike_hit", []int{3}, "location=hull"},
		{"bike_hit sidecar=true", []int{5}, "location=hull"},
		{"bike_hit", []int{6}, "location=hull"},
		{"bike_hit", []int{7}, "location=rider rider=1"},
		{"bike_hit crew=3", []int{10, 3}, "location=rider rider=3"},
	})
}
