// Package be67 is the arithmetic of be67, The Disoriented Ranger's grindhouse
// supplement for Labyrinth Lord and Mutant Future.
package be67

// Modifier is an attribute's modifier.
func Modifier(score int) int {
	modifier := -3
	for _, from := range []int{4, 6, 9, 13, 16, 18} {
		if score >= from {
			modifier++
		}
	}
	return modifier
}

// Chance is how likely d20 is to show target or more.
func Chance(target int) float64 { return float64(max(0, min(20, 21-target))) / 20 }

// A Zone is a part of the body.
type Zone string

// The zones.
const (
	Head     Zone = "head"
	Torso    Zone = "torso"
	LeftArm  Zone = "left_arm"
	RightArm Zone = "right_arm"
	LeftLeg  Zone = "left_leg"
	RightLeg Zone = "right_leg"
)

// Zones lists them from the top down.
func Zones() [6]Zone { return [...]Zone{Head, Torso, LeftArm, RightArm, LeftLeg, RightLeg} }

// Value is what the zone adds to its own hit points.
func (z Zone) Value() int {
	switch z {
	case Torso:
		return 3
	case LeftLeg, RightLeg:
		return 2
	default:
		return 1
	}
}

// Numbers for hit points and AC.
const (
	LimbHPPerLevel = 3
	MinLimbHP      = 1
	UnarmoredAC    = 10
	// DescendingFrom less an AC is that AC in the old descending style.
	DescendingFrom = 19
)

// A Status is a character's physical state.
type Status string

// The statuses, from best to worst.
const (
	Fit     Status = "fit"
	Wounded Status = "wounded"
	Maimed  Status = "maimed"
	Down    Status = "down"
	Dead    Status = "dead"
)

// StatusOf is the worst status that applies.
func StatusOf(atZero func(Zone) bool, noHitPoints, hurt bool) Status {
	switch {
	case atZero(Head):
		return Dead
	case atZero(Torso) || noHitPoints:
		return Down
	case atZero(LeftArm) || atZero(RightArm) || atZero(LeftLeg) || atZero(RightLeg):
		return Maimed
	case hurt:
		return Wounded
	}
	return Fit
}
