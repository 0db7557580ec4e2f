package mwwg

import (
	"errors"
	"fmt"
)

// A Size decides which skill shoots a gun.
type Size string

// The sizes.
const (
	Little    Size = "little"
	Big       Size = "big"
	ReallyBig Size = "really_big"
)

// TwoGunsSkill is the skill for a gun in each hand.
const TwoGunsSkill = "Shoot Two Guns"

// Skill is the name of the skill that shoots guns of this size.
func (s Size) Skill() string {
	switch s {
	case Big:
		return "Shoot Big Guns"
	case ReallyBig:
		return "Shoot Really Big Guns"
	default:
		return "Shoot Little Guns"
	}
}

// A Harm is a kind of damage.
type Harm string

// The kinds of damage.
const (
	Lethal    Harm = "lethal"
	NonLethal Harm = "non_lethal"
	Boom      Harm = "boom"
)

// A Pairing is how well a gun takes to being one of two.
type Pairing string

// The pairings.
const (
	Usual Pairing = "usual"
	Easy  Pairing = "easy"
	Never Pairing = "never"
)

// A Special is a gun's rule of its own.
type Special string

// The special rules.
const (
	Hex        Special = "hex"         // rolls against all in the hex
	TwoBarrels Special = "two_barrels" // Hex, and both barrels at once
	Area       Special = "area"        // one roll hits many
	Spray      Special = "spray"
	Sun        Special = "sun"
	Missiles   Special = "missiles"
)

// RollsAgainstAll reports whether each target in the hex takes a roll.
func (s Special) RollsAgainstAll() bool { return s == Hex || s == TwoBarrels }

// Numbers for special shots.
const (
	BothBarrelsBonus = 1  // to damage
	SprayPenalty     = -2 // to all rolls, for a round
	rechargeMinutes  = 120
)

// twoGunsLevel is the level of TwoGunsSkill that the larger sizes need.
var twoGunsLevel = map[Size]int{Big: 4, ReallyBig: 6}

// TwoGunsPenalty is the modifier to each roll with two such guns, or why they
// cannot be fired together at this level of the skill.
func TwoGunsPenalty(size Size, pairing Pairing, level int) (int, error) {
	switch {
	case pairing == Never:
		return 0, errors.New("it can never be one of two guns")
	case size != Little && level < twoGunsLevel[size]:
		return 0, fmt.Errorf("guns of its size need %s at +%d, and she has %+d", TwoGunsSkill, twoGunsLevel[size], level)
	case pairing == Easy:
		return -1, nil
	}
	return -2, nil
}

// Recharged is the shots that minutes of sun put back in a clip.
func Recharged(clip, minutes int) int { return clip * min(minutes, rechargeMinutes) / rechargeMinutes }

// A Missile is a kind of missile.
type Missile struct {
	Key                          string
	Damage                       int
	Harm                         Harm
	ToHit, VsVehicles, VsDemonic int
	Rule                         string
	// Area is set if one roll hits many.
	Area bool
}

// Against is the missile's modifier to hit and its damage.
func (m Missile) Against(vehicle, demonic bool) (toHit, damage int) {
	toHit, damage = m.ToHit, m.Damage
	if vehicle {
		toHit += m.VsVehicles
	}
	if demonic {
		damage += m.VsDemonic
	}
	return toHit, damage
}
