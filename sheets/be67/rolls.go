package be67

import (
	"errors"
	"fmt"
	"slices"

	"muster/rules/be67"
	"muster/rules/dice"
	"muster/sheets"
)

func (c *character) rollActions() []sheets.Action {
	kinds := be67.SaveKinds()
	return []sheets.Action{
		c.attackAction(),
		sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct),
		{
			Key: "save", Label: "Save", Help: "Rolls d20, at or over the number.",
			Args:    []sheets.Spec{sheets.Choice("kind", "Save", sheets.Choices(kinds[:]...)...).Needed(), sheets.ModifierArg},
			Allowed: c.canSave, Run: c.save,
			Chance: func(args sheets.Args) float64 { return be67.Chance(c.saveTarget(args).N - args.Int("modifier")) },
		},
		{
			Key: "check", Label: "Check", Help: "Rolls a skill's dice, at or over its target.",
			Args:    []sheets.Spec{sheets.RowOf("skills", "skill", "Skill").Needed(), sheets.ModifierArg},
			Allowed: c.canCheck, Chance: c.chanceOfCheck, Run: c.check,
		},
	}
}

func (c *character) attackAction() sheets.Action {
	return sheets.Action{
		Key: "attack", Label: "Attack", Help: "A handicap comes off the roll and adds to the damage. A gun also adds what it beat the AC by.",
		Args:    []sheets.Spec{sheets.WeaponArg, sheets.Whole("ac", "AC").Needed(), sheets.Whole("handicap", "Handicap").AtLeast(0).Or("0"), sheets.ModifierArg},
		Allowed: c.canAttack, Run: c.attack,
		Chance: func(args sheets.Args) float64 { return be67.Chance(args.Int("ac") - c.attackModifier(args)) },
	}
}

func (c *character) attackModifier(args sheets.Args) int {
	w := &c.weapons[args.Row("weapon")]
	return c.toHit().Int() + c.Effects.ModifiedInRow(w, "weapons.bonus", w.bonus) - args.Int("handicap") + args.Int("modifier")
}

// attacksLeft is how many more attacks can be made in this round.
func (c *character) attacksLeft() int {
	if c.initiative().Int() <= 0 {
		return 0
	}
	return max(0, c.Effects.Modified("attacks", c.attacks)-c.round.attacked)
}

func (c *character) canAttack(args sheets.Args) error {
	if err := c.canAct(args); err != nil || !args.Has("weapon") {
		return err
	}
	switch w := &c.weapons[args.Row("weapon")]; {
	case c.round.rolled.Known && c.initiative().Int() <= 0:
		return errors.New("at an initiative of 0 or less there is no attack")
	case c.round.rolled.Known && c.attacksLeft() == 0:
		return errors.New("there are no attacks left this round: roll initiative for the next, or end the fight")
	case w.spendsShots():
		return w.CanSpend(1)
	}
	return nil
}

func (c *character) attack(p *sheets.Play) error {
	w := &c.weapons[p.Row("weapon")]
	die, err := p.Dice.Die(20, w.Called()+" to hit")
	if err != nil {
		return err
	}
	total, ac := die+c.attackModifier(p.Args), p.Int("ac")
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
	if handicap := p.Int("handicap"); handicap > 0 {
		notation += fmt.Sprintf("+%d[handicap]", handicap)
	}
	if w.firearm && margin > 0 {
		notation += fmt.Sprintf("+%d[over AC]", margin)
	}
	rolled, err := p.Roll(notation, w.Called()+" damage")
	if err != nil {
		return err
	}
	name, err := c.rollLocation(p)
	if err != nil {
		return err
	}
	damage := max(0, rolled.Total)
	p.Headline(sheets.Good, "%s: %d to the %s", w.Called(), damage, spoken(name))
	p.Say("Damage %s, to the %s.", rolled.AtLeast(0), spoken(name))
	p.Report("damage", sheets.WholeValue(damage))
	p.Report("location", sheets.TextValue(string(name)))
	p.Inflict(damage, sheets.Given{"location": string(name)})
	return nil
}

func (c *character) saveTarget(args sheets.Args) number {
	kinds := be67.SaveKinds()
	target := c.saves[slices.Index(kinds[:], args.Text("kind"))]
	target.N = c.Effects.Modified("saves."+args.Text("kind"), target.N)
	return target
}

func (c *character) canSave(args sheets.Args) error {
	if args.Has("kind") && !c.saveTarget(args).Known {
		return fmt.Errorf("fill in the save against %s first, or pick a class", args.Text("kind"))
	}
	return c.isAlive(args)
}

func (c *character) save(p *sheets.Play) error {
	return c.rollOver(p, "the save against "+p.Text("kind"), "d20", c.saveTarget(p.Args).N)
}

func (c *character) rollOver(p *sheets.Play, name, notation string, target int) error {
	if modifier := p.Int("modifier"); modifier != 0 {
		notation += fmt.Sprintf("%+d", modifier)
	}
	rolled, err := p.Roll(notation, fmt.Sprintf("%s, needing %d", sheets.Capitalize(name), target))
	if err != nil {
		return err
	}
	p.Say("%s %s %s, needing %d. %s.", c.who(), p.Verdict(name, rolled.Total >= target), name, target, rolled.Text)
	p.Report("total", sheets.WholeValue(rolled.Total))
	return nil
}

func (c *character) canCheck(args sheets.Args) error {
	if args.Has("skill") {
		if k := c.skills[args.Row("skill")]; k.dice == "" || !k.target.Known {
			return fmt.Errorf("fill in the dice and target of %s first", sheets.NameOr(k.name, "the skill"))
		}
	}
	return c.canAct(args)
}

func (c *character) skillTarget(k *skill) int {
	return c.Effects.ModifiedInRow(k, "skills.target", k.target.N)
}

func (c *character) chanceOfCheck(args sheets.Args) float64 {
	k := &c.skills[args.Row("skill")]
	expr, err := dice.Parse(k.dice)
	if err != nil {
		return sheets.NoRoll
	}
	if chance, known := expr.AtLeast(c.skillTarget(k) - args.Int("modifier")); known {
		return chance
	}
	return sheets.NoRoll
}

func (c *character) check(p *sheets.Play) error {
	k := &c.skills[p.Row("skill")]
	return c.rollOver(p, sheets.NameOr(k.name, "the skill"), k.dice, c.skillTarget(k))
}
