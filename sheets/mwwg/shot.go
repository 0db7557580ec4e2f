package mwwg

import (
	"strconv"

	"muster/rules/mwwg"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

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

// land is a hit on the target at an index.
func (s shot) land(p *sheets.Play, target int) {
	p.InflictOn(target, s.damage, sheets.Given{nonLethalArg.Key: strconv.FormatBool(s.harm == mwwg.NonLethal)})
	if s.gun.special == mwwg.Spray {
		p.FollowOn(target, sheets.Inflicting(sprayed))
	}
}

var harmWords = map[mwwg.Harm]string{mwwg.Lethal: "damage", mwwg.NonLethal: "non-lethal", mwwg.Boom: "Boom"}

func (s shot) sayHits(p *sheets.Play, hits int) {
	p.Report("target", sheets.WholeValue(s.target))
	p.Report("hit", sheets.FlagValue(hits > 0))
	p.Report("hits", sheets.WholeValue(hits))
	switch {
	case hits == 0:
		p.Headline(sheets.Bad, "%s: miss", s.gun.Called())
		return
	case s.damage == 0:
		p.Headline(sheets.Good, "%s: %s, no damage", s.gun.Called(), sheets.Count(hits, "hit"))
	case hits == 1:
		p.Headline(sheets.Good, "%s: 1 hit for %d", s.gun.Called(), s.damage)
	default:
		p.Headline(sheets.Good, "%s: %d hits for %d each", s.gun.Called(), hits, s.damage)
	}
	p.Say("Each hit does %d %s.", s.damage, harmWords[s.harm])
	p.Say("%s", s.note)
}
