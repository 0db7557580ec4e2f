package mwwg

import (
	"cmp"
	"errors"

	"muster/rules/mwwg"
	"muster/sheets"
)

func (w *woman) checkActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "check", Label: "Check", Help: "Rolls 3d6, at or under a skill's target or an attribute.",
			Args:    []sheets.Spec{sheets.RowOf("skills", "skill", "Skill"), w.attributes().Arg(), sheets.ModifierArg},
			Allowed: w.canCheck, Chance: chanceOf(w.checkTarget), Run: w.check,
		},
		w.machoAction(nil),
	}
}

// machoAction stuns the target, if there is one.
func (w *woman) machoAction(target *woman) sheets.Action {
	return sheets.Action{
		Key: "macho_attack", Label: "Macho Attack", Help: "Rolls against Macho, with the weapon's modifier. A success stuns the target.",
		Args:    []sheets.Spec{sheets.RowOf("weapons", "weapon", "Weapon"), sheets.ModifierArg},
		Allowed: func(args sheets.Args) error { return cmp.Or(w.attributes().Get("macho").Filled(), w.canAct(args)) },
		Chance:  chanceOf(w.machoTarget), Run: func(p *sheets.Play) error { return w.machoAttack(p, target) },
	}
}

func chanceOf(target func(sheets.Args) int) func(sheets.Args) float64 {
	return func(args sheets.Args) float64 { return mwwg.Chance(target(args)) }
}

// checked is the skill that a check is on. An attribute is a skill at level 0.
func (w *woman) checked(args sheets.Args) *skill {
	if args.Has("skill") {
		return &w.skills[args.Row("skill")]
	}
	return &skill{name: w.attributes().Get(args.Text("attr")).Label, attribute: args.Text("attr")}
}

func (w *woman) checkTarget(args sheets.Args) int {
	return w.skillTarget(w.checked(args)).Int() + args.Int("modifier")
}

func (w *woman) canCheck(args sheets.Args) error {
	if args.Has("attr") == args.Has("skill") {
		return errors.New("a check needs either skill or attr, as in skill=1 or attr=looks")
	}
	return w.canUse(args, w.checked(args))
}

func (w *woman) canUse(args sheets.Args, k *skill) error {
	return cmp.Or(w.attributes().Get(k.attribute).Filled(), w.canAct(args))
}

func (w *woman) check(p *sheets.Play) error {
	name := sheets.NameOr(w.checked(p.Args).name, "the skill")
	check, err := mwwg.RollCheck(p.Dice, w.checkTarget(p.Args), name)
	if err != nil {
		return err
	}
	p.Say("%s %s %s: %s.", w.who(), p.Verdict(name, check.Passed()), name, check)
	p.Report("target", sheets.WholeValue(check.Target))
	p.Report("roll", sheets.WholeValue(check.Roll))
	return nil
}

// machoTarget counts her only weapon even if it is not named, as other actions do.
func (w *woman) machoTarget(args sheets.Args) int {
	target := w.current("macho") + args.Int("modifier")
	if args.Has("weapon") || len(w.weapons) == 1 {
		gun := &w.weapons[args.Row("weapon")]
		target += w.Effects.ModifiedInRow(gun, "weapons.macho", gun.macho)
	}
	return target
}

func (w *woman) machoAttack(p *sheets.Play, target *woman) error {
	check, err := mwwg.RollCheck(p.Dice, w.machoTarget(p.Args), "Macho Attack")
	if err != nil {
		return err
	}
	p.Say("%s %s the Macho Attack: %s.", w.who(), p.Verdict("Macho Attack", check.Passed()), check)
	if check.Passed() && target == nil {
		p.Say("The target is stunned.")
	} else if check.Passed() {
		target.stunned = true
		p.Say("%s is stunned.", target.Who("The target"))
	}
	p.Report("stunned", sheets.FlagValue(check.Passed()))
	p.Report("target", sheets.WholeValue(check.Target))
	return nil
}
