// Package fwc is the fan rules for massive units in Future War Commander.
package fwc

import (
	"cmp"

	"muster/rules"
)

// Points are kept in 2,400ths, so that percentages, quarters, halves and thirds all stay exact.
type Points int

// Point is one whole point.
const Point Points = 2400

// Float is the number of points.
func (p Points) Float() float64 { return float64(p) / float64(Point) }

// Rounded is to the nearest point, halves up.
func (p Points) Rounded() int { return rules.Div(int(p+Point/2), int(Point)) }

// MassiveCost is +5 a hit.
func MassiveCost(hits int) Points { return Points(5*hits) * Point }

// ThresholdCost is −10, −5, 0, +10 or +15 a hit, for a threshold of 1 to 5.
func ThresholdCost(threshold, hits int) Points {
	return Points([]int{-10, -5, 0, 10, 15}[max(1, min(threshold, 5))-1]*hits) * Point
}

// CommandCost is half the cost of the CV.
func CommandCost(cvCost int) Points { return Points(cvCost) * Point / 2 }

// ExpendableCost is +5 for each four hits that are started.
func ExpendableCost(hits int) Points { return Points(5*((hits+3)/4)) * Point }

// StabilizedCost is +10, or for a massive unit +10 a weapon.
func StabilizedCost(massive bool, weapons int) Points {
	if !massive {
		weapons = 1
	}
	return Points(10*weapons) * Point
}

// ElectronicWarfareCost is +15 an AV.
func ElectronicWarfareCost(av int) Points { return Points(15*av) * Point }

// The kinds of artillery, and the targets to which an attack can be limited.
const (
	OnBoard  = "on_board"
	OffBoard = "off_board"
	HardOnly = "hard"
	SoftOnly = "soft"
)

// An Attack is what a weapon's price depends on.
type Attack struct {
	AV, BasePoints, RangePoints           int
	Artillery, Only                       string
	HalfVehicles, HalfInfantry, Divisible bool
	Shots                                 int // of restricted ammunition, or 0
}

// Plain is the attack's points before upgrades.
func (a Attack) Plain() int {
	switch a.Artillery {
	case OnBoard:
		return a.AV*15 + cmp.Or(a.RangePoints, 100) // which buys 200 cm
	case OffBoard:
		return a.AV*15 + 150
	}
	return a.BasePoints + a.RangePoints
}

// Percent is what the upgrades add up to.
func (a Attack) Percent() int {
	percent := map[string]int{HardOnly: -25, SoftOnly: -50}[a.Only]
	if a.HalfVehicles {
		percent -= 25
	}
	if a.HalfInfantry {
		percent -= 15
	}
	if a.Divisible {
		percent += 25
	}
	return percent
}

// Share is what a weapon's cost is divided by, given its place among the unit's from 1.
func Share(massive bool, place int) int {
	if massive {
		return 1
	}
	return min(place, 3)
}

// Cost adds the percentages, multiplies by the ammunition, and takes the share.
func (a Attack) Cost(share int) Points {
	cost := Points(a.Plain()) * (Point / 100) * Points(100+a.Percent())
	if a.Shots > 0 {
		cost = cost / 4 * Points(min(a.Shots, 4))
	}
	return cost / Points(share)
}
