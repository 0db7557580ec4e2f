package mwwg

import (
	"cmp"
	"fmt"
	"strconv"

	"muster/rules/mwwg"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	shotsArg        = rule.Int(sheets.Whole("shots", "Shots").AtLeast(1).Or("1"))
	targetsArg      = rule.Int(sheets.Whole("targets", "Targets in the hex").AtLeast(1).AtMost(100).Or("1"))
	missileArg      = rule.Choice[string](sheets.Choice("missile", "Missile"))
	aimArg          = rule.Flag(sheets.Flag("aim", "Aimed").Or("false"))
	bothBarrelsArg  = rule.Flag(sheets.Flag("both", "Both barrels").Or("false"))
	vehicleArg      = rule.Flag(sheets.Flag("vehicle", "At a vehicle").Or("false"))
	demonicArg      = rule.Flag(sheets.Flag("demonic", "At the demonic").Or("false"))
	sunSensitiveArg = rule.Flag(sheets.Flag("sun_sensitive", "At what sunlight harms").Or("false"))
)

func fireArgs(missiles []sheets.Option) []sheets.Spec {
	missile := missileArg.Spec
	missile.Options = missiles
	return []sheets.Spec{
		rule.Weapon.Spec,
		shotsArg.Spec,
		rule.Modifier.Spec,
		targetsArg.Spec,
		missile,
		aimArg.Spec,
		bothBarrelsArg.Spec,
		vehicleArg.Spec,
		demonicArg.Spec,
		sunSensitiveArg.Spec,
	}
}

// shotOptions are what matters only to a gun with a special rule. The zero value is a plain shot.
type shotOptions struct {
	missile                        string
	bothBarrels                    bool
	vehicle, demonic, sunSensitive bool // what the target is
}

// A shot is a gun about to be fired, with everything that bears on it.
type shot struct {
	gun            *weapon
	target, damage int
	harm           mwwg.Harm
	twinTarget     int    // what the second gun of a pair needs
	pair           bool   // every roll is at the one target, rather than each at another in the hex
	note           string // what else a hit does
}

// shotFrom works out what a gun does. The shot's target is only the gun's own modifier so far.
func (w *woman) shotFrom(gun *weapon, options shotOptions) shot {
	s := shot{gun: gun, damage: w.ModifiedInRow(gun, damageColumn, gun.damage.N), harm: gun.harm}
	switch {
	case gun.special == mwwg.Missiles:
		missile := w.book.missile(options.missile)
		s.target, s.damage = missile.Against(options.vehicle, options.demonic)
		s.damage += w.missileBonus(gun)
		s.harm, s.note = missile.Harm, missile.Rule
	case options.bothBarrels:
		s.damage += mwwg.BothBarrelsBonus
	case gun.special == mwwg.Sun && !options.sunSensitive:
		s.damage, s.note = 0, "It harms only what sunlight harms."
	case gun.special == mwwg.Spray || gun.special == mwwg.Area:
		s.note = gun.rule
	}
	if w.RulesLevel() > 0 {
		s.damage = max(0, s.damage)
	}
	return s
}

// missileBonus is what modifiers add to a missile's damage. An effect counts only on a sheet that is up to date.
func (w *woman) missileBonus(gun *weapon) (bonus int) {
	for _, part := range w.OnRow(gun, damageColumn) {
		if isEffect := part.End != nil; !isEffect || w.RulesLevel() > 0 {
			bonus += part.Amount
		}
	}
	return bonus
}

// aim works out the shot that the arguments of "fire" describe.
func (w *woman) aim(args sheets.Args) shot {
	gun := &w.weapons[rule.Weapon.Of(args)]
	s := w.shotFrom(gun, shotOptions{
		missile:      missileArg.Of(args),
		bothBarrels:  bothBarrelsArg.Of(args),
		vehicle:      vehicleArg.Of(args),
		demonic:      demonicArg.Of(args),
		sunSensitive: sunSensitiveArg.Of(args),
	})
	s.target += w.toHit(gun, w.shootingSkill(gun.size.Skill())) + rule.Modifier.Of(args)
	if aimArg.Of(args) {
		s.target += w.ModifiedInRow(gun, "weapons.aim", gun.aim)
	}
	return s
}

