package robotech

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
)

// Dice are damage such as 2d6x10. The warheads need them one by one, so no other notation will do.
type Dice struct{ Count, Sides, Times int }

var diceNotation = regexp.MustCompile(`^([1-9]\d?)?d([1-9]\d{0,2})(?:[x×*]([1-9]\d{0,3}))?$`)

// ParseDice reads damage.
func ParseDice(text string) (Dice, error) {
	match := diceNotation.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if match == nil {
		return Dice{}, fmt.Errorf("a warhead's damage must be up to 99 dice and a multiplier, such as 2d6x10, not %q", text)
	}
	number := func(text string) int {
		n, _ := strconv.Atoi(cmp.Or(text, "1")) // the pattern lets only digits through
		return n
	}
	return Dice{number(match[1]), number(match[2]), number(match[3])}, nil
}

func (d Dice) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%dd%dx%d", d.Count, d.Sides, d.Times), "x1")
}

// Fewer is the same with one die less, as plasma burns in the next round.
func (d Dice) Fewer() Dice { return Dice{d.Count - 1, d.Sides, d.Times} }

// Roll returns each die, and their sum with the multiplier.
func (d Dice) Roll(r *dice.Roller, purpose string) (faces []int, total int, err error) {
	faces, err = r.Together(purpose, slices.Repeat([]int{d.Sides}, d.Count)...)
	for _, face := range faces {
		total += face * d.Times
	}
	return faces, total, err
}

// A Warhead is one of the six kinds of damage.
type Warhead string

// The kinds of damage.
const (
	HighExplosive Warhead = "high_explosive"
	Fragmentation Warhead = "fragmentation"
	ArmorPiercing Warhead = "armor_piercing"
	Plasma        Warhead = "plasma"
	MultiWarhead  Warhead = "multi_warhead"
	Melee         Warhead = "melee"
)

// A Hit is what a warhead does when it lands.
type Hit struct {
	Faces    []int
	Damage   int
	Critical bool
	SDC      int   // to each occupant, or in melee to the pilot
	Parts    []int // of the damage, each to a different part
}

// AttackDice is how many d20 the attack is the best of.
func (w Warhead) AttackDice(damage Dice, miniatures bool) int {
	switch {
	case w != MultiWarhead:
		return 1
	case miniatures:
		return 2
	}
	return damage.Count
}

// ScuttlePenalty is to hit, both for a mecha that scuttles and against one.
const ScuttlePenalty = -1

// ChanceToStrike is how likely the best of so many d20 is to reach a number. A 1 is a fumble, and never does.
func ChanceToStrike(d20s, needed int) float64 {
	missingFaces := max(1, min(20, needed-1))
	return 1 - math.Pow(float64(missingFaces)/20, float64(d20s))
}

// Land rolls a hit. For plasma it is the first round's.
func (w Warhead) Land(r *dice.Roller, damage Dice, miniatures bool) (hit Hit, err error) {
	hit.Faces, hit.Damage, err = damage.Roll(r, "Damage")
	if err != nil {
		return hit, err
	}
	switch w {
	case HighExplosive:
		_, hit.SDC, err = Dice{damage.Count, damage.Sides, 1}.Roll(r, "SDC to the occupants")
	case Fragmentation:
		for _, face := range hit.Faces {
			hit.Parts = append(hit.Parts, face*damage.Times)
		}
	case ArmorPiercing:
		hit.Critical = miniatures || slices.Contains(hit.Faces, damage.Sides)
	case Melee:
		hit.Critical = slices.Min(hit.Faces) == damage.Sides
		if miniatures {
			hit.SDC = hit.Damage / damage.Times
		}
	default:
	}
	return hit, err
}

// Chaff is the dice for how many missiles one charge leads off, by their size.
func Chaff(size string) Dice {
	return map[string]Dice{"mini": {1, 4, 1}, "short": {1, 6, 1}, "medium": {2, 4, 1}, "long": {3, 6, 1}}[size]
}

// VolleyPenalty is for dodging or shooting missiles: −1 for each full five.
func VolleyPenalty(missiles int) int { return -(missiles / 5) }
