package weirdwars

import (
	"cmp"
	"errors"
	"slices"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// A fullAttack is one that has attacks left this turn, or else is zero.
type fullAttack struct {
	weaponID string
	made     int
	bursts   bool
}

var attackAgainRule = rule.Rule[encounter]{
	Key:     actionAttackAgain,
	Label:   "Attack again",
	Help:    "The next attack of a full attack, with the same weapon and at its own bonus.",
	Args:    []sheets.Spec{acArg.Spec, bracedArg.Spec, sheets.ModifierArg, rangeArg.Spec, bypassArg.Spec},
	Allowed: encounter.canAttackAgain,
	Chance:  encounter.chanceOfNextAttack,
	Run:     encounter.attackAgain,
}

func (c *character) rapidShotWith(w *weapon) *feat {
	if w.melee {
		return nil
	}
	return c.featWith(rapidShot, w)
}

// fullAttackSteps lists what each attack of a full attack loses: 0, −5 and so on.
func (c *character) fullAttackSteps(w *weapon) []int {
	steps := weirdwars.FullAttack(c.baseAttack(), 0)
	if c.rapidShotWith(w) != nil {
		return slices.Insert(steps, 0, 0)
	}
	return steps
}

// noteAttack remembers the shot, if so many attacks leave another to make.
func (c *character) noteAttack(s shot, made int) {
	c.underWay = fullAttack{}
	if made < len(c.fullAttackSteps(s.weapon)) {
		c.underWay = fullAttack{weaponID: s.weapon.ID, made: made, bursts: s.mode == burst}
	}
}

var errNoFurtherAttack = errors.New("there is no further attack: it follows a first, with a base attack of +6 or with Rapid Shot")

func (c *character) nextShot(args sheets.Args) (shot, error) {
	i := slices.IndexFunc(c.weapons, func(w weapon) bool { return w.ID == c.underWay.weaponID })
	if i < 0 {
		return shot{}, errNoFurtherAttack
	}
	steps := c.fullAttackSteps(&c.weapons[i])
	if c.underWay.made >= len(steps) {
		return shot{}, errNoFurtherAttack
	}
	s := c.firedShot(args, &c.weapons[i], single)
	s.step = steps[c.underWay.made]
	if c.underWay.bursts {
		s.mode = burst
	}
	return s, nil
}

func (e encounter) canAttackAgain(args sheets.Args) error {
	s, err := e.nextShot(args)
	if err != nil {
		return err
	}
	return cmp.Or(e.canFight(), e.canFire(s.weapon, s.mode))
}

func (e encounter) chanceOfNextAttack(args sheets.Args) float64 {
	s, err := e.nextShot(args)
	if err != nil {
		return sheets.NoRoll
	}
	return s.chance(e.firstQuarry(args))
}

func (e encounter) attackAgain(p *sheets.Play) error {
	s, err := e.nextShot(p.Args)
	if err != nil {
		return err
	}
	e.noteAttack(s, e.underWay.made+1)
	return e.strike(p, s)
}