func roundsSpent(args sheets.Args) int {
	if bothBarrelsArg.Of(args) {
		return 2
	}
	return shotsArg.Of(args)
}

func (w *woman) canFire(args sheets.Args) error {
	if !rule.Weapon.IsGiven(args) {
		return w.canAct(args)
	}
	gun := &w.weapons[rule.Weapon.Of(args)]
	rate := w.ModifiedInRow(gun, "weapons.rate", gun.rate)
	shots, bothBarrels := shotsArg.Of(args), bothBarrelsArg.Of(args)
	switch {
	case bothBarrels && gun.special != mwwg.TwoBarrels:
		return fmt.Errorf("%s has no second barrel", gun.Called())
	case missileArg.IsGiven(args) && gun.special != mwwg.Missiles:
		return fmt.Errorf("%s fires no missiles", gun.Called())
	case targetsArg.Of(args) > 1 && !gun.special.RollsAgainstAll():
		return fmt.Errorf("%s does not roll against all in the hex", gun.Called())
	case shots > rate && !bothBarrels:
		return fmt.Errorf("%s has a rate of %d, so it cannot fire %d shots", gun.Called(), rate, shots)
	}
	return cmp.Or(w.canUse(args, w.shootingSkill(gun.size.Skill())), gun.CanSpend(roundsSpent(args)))
}

func (w *woman) fire(p *sheets.Play) error {
	s := w.aim(p.Args)
	hits, err := w.shoot(p, s, targetsArg.Of(p))
	if err != nil {
		return err
	}
	p.Report("damage", sheets.WholeValue(min(hits, 1)*s.damage)) // each hit is on another target
	if hits > 0 && shotsArg.Of(p) > 1 {
		p.Say("How many of the burst land is in the book.")
	}
	s.gun.Spend(p, roundsSpent(p.Args))
	return nil
}

// shoot rolls to hit so many times, and says what lands.
func (w *woman) shoot(p *sheets.Play, s shot, rolls int) (hits int, err error) {
	for roll := range rolls {
		target := s.target
		if s.pair && roll > 0 {
			target = s.twinTarget
		}
		check, err := mwwg.RollCheck(p.Dice, target, s.gun.Called()+" to hit")
		if err != nil {
			return 0, err
		}
		if !check.Passed() {
			p.Say("%s misses: %s.", w.who(), check)
			continue
		}
		hits++
		p.Say("%s hits: %s.", w.who(), check)
		if roll == 0 || s.pair {
			p.Inflict(s.damage, sheets.Given{nonLethalArg.Key: strconv.FormatBool(s.harm == mwwg.NonLethal)})
		}
	}
	p.Report("target", sheets.WholeValue(s.target))
	p.Report("hit", sheets.FlagValue(hits > 0))
	p.Report("hits", sheets.WholeValue(hits))
	s.sayHits(p, hits)
	return hits, nil
}

var harmWords = map[mwwg.Harm]string{mwwg.Lethal: "damage", mwwg.NonLethal: "non-lethal", mwwg.Boom: "Boom"}

func (s shot) sayHits(p *sheets.Play, hits int) {
	switch {
	case hits == 0:
		p.Headline(sheets.Bad, "%s: miss", s.gun.Called())
		return
	case s.damage == 0:
		p.Headline(sheets.Good, "%s: %s, no damage", s.gun.Called(), sheets.Count(hits, "hit"))
	default:
		p.Headline(sheets.Good, "%s: %s for %d", s.gun.Called(), sheets.Count(hits, "hit"), s.damage)
	}
	p.Say("Each hit does %d %s.", s.damage, harmWords[s.harm])
	p.Say("%s", s.note)
}
