// Package recon is the arithmetic of RECON, with the Banjo Games fan rules for
// morale, initiative, shock, phobias and rations.
package recon

import (
	"muster/rules"
	"muster/rules/dice"
)

// Numbers for making and advancing a soldier.
const (
	MinAttribute     = 30  // under this Morale is 4-F, and the others earn a warning
	RecommendedTotal = 180 // of ST, AL and AG
	MinInitiative    = 1   // before modifiers and after
	draftPenalty     = 10
	InitiativeCost   = 200 // XP
)

// Attributes are a soldier's base Strength, Alertness, Agility and Morale.
type Attributes struct{ ST, AL, AG, MO int }

// InOrder lists them as they are rolled.
func (a Attributes) InOrder() []int { return []int{a.ST, a.AL, a.AG, a.MO} }

// PainThreshold is the Strength below which a wound can cause shock.
func PainThreshold(st, mo int) int { return rules.Div(st+mo, 4) }

// ShockResistance is the target of the roll against shock.
func ShockResistance(st, mo int) int { return rules.Div(st+mo, 2) }

// BaseInitiative comes from AL and MO as they were before any raise.
func BaseInitiative(startingAL, startingMO int) int {
	return max(MinInitiative, rules.Div(startingAL+startingMO, 10))
}

// ServiceBonus is what months of combat service add to Initiative.
func ServiceBonus(months int) int {
	switch {
	case months < 2:
		return -2
	case months > 24:
		return 3
	case months > 12:
		return 2
	case months > 6:
		return 1
	}
	return 0
}

// RollAttributes rolls d100 each for ST, AL, AG and MO.
func RollAttributes(r *dice.Roller, drafted bool) (Attributes, error) {
	rolled, err := throwAttributes(r, 100)
	if drafted {
		rolled.MO = max(1, rolled.MO-draftPenalty)
	}
	return rolled, err
}

// RollAttributesByRank is Growen's variant, in which MO is d10 + the rank's number.
func RollAttributesByRank(r *dice.Roller, rank Rank) (Attributes, error) {
	rolled, err := throwAttributes(r, 10)
	rolled.MO += rank.Morale
	return rolled, err
}

func throwAttributes(r *dice.Roller, moraleDie int) (Attributes, error) {
	faces, err := r.Together("Strength, Alertness, Agility and Morale", 100, 100, 100, moraleDie)
	if err != nil {
		return Attributes{}, err
	}
	return Attributes{faces[0], faces[1], faces[2], faces[3]}, nil
}
