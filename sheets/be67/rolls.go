package be67

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	acArg       = rule.Int(sheets.Whole("ac", "AC").Needed())
	handicapArg = rule.Int(sheets.Whole("handicap", "Handicap").AtLeast(0).Or("0"))
	saveArg     = rule.Choice[string](sheets.Choice("kind", "Save", sheets.Choices(saveKinds[:]...)...).Needed())
	skillArg    = rule.Row(sheets.RowOf("skills", "skill", "Skill").Needed())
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

var rollRules = rule.Rules[*character]{
	attackRule,
	rule.Shared(actionReload, (*character).reloadAction),
	{
		Key:     actionSave,
		Label:   "Save",
		Help:    "Rolls d20, at or over the number.",
		Args:    []sheets.Spec{saveArg.Spec, sheets.ModifierArg},
		Allowed: (*character).canSave,
		Chance:  (*character).chanceToSave,
		Run:     (*character).save,
	},
	{
		Key:     actionCheck,
		Label:   "Check",
		Help:    "Rolls a skill's dice, at or over its target.",
		Args:    []sheets.Spec{skillArg.Spec, sheets.ModifierArg},
		Allowed: (*character).canCheck,
		Chance:  (*character).chanceOfCheck,
		Run:     (*character).check,
	},
}

func (c *character) reloadAction() sheets.Action {
	return sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct)
}

func (c *character) chanceToHit(args sheets.Args) float64 {
	return be67.Chance(acArg.Of(args) - c.attackModifier(args))
}

func (c *character) attackModifier(args sheets.Args) int {
	w := &c.weapons[rule.Weapon.Of(args)]
	return c.toHit() + c.ModifiedInRow(w, "weapons.bonus", w.bonus) - handicapArg.Of(args) + rule.Modifier.Of(args)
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
	p.Report("hit", sheets.FlagValue(total >= ac))
	p.Report("total", sheets.WholeValue(total))
	p.Report("damage", sheets.WholeValue(0))
	p.Report("location", sheets.TextValue(""))
	if total < ac {
		p.Headline(sheets.Bad, "%s: miss", w.Called())
		p.Say("%s misses: %d (rolled %d) against AC %d.", c.who(), total, die, ac)
	} else {
		p.Say("%s hits: %d (rolled %d) against AC %d.", c.who(), total, die, ac)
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
	notation := sheets.NameOr(w.damage, "0")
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

func (c *character) saveTarget(args sheets.Args) number {
	i := slices.Index(saveKinds[:], saveArg.Of(args))
	target := c.saves[i]
	target.N = c.Modified(saveSpecs[i].Key, target.N)
	return target
}

func (c *character) chanceToSave(args sheets.Args) float64 {
	return be67.Chance(c.saveTarget(args).N - rule.Modifier.Of(args))
}

func (c *character) canSave(args sheets.Args) error {
	if saveArg.IsGiven(args) && !c.saveTarget(args).Known {
		return fmt.Errorf("fill in the save against %s first, or pick a class", saveArg.Of(args))
	}
	return c.isAlive(args)
}

func (c *character) save(p *sheets.Play) error {
	return c.rollOver(p, "the save against "+saveArg.Of(p), "d20", c.saveTarget(p.Args).N)
}

func (c *character) rollOver(p *sheets.Play, name, notation string, target int) error {
	if modifier := rule.Modifier.Of(p); modifier != 0 {
		notation += fmt.Sprintf("%+d", modifier)
	}
	rolled, err := p.Roll(notation, fmt.Sprintf("%s, needing %d", sheets.Capitalize(name), target))
	if err != nil {
		return err
	}
	verdict := p.Verdict(name, rolled.Total >= target)
	p.Say("%s %s %s, needing %d. %s.", c.who(), verdict, name, target, rolled.Text)
	p.Report("total", sheets.WholeValue(rolled.Total))
	return nil
}

func (c *character) canCheck(args sheets.Args) error {
	if skillArg.IsGiven(args) {
		if k := c.skills[skillArg.Of(args)]; k.dice == "" || !k.target.Known {
			return fmt.Errorf("fill in the dice and target of %s first", sheets.NameOr(k.name, "the skill"))
		}
	}
	return c.canAct(args)
}

func (c *character) skillTarget(k *skill) int {
	return c.ModifiedInRow(k, "skills.target", k.target.N)
}

func (c *character) chanceOfCheck(args sheets.Args) float64 {
	k := &c.skills[skillArg.Of(args)]
	expr, err := dice.Parse(k.dice)
	if err != nil {
		return sheets.NoRoll
	}
	if chance, known := expr.AtLeast(c.skillTarget(k) - rule.Modifier.Of(args)); known {
		return chance
	}
	return sheets.NoRoll
}

func (c *character) check(p *sheets.Play) error {
	k := &c.skills[skillArg.Of(p)]
	return c.rollOver(p, sheets.NameOr(k.name, "the skill"), k.dice, c.skillTarget(k))
}
