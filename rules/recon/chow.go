package recon

import (
	"slices"
	"strings"

	"muster/rules/dice"
)

// A RationKind is one of the three rations.
type RationKind string

// The rations: the canned Meal, Combat, Individual; the dried Long Range
// Patrol packet; and VC or NVA rice.
const (
	MCI  RationKind = "mci"
	LRP  RationKind = "lrp"
	Rice RationKind = "rice"
)

// Numbers for meals.
const (
	LRPWater   = 1.5 // pints
	TasteCount = 3   // favorites, and as many despised items
	spoiledOn  = 90
)

// Pounds is the weight of one ration.
func (k RationKind) Pounds() float64 {
	switch k {
	case MCI:
		return 2.6
	case LRP:
		return 11.0 / 16
	case Rice:
		return 2.7
	}
	return 0
}

// OpenLRP rolls to see whether a packet has spoiled.
func OpenLRP(r *dice.Roller) (roll int, spoiled bool, err error) {
	roll, err = r.Die(100, "Opening the LRP, spoiled on 90 to 00")
	return roll, roll >= spoiledOn, err
}

// Tastes are the menu items that a soldier loves and loathes.
type Tastes struct{ Favorites, Despised []string }

// Likes reports whether item is a favorite.
func (t Tastes) Likes(item string) bool { return containsFold(t.Favorites, item) }

// Loathes reports whether item is despised.
func (t Tastes) Loathes(item string) bool { return containsFold(t.Despised, item) }

// Pick settles "pick any" when nobody can be asked: a favorite, or else the
// first item that is not despised.
func (t Tastes) Pick(items []string) string {
	if i := slices.IndexFunc(items, t.Likes); i >= 0 {
		return items[i]
	}
	bearable := slices.IndexFunc(items, func(item string) bool { return !t.Loathes(item) })
	return items[max(0, bearable)]
}

func containsFold(items []string, item string) bool {
	return slices.ContainsFunc(items, func(other string) bool { return strings.EqualFold(other, item) })
}
