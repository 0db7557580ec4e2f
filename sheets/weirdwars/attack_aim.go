package weirdwars

import (
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// A shot is an attack of any kind, before it is rolled.
type shot struct {
	by     *character
	weapon *weapon
	mode   fireMode
	// feet is the range. While it is blank, nothing that depends on it counts.
	feet     number
	modifier int
	// step is what a further attack of a full attack loses.
	step                  int
	braced, sneak, bypass bool
}

// aimedShot is a plain shot, with the range and the modifier given.
func (c *character) aimedShot(args sheets.Args, w *weapon) shot {
	feet := number{N: rangeArg.Of(args), Known: rangeArg.IsGiven(args)}
	return shot{by: c, weapon: w, mode: single, feet: feet, modifier: rule.Modifier.Of(args), braced: true}
}

// A quarry is what a shot is at.
type quarry struct {
	sheet *character // nil if there is no target
	place int        // among the action's targets
	// ac is blank if the WM is to judge the roll.
	ac     number
	isArea bool
}

// theSpot is the middle of an area.
var theSpot = quarry{ac: sheets.Some(weirdwars.AreaDC), isArea: true}

func (e encounter) quarry(place int) quarry {
	return quarry{sheet: e.targets[place], place: place, ac: sheets.Some(e.targets[place].armorClass())}
}

func (w *weapon) linkedGuns() int { return max(1, w.guns.N) }

// rounds is how many the shot spends: what its mode takes, or else what is loaded.
func (s shot) rounds() int {
	wanted := weirdwars.AreaRounds
	switch s.mode {
	case single:
		wanted = 1
	case burst:
		wanted = s.weapon.burst * s.weapon.linkedGuns()
	default:
	}
	if s.weapon.Counted() {
		return min(wanted, s.weapon.Loaded.N)
	}
	return wanted
}

// recoil counts each attack of a spray as a single shot.
func (s shot) recoil() (modifier int, alwaysMisses bool) {
	if s.weapon.melee {
		return 0, false
	}
	return weirdwars.Stance{Ammo: s.weapon.ammo, Burst: s.mode == burst || s.mode == suppress, Braced: s.braced, Kid: s.by.kid}.Recoil()
}

// nearby is what feats add at the shot's range.
func (s shot) nearby() closeRange {
	if !s.feet.Known || s.feet.N > weirdwars.PointBlankRange {
		return closeRange{}
	}
	return s.by.closeRangeWith(s.weapon)
}

// circumstances are what counts for this shot alone, besides its modifier.
func (s shot) circumstances(at quarry) (parts []sheets.Part) {
	add := func(label string, amount int) {
		if amount != 0 {
			parts = append(parts, sheets.Mod(label, amount))
		}
	}
	recoil, _ := s.recoil()
	add("a further attack", s.step)
	add("recoil", recoil)
	if s.feet.Known {
		add("range", weirdwars.RangePenalty(s.feet.N, s.by.increment(s.weapon)))
		add(s.nearby().pointBlank.Label, s.nearby().toHit())
	}
	if s.mode == burst || s.mode == spray {
		add("linked guns", weirdwars.LinkedBonus(s.weapon.linkedGuns()))
	}
	if at.sheet == nil {
		return parts
	}
	return at.sheet.appendOpenings(parts, s.weapon.melee)
}

func (s shot) check(at quarry) weirdwars.Check {
	bonus := s.by.weaponBonus(s.weapon) + sheets.Total(s.circumstances(at)) + s.modifier
	return weirdwars.Check{Bonus: bonus, DC: at.ac.N, Naturals: true}
}

// isBlind reports whether a hit misses after all, half the time.
func (s shot) isBlind(at quarry) bool { return !at.isArea && s.by.Bears(blinded) }

func (s shot) chance(at quarry) float64 {
	switch _, alwaysMisses := s.recoil(); {
	case alwaysMisses:
		return 0
	case !at.ac.Known:
		return sheets.NoRoll
	case s.isBlind(at):
		return s.check(at).Chance() / 2
	}
	return s.check(at).Chance()
}

// An attackRoll is a shot's d20. One that was not rolled has no Die.
type attackRoll struct {
	weirdwars.Check
	// hit is also set if there is no AC to say otherwise.
	hit bool
}

func (s shot) roll(p *sheets.Play, at quarry) (attackRoll, error) {
	who := s.by.who()
	if _, alwaysMisses := s.recoil(); alwaysMisses {
		p.Say("%s misses: a kid who is not braced cannot hold a burst of rifle rounds.", who)
		return attackRoll{}, nil
	}
	if parts := s.circumstances(at); len(parts) > 0 {
		p.Say("To hit: %s.", partList(parts))
	}
	check, err := s.check(at).Roll(p.Dice, s.weapon.Called()+" to hit")
	switch {
	case err != nil:
		return attackRoll{}, err
	case !at.ac.Known:
		p.Say("%s rolls %s to hit.", who, check.Sum())
	case check.Passed():
		p.Say("%s hits: %s.", who, check)
	default:
		p.Say("%s misses: %s.", who, check)
		return attackRoll{Check: check}, nil
	}
	if !s.isBlind(at) {
		return attackRoll{Check: check, hit: true}, nil
	}
	found, err := findsBlind(p)
	return attackRoll{Check: check, hit: found}, err
}

func findsBlind(p *sheets.Play) (bool, error) {
	const missChance = 50
	roll, err := p.Dice.Die(100, "Blinded: a miss on 50 or under")
	if roll <= missChance {
		p.Say("Blinded, and rolled %d: it misses after all.", roll)
		return false, err
	}
	p.Say("Blinded, but rolled %d: it does not go wide.", roll)
	return true, err
}

// A partList reads "range −2, target prone −4".
type partList []sheets.Part

func (parts partList) String() string {
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = part.String()
	}
	return strings.Join(words, ", ")
}
