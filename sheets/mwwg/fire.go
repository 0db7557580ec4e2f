package mwwg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/mwwg"
	"muster/sheets"
)

// A shot is a gun about to be fired, with everything that bears on it.
type shot struct {
	gun                   *weapon
	target, damage, spent int
	harm                  mwwg.Harm
	pair                  bool   // every roll is at the one target, rather than each at another in the hex
	note                  string // what else a hit does
}

// load works out what a gun does. Its target is only the gun's own modifier.
func (w *woman) load(gun *weapon, args sheets.Args) shot {
	s := shot{gun: gun, damage: w.Effects.ModifiedInRow(gun, "weapons.damage", gun.damage.N), spent: args.Int("shots"), harm: mwwg.Harm(gun.harm)}
	switch {
	case gun.is(mwwg.Missiles):
		kind := slices.IndexFunc(w.book.Missiles, func(missile mwwg.Missile) bool { return missile.Key == args.Text("missile") })
		missile := w.book.Missiles[max(0, kind)]
		s.target, s.damage = missile.Against(args.Flag("vehicle"), args.Flag("demonic"))
		s.harm, s.note = missile.Harm, missile.Rule
	case args.Flag("both"):
		s.damage, s.spent = s.damage+mwwg.BothBarrelsBonus, 2
	case gun.is(mwwg.Sun) && !args.Flag("sun_sensitive"):
		s.damage, s.note = 0, "It harms only what sunlight harms."
	case gun.is(mwwg.Spray) || gun.is(mwwg.Area):
		s.note = gun.rule
	}
	return s
}

func (w *woman) aim(args sheets.Args) shot {
	gun := &w.weapons[args.Row("weapon")]
	s := w.load(gun, args)
	s.target += w.skillTarget(w.shootingSkill(mwwg.Size(gun.size).Skill())).Int() + args.Int("modifier")
	if args.Flag("aim") {
		s.target += w.Effects.ModifiedInRow(gun, "weapons.aim", gun.aim)
	}
	return s
}

func (w *woman) canFire(args sheets.Args) error {
	if !args.Has("weapon") {
		return w.canAct(args)
	}
	gun := &w.weapons[args.Row("weapon")]
	rate := w.Effects.ModifiedInRow(gun, "weapons.rate", gun.rate)
	switch {
	case args.Flag("both") && !gun.is(mwwg.TwoBarrels):
		return fmt.Errorf("%s has no second barrel", gun.Called())
	case args.Has("missile") && !gun.is(mwwg.Missiles):
		return fmt.Errorf("%s fires no missiles", gun.Called())
	case args.Int("targets") > 1 && !mwwg.Special(gun.special).RollsAgainstAll():
		return fmt.Errorf("%s does not roll against all in the hex", gun.Called())
	case args.Int("shots") > rate && !args.Flag("both"):
		return fmt.Errorf("%s has a rate of %d, so it cannot fire %d shots", gun.Called(), rate, args.Int("shots"))
	}
	return cmp.Or(w.canUse(args, w.shootingSkill(mwwg.Size(gun.size).Skill())), gun.CanSpend(w.aim(args).spent))
}

func (w *woman) fire(p *sheets.Play) error {
	s := w.aim(p.Args)
	hits, err := w.shoot(p, s, p.Int("targets"))
	p.Report("damage", sheets.WholeValue(min(hits, 1)*s.damage))
	if hits > 0 && p.Int("shots") > 1 {
		p.Say("How many of the burst land is in the book.")
	}
	s.gun.Spend(p, s.spent)
	return err
}

// shoot rolls to hit so many times, and says what lands.
func (w *woman) shoot(p *sheets.Play, s shot, rolls int) (hits int, err error) {
	for roll := range rolls {
		check, err := mwwg.RollCheck(p.Dice, s.target, s.gun.Called()+" to hit")
		if err != nil {
			return 0, err
		}
		verb := "misses"
		if check.Passed() {
			verb, hits = "hits", hits+1
		}
		if check.Passed() && (roll == 0 || s.pair) {
			p.Inflict(s.damage, sheets.Given{"non_lethal": strconv.FormatBool(s.harm == mwwg.NonLethal)})
		}
		p.Say("%s %s: %s.", w.who(), verb, check)
	}
	p.Report("target", sheets.WholeValue(s.target))
	p.Report("hit", sheets.FlagValue(hits > 0))
	p.Report("hits", sheets.WholeValue(hits))
	if p.Headline(sheets.Bad, "%s: miss", s.gun.Called()); hits > 0 {
		harm := map[mwwg.Harm]string{mwwg.Lethal: "damage", mwwg.NonLethal: "non-lethal", mwwg.Boom: "Boom"}[s.harm]
		p.Headline(sheets.Good, "%s: %s for %d", s.gun.Called(), sheets.Count(hits, "hit"), s.damage)
		if s.damage == 0 {
			p.Headline(sheets.Good, "%s: %s, no damage", s.gun.Called(), sheets.Count(hits, "hit"))
		}
		p.Say("Each hit does %d %s.", s.damage, harm)
		p.Say("%s", s.note)
	}
	return hits, nil
}
