package weirdwars

// The kinds of ammunition, which decide how hard a gun kicks.
const (
	PistolRounds = "pistol"
	RifleRounds  = "rifle"
)

// UsualBurst is the rounds in a burst.
const UsualBurst = 3

// A Stance is what the bracing table needs to know of a shot.
type Stance struct {
	Ammo               string
	Burst, Braced, Kid bool
}

// Recoil is the bracing table's attack modifier.
func (s Stance) Recoil() (modifier int, alwaysMisses bool) {
	rifleBurst := s.Ammo == RifleRounds && s.Burst
	kicks := s.Ammo == RifleRounds || s.Ammo == PistolRounds && s.Burst
	switch {
	case s.Kid && !s.Braced && rifleBurst:
		return 0, true
	case s.Kid && !s.Braced && kicks, rifleBurst && (s.Kid || !s.Braced):
		return -4, false
	}
	return 0, false
}

// BurstHits is one hit at the AC, and one more for each full 5 over it.
func BurstHits(total, ac, rounds int) int {
	if total < ac {
		return 0
	}
	return min(rounds, 1+(total-ac)/5)
}

// LinkedBonus is what firing several guns as one adds to attacks and DCs.
func LinkedBonus(guns int) int { return guns - 1 }

// Linked fires a burst from each gun. The total includes LinkedBonus.
func Linked(guns, total, dc int) (hits, strayBursts int) {
	rounds := UsualBurst * guns
	hits = BurstHits(total, dc, rounds)
	return hits, StrayBursts(rounds, hits)
}

// AreaFire is the save against suppression or spraying. Only a group's rounds
// over 10 raise the DC.
func AreaFire(rounds, guns int, group bool) (dc, saveBonus int) {
	dc = 15
	if group {
		dc = min(20, dc+max(0, rounds-10))
	}
	return dc + LinkedBonus(guns), max(0, 10-rounds)
}

// Numbers for fire on an area.
const (
	AreaRounds = 10 // that suppressing or spraying takes
	AreaDC     = 10 // to hit a spot
	BlastDC    = 15 // of the Reflex save against flame, and suggested for a grenade
)

// RangePenalty is −2 for each range increment after the first.
func RangePenalty(feet, increment int) int {
	if increment <= 0 || feet <= increment {
		return 0
	}
	return -2 * ((feet - 1) / increment)
}

// StrayBursts is what linked guns scatter: a burst for each full 3 rounds that missed.
func StrayBursts(rounds, hits int) int { return (rounds - hits) / UsualBurst }

// SneakRange is how far a scope allows a sneak attack, in feet.
func SneakRange(magnification float64, increment int) int {
	return min(int(30*magnification), increment)
}

// Penetrate applies damage reduction to a hit with a Penetration Value.
func Penetrate(damage, pv, dr, factor int) (dealt, poolUsed int) {
	pv = max(0, pv)
	reduction := min(dr, max(0, dr*factor-pv))
	return max(0, damage-reduction), min(dr, damage+pv)
}
