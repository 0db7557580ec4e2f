package weirdwars

import (
	"cmp"
	"fmt"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const flameDamage = "4d10"

var flameRule = rule.Rule[encounter]{
	Key:     actionFlame,
	Label:   "Flame",
	Help:    flameHelp,
	Args:    []sheets.Spec{distanceArg.Spec, maxRangeArg.Spec, sprayArg.Spec, sheets.ModifierArg},
	Allowed: encounter.canFlame,
	Chance:  encounter.chanceToFlame,
	Run:     encounter.flame,
}

func (e encounter) canFlame(args sheets.Args) error {
	return cmp.Or(e.hasTank(args), e.canFight())
}

// aimFlame is a spray at the spot, or else a shot at the one target.
func (e encounter) aimFlame(args sheets.Args) (shot, quarry) {
	nozzle := &weapon{Weapon: sheets.Weapon{Name: "Flamethrower"}, damage: flameDamage}
	s := shot{by: e.character, weapon: nozzle, mode: single, modifier: rule.Modifier.Of(args)}
	if sprayArg.Of(args) {
		return s, theSpot
	}
	return s, e.quarry(0)
}

func (e encounter) chanceToFlame(args sheets.Args) float64 {
	if len(e.targets) == 0 {
		return sheets.NoRoll
	}
	s, at := e.aimFlame(args)
	return s.chance(at)
}

func (e encounter) flame(p *sheets.Play) error {
	switch {
	case len(e.targets) == 0:
		return describeFlame(p, &e.flamer.tank)
	case len(e.targets) > 1 && !sprayArg.Of(p): // not in canFlame, so that its button still opens the form
		return fmt.Errorf("a shot of flame takes one target, not %d: spray to catch them all", len(e.targets))
	}
	if err := spendFuel(p, &e.flamer.tank); err != nil {
		return err
	}
	s, at := e.aimFlame(p.Args)
	roll, err := s.roll(p, at)
	if err != nil {
		return err
	}
	p.Report("total", sheets.WholeValue(roll.Total()))
	p.Report("hit", sheets.FlagValue(roll.hit))
	if !roll.hit {
		p.Headline(sheets.Bad, "%s: miss", s.weapon.Called())
		e.markMissed(p)
		return nil
	}
	saves, err := e.engulf(p, s, weirdwars.BlastDC, s.details())
	for _, failure := range onlyFailures(saves) {
		p.FollowOn(failure.place, sheets.Inflicting(onFire))
	}
	return err
}
