package weirdwars

import "math"

// A Size is how big a character is.
type Size string

// The sizes.
const (
	Tiny       Size = "tiny"
	Small      Size = "small"
	MediumSize Size = "medium"
	Large      Size = "large"
	Huge       Size = "huge"
)

func (s Size) step() int {
	switch s {
	case Tiny:
		return -2
	case Small:
		return -1
	case Large:
		return 1
	case Huge:
		return 2
	default:
		return 0
	}
}

// Combat is what the size adds to AC and attacks.
func (s Size) Combat() int { return -s.step() }

// Hide is what the size adds to Hide.
func (s Size) Hide() int { return -4 * s.step() }

// massiveDamage is the blow that calls for a Fortitude save or death.
func (s Size) massiveDamage() int { return 50 + 10*s.step() }

// MaxLoad is the most that can be carried, in pounds.
func MaxLoad(strength int, size Size) int {
	const strongest = 100 // beyond which the number means nothing
	pounds := 10 * max(0, strength)
	if over := min(strength, strongest) - 11; over >= 0 {
		pounds = []int{115, 130, 150, 175, 200, 230, 260, 300, 350, 400}[over%10] << (2 * (over / 10))
	}
	switch size {
	case Tiny:
		return pounds / 2
	case Small:
		return pounds * 3 / 4
	case Large:
		return pounds * 2
	case Huge:
		return pounds * 4
	default:
		return pounds
	}
}

// An Encumbrance is how much a load hinders.
type Encumbrance struct {
	Name         string
	MaxDex       int // to AC
	CheckPenalty int // to physical skills
}

// EncumbranceOf is light up to a third of the most, and medium up to two thirds.
func EncumbranceOf(load float64, maxLoad int) Encumbrance {
	switch {
	case load <= float64(maxLoad/3):
		return Encumbrance{"light", math.MaxInt, 0}
	case load <= float64(2*maxLoad/3):
		return Encumbrance{"medium", 3, -3}
	}
	return Encumbrance{"heavy", 1, -6}
}

// Speed is how far a move goes under the load, in feet.
func (e Encumbrance) Speed() int {
	if e.CheckPenalty < 0 {
		return 20
	}
	return 30
}

// TwoHanded is what a Strength modifier adds to damage with both hands. Only a bonus is multiplied.
func TwoHanded(strength int) int { return max(strength, strength*3/2) }

// Numbers for wounds.
const (
	DeadAt          = -10
	StabilizeChance = 10 // percent, each round
	MassiveDC       = 15
	HelplessDex     = -5 // what Dex counts as on AC
	StunMinutes     = 2  // of rest, which end a stun
	FirstAidDC      = 15
)

// NaturalHealing is a hit point for each level and day of rest, or half as much again in bed.
func NaturalHealing(level, days int, inBed bool) int {
	if inBed {
		return level * days * 3 / 2
	}
	return level * days
}

// Clobbers reports whether a hit from a modern weapon takes half of the hit points held.
func Clobbers(damage, held int) bool { return damage > 0 && 2*damage >= held }

// IsMassive reports whether a hit calls for a save against death.
func IsMassive(damage, pv int, size Size) bool { return damage+max(0, pv) >= size.massiveDamage() }
