package recon_test

import (
	"slices"
	"testing"

	"muster/internal/check"
	"muster/rules/dice"
	"muster/rules/recon"
)

func tables(t *testing.T) *recon.Tables {
	t.Helper()
	tables, err := recon.StandardTables()
	check.OK(t, err)
	return tables
}

func TestRowsAtTheirEdges(t *testing.T) {
	all := tables(t)
	for _, c := range []struct {
		table dice.Table
		faces []int
		item  string
	}{
		{all.Phobia, []int{10}, "Spiders"},
		{all.Phobia, []int{11}, "Snakes"},
		{all.Phobia, []int{97}, "The supernatural"},
		{all.Phobia, []int{100}, "Clowns"},
		{all.MCIMain, []int{60}, "Meat Chunks & Beans"},
		{all.MCIMain, []int{61}, "Spaghetti & Meatballs"},
		{all.MCIMain, []int{76}, "Boned Chicken"},
		{all.MCIMain, []int{77, 88, 89}, "Boned Turkey"},
		{all.MCIDessert, []int{89}, "White Bread"},
		{all.LRPMain, []int{96}, "Chicken with Rice"},
		{all.LRPMain, []int{97}, dice.PickAny},
		{all.LRPDessert, []int{48}, "Chocolate Discs"},
	} {
		draw, err := dice.NewRoller(&dice.Typed{Left: c.faces}).Draw(c.table)
		if err != nil || draw.Item != c.item || !slices.Equal(draw.Faces, c.faces) {
			t.Errorf("%s with %v gave %v (%v), want %s", c.table.Key, c.faces, draw, err, c.item)
		}
	}
}

func TestTheMoraleTable(t *testing.T) {
	// Pacifist, idealistic, opportunist, righteous, karmic, malignant, psychotic.
	want := map[string][]int{
		"ambushed":              {-10, -10, -10, -5, -5, -15, -5},
		"saw_ally_die":          {-10, -10, -5, 0, -5, 0, 0},
		"caused_ally_death":     {-20, -15, -10, 0, -10, 0, 0},
		"saw_innocent_die":      {-15, -15, -5, 0, -10, 0, 0},
		"caused_innocent_death": {-25, -20, -10, -5, -15, 0, 0},
		"saw_friend_die":        {-15, -15, -10, -5, -10, 0, 0},
		"caused_friend_death":   {-25, -25, -20, -5, -15, 0, 0},
		"killed_enemy":          {-10, 0, 0, +5, +10, 0, +10},
		"burned_village":        {-15, -10, 0, 0, 0, 0, +15},
		"saved_ally":            {+5, +10, +5, 0, 0, 0, 0},
		"saved_innocent":        {+10, +10, +5, 0, 0, 0, 0},
		"saved_friend":          {+5, +10, +10, 0, +5, 0, 0},
		"was_saved":             {0, 0, 0, 0, -5, 0, -5},
		"turkey_shoot":          {0, 0, 0, +5, +5, 0, +10},
		"beat_superior_force":   {0, 0, +5, +10, +15, +5, +5},
		"retreated":             {0, -5, -5, -15, -20, 0, -5},
		"little_rest":           {-10, -10, -10, -5, -5, -10, -10},
		"no_rest":               {-15, -15, -15, -10, -10, -15, -15},
		"sleepless":             {-5, -5, -5, -5, -5, -5, -5},
		"propaganda":            {-5, -5, -5, -5, -5, -5, -5},
		"show":                  {+5, +5, +5, +5, +5, +5, +5},
		"r_and_r":               {+5, +5, +5, +5, +5, +5, +5},
		"paid_company":          {+15, +10, +10, +5, +5, +15, +10},
		"torture":               {-50, -40, -30, 0, -20, +10, +15},
		"phobia":                {-10, -10, -10, -10, -10, -10, -10},
		"favorite_meal":         {+5, +5, +5, +5, +5, +5, +5},
		"despised_meal":         {-5, -5, -5, -5, -5, -5, -5},
		"cold_rations":          {-5, -5, -5, 0, 0, -5, -5},
		"promoted":              {0, +5, +10, +5, +5, +10, 0},
		"drugs":                 nil,
		"letter":                nil,
	}
	all := tables(t)
	if len(all.Morale) != len(want) {
		t.Errorf("there are %d events, want %d", len(all.Morale), len(want))
	}
	for key, shifts := range want {
		event, found := all.Event(key)
		var got []int
		for _, alignment := range recon.Alignments() {
			if shift, known := event.Shift(alignment); known {
				got = append(got, shift)
			}
		}
		if !found || !slices.Equal(got, shifts) {
			t.Errorf("%s is %v, want %v", key, got, shifts)
		}
	}
}

func TestStartingMoraleByRank(t *testing.T) {
	ranks := tables(t).Ranks
	for name, want := range map[string]int{
		"private": 35, "PFC": 35, "Cpl.": 40, "sergeant": 45, "staff_sergeant": 45, "Platoon Sergeant": 50, "sergeant major": 50,
		"2nd Lt.": 40, "First Lieutenant": 40, "captain": 50, "major": 55, "lieutenant colonel": 60, "colonel": 60, "Admiral": 0,
	} {
		if rank, _ := recon.FindRank(ranks, name); rank.Morale != want {
			t.Errorf("%s starts at d10 + %d, want %d", name, rank.Morale, want)
		}
	}
}

func TestOnlyTheHighestServiceStepApplies(t *testing.T) {
	for months, want := range map[int]int{0: -2, 1: -2, 2: 0, 6: 0, 7: 1, 12: 1, 13: 2, 24: 2, 25: 3} {
		if got := recon.ServiceBonus(months); got != want {
			t.Errorf("%d months give %d, want %d", months, got, want)
		}
	}
}
