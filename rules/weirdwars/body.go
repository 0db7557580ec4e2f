package weirdwars

import "math"

// A Size is how big a character is.
type Size string

// The sizes.
const (
	Small      Size = "small"
	MediumSize Size = "medium"
	Large      Size = "large"
)

func (s Size) step() int {
	switch s {
	case Small:
		return -1
	case Large:
		return 1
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
	case Small:
		return pounds * 3 / 4
	case Large:
		return pounds * 2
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

// Numbers for wounds.
const (
	DeadAt          = -10
	StabilizeChance = 10 // percent, each round
	MassiveDC       = 15
)

// Clobbers reports whether a hit from a modern weapon takes half of the hit points held.
func Clobbers(damage, held int) bool { return damage > 0 && 2*damage >= held }

// IsMassive reports whether a hit calls for a save against death.
func IsMassive(damage, pv int, size Size) bool { return damage+max(0, pv) >= size.massiveDamage() }
