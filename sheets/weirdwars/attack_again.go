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
	Help:    "The next attack of a full attack, at its own bonus: with the same weapon, or with a creature's next.",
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
	if w.nature.attacks.Known { // natural weapons all strike at their own bonus, and gain no attacks from a high one
		return make([]int, len(c.naturalAttacks(w)))
	}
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

var errNoFurtherAttack = errors.New("there is no further attack: it follows a first, with a base attack of +6, Rapid Shot or claws")

// openingWeapon is the one that began the full attack under way, or nil.
func (c *character) openingWeapon() *weapon {
	if i := slices.IndexFunc(c.weapons, func(w weapon) bool { return w.ID == c.underWay.weaponID }); i >= 0 {
		return &c.weapons[i]
	}
	return nil
}

func (c *character) nextShot(args sheets.Args) (shot, error) {
	opening := c.openingWeapon()
	if opening == nil {
		return shot{}, errNoFurtherAttack
	}
	steps := c.fullAttackSteps(opening)
	if c.underWay.made >= len(steps) {
		return shot{}, errNoFurtherAttack
	}
	s := c.firedShot(args, opening, single)
	s.step = steps[c.underWay.made]
	if s.weapon.nature.attacks.Known {
		s.weapon = c.naturalAttacks(s.weapon)[c.underWay.made]
	}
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
	opening := s // a creature goes on to its other weapons, in an order that follows from the first
	opening.weapon = e.openingWeapon()
	e.noteAttack(opening, e.underWay.made+1)
	return e.strike(p, s)
}
