package be67

import (
	"errors"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	acArg       = rule.Int(sheets.Whole("ac", "AC").Needed())
	handicapArg = rule.Int(sheets.Whole("handicap", "Handicap").AtLeast(0).Or("0"))
)

var attackRule = rule.Rule[*character]{
	Key:     actionAttack,
	Label:   "Attack",
	Help:    "A handicap comes off the roll and adds to the damage. A gun also adds what it beat the AC by.",
	Args:    []sheets.Spec{sheets.WeaponArg, acArg.Spec, handicapArg.Spec, sheets.ModifierArg},
	Allowed: (*character).canAttack,
	Chance:  (*character).chanceToHit,
	Run:     (*character).attack,
}

var attackRules = rule.Rules[*character]{
	attackRule,
	rule.Shared(actionReload, (*character).reloadAction),
}

func (c *character) reloadAction() sheets.Action {
	return sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct)
}

// chanceToHit allows for a natural 20, which always hits, and a natural 1, which never does.
func (c *character) chanceToHit(args sheets.Args) float64 {
	return be67.Chance(max(2, min(20, acArg.Of(args)-c.attackModifier(args))))
}

func (c *character) attackModifier(args sheets.Args) int {
	w := &c.weapons[rule.Weapon.Of(args)]
	return c.toHit() + c.ModifiedInRow(w, attackColumn, w.bonus) - handicapArg.Of(args) + rule.Modifier.Of(args)
}

// attacksLeft is how many more attacks can be made in this round.
func (c *character) attacksLeft() int {
	if c.initiative().N <= 0 {
		return 0
	}
	return max(0, c.Modified("attacks", c.attacks)-c.round.attacked)
}

func (c *character) canAttack(args sheets.Args) error {
	if err := c.canAct(args); err != nil || !rule.Weapon.IsGiven(args) {
		return err
	}
	switch w := &c.weapons[rule.Weapon.Of(args)]; {
	case c.round.rolled.Known && c.initiative().N <= 0:
		return errors.New("at an initiative of 0 or less there is no attack")
	case c.round.rolled.Known && c.attacksLeft() == 0:
		return errors.New("there are no attacks left this round: roll initiative for the next, or end the fight")
	case w.spendsShots():
		return w.CanSpend(1)
	}
	return nil
}

func (c *character) attack(p *sheets.Play) error {
	w := &c.weapons[rule.Weapon.Of(p)]
	die, err := p.Dice.Die(20, w.Called()+" to hit")
	if err != nil {
		return err
	}
	total, ac := die+c.attackModifier(p.Args), acArg.Of(p)
	hits := die == 20 || die != 1 && total >= ac
	p.Report("hit", sheets.FlagValue(hits))
	p.Report("total", sheets.WholeValue(total))
	p.Report("damage", sheets.WholeValue(0))
	p.Report("location", sheets.TextValue(""))
	if !hits {
		p.Headline(sheets.Bad, "%s: miss", w.Called())
		p.Say("%s misses: %d (rolled %d) against AC %d.", c.who(), total, die, ac)
		if total >= ac {
			p.Say("A natural 1 always misses.")
		}
	} else {
		p.Say("%s hits: %d (rolled %d) against AC %d.", c.who(), total, die, ac)
		if total < ac {
			p.Say("A natural 20 always hits.")
		}
		if err := c.land(p, w, total-ac); err != nil {
			return err
		}
	}
	if c.round.rolled.Known {
		c.round.attacked++
	}
	if w.spendsShots() {
		w.Spend(p, 1)
	}
	return nil
}

func (c *character) land(p *sheets.Play, w *weapon, margin int) error {
	notation := sheets.NameOr(w.damage, "0") + asTerms(c.OnRow(w, damageColumn))
	if handicap := handicapArg.Of(p); handicap > 0 {
		notation += "+" + strconv.Itoa(handicap) + "[handicap]"
	}
	if w.firearm && margin > 0 {
		notation += "+" + strconv.Itoa(margin) + "[over AC]"
	}
	rolled, err := p.Roll(notation, w.Called()+" damage")
	if err != nil {
		return err
	}
	hit, err := c.rollLocation(p)
	if err != nil {
		return err
	}
	damage := max(0, rolled.Total)
	p.Headline(sheets.Good, "%s: %d to the %s", w.Called(), damage, hit.spoken)
	p.Say("Damage %s, to the %s.", rolled.AtLeast(0), hit.spoken)
	p.Report("damage", sheets.WholeValue(damage))
	p.Report("location", sheets.TextValue(string(hit.name)))
	p.Inflict(damage, sheets.Given{locationArg.Key: string(hit.name)})
	return nil
}
