package board

import (
	"cmp"
	"slices"

	"muster/sheets"
	"muster/sheets/session"
)

// fitOrder keeps as much of a turn order as there is room for. The first to be left out are the foes who are down,
// then the foes whose turns are furthest off, and only then any of the party.
func fitOrder(order []session.Standing, acting, room int) (kept []session.Standing, more string) {
	if len(order) <= room {
		return order, ""
	}
	worth := func(i int) int {
		switch {
		case i == acting:
			return 3
		case order[i].Side == sheets.Party:
			return 2
		case !order[i].Down:
			return 1
		}
		return 0
	}
	turnsAway := func(i int) int { return (i - acting + len(order)) % len(order) }
	places := make([]int, len(order))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(worth(b)-worth(a), turnsAway(a)-turnsAway(b)) })
	slices.Sort(places[:room])
	for _, i := range places[:room] {
		kept = append(kept, order[i])
	}
	left := len(order) - room
	if order[places[room]].Side == sheets.Party {
		return kept, "and " + sheets.Count(left, "other")
	}
	return kept, "and " + sheets.Count(left, "more foe")
}
