package recon

import (
	"errors"
	"fmt"

	"muster/rules/recon"
	"muster/sheets"
)

func (s *soldier) rollActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "check", Label: "Check", Help: "Rolls d100 against a skill, or an attribute as it stands now.",
			Args:    []sheets.Spec{s.attributes().Arg(), sheets.RowOf("skills", "skill", "Skill"), sheets.ModifierArg},
			Allowed: s.canCheck, Run: s.check,
			Chance: func(args sheets.Args) float64 { return recon.Chance(s.checkTarget(args)) },
		},
		{
			Key: "fire", Label: "Fire", Help: "Spends the shots and rolls to hit, once. Range, cover and bursts are in the book.",
			Args:    []sheets.Spec{sheets.WeaponArg, sheets.Whole("shots", "Shots").AtLeast(1).Or("1"), sheets.ModifierArg},
			Allowed: s.canFire, Run: s.fire,
			Chance: func(args sheets.Args) float64 { return recon.Chance(s.fireTarget(args)) },
		},
		sheets.ReloadAction(func(row int) *sheets.Weapon { return &s.weapons[row].Weapon }, s.canAct),
		{
			Key: "roll_initiative", Label: "Roll initiative", Help: "Rolls d10 + Initiative.",
			Allowed: s.hasInitiative, Run: s.rollInitiative,
		},
	}
}

func reportCheck(p *sheets.Play, check recon.Check) {
	p.Report("passed", sheets.FlagValue(check.Passed()))
	p.Report("roll", sheets.WholeValue(check.Roll))
	p.Report("target", sheets.WholeValue(check.Target))
}

// checked returns the name and the stored number of what a check is against.
func (s *soldier) checked(args sheets.Args) (string, number) {
	if args.Has("attr") {
		attr := s.attributes().Get(args.Text("attr"))
		return attr.Label, *attr.Base
	}
	skill := s.skills[args.Row("skill")]
	return sheets.NameOr(skill.name, "the skill"), skill.target
}

func (s *soldier) checkTarget(args sheets.Args) int {
	if args.Has("attr") {
		return s.current(args.Text("attr")) + args.Int("modifier")
	}
	skill := &s.skills[args.Row("skill")]
	return s.Effects.ModifiedInRow(skill, "skills.target", skill.target.N) + args.Int("modifier")
}

func (s *soldier) canCheck(args sheets.Args) error {
	if args.Has("attr") == args.Has("skill") {
		return errors.New("a check needs either attr or skill, as in attr=al or skill=1")
	}
	if name, target := s.checked(args); !target.Known {
		return fmt.Errorf("fill in a number for %s first", name)
	}
	if args.Text("attr") == "mo" {
		return s.isAwake(args) // nerve is tested even in shock
	}
	return s.canAct(args)
}

func (s *soldier) check(p *sheets.Play) error {
	name, _ := s.checked(p.Args)
	check, err := recon.RollCheck(p.Dice, s.checkTarget(p.Args), name)
	if err != nil {
		return err
	}
	verb := p.Verdict(name, check.Passed())
	p.Say("%s %s %s: %s%s.", s.who(), verb, name, check, modified(p))
	reportCheck(p, check)
	if p.Text("attr") == "mo" {
		s.reactToMoraleCheck(p, check)
	}
	return nil
}

func modified(p *sheets.Play) string {
	if modifier := p.Int("modifier"); modifier != 0 {
		return " (with " + sheets.Signed(modifier) + ")"
	}
	return ""
}

func (s *soldier) fireTarget(args sheets.Args) int {
	weapon := &s.weapons[args.Row("weapon")]
	return s.Effects.ModifiedInRow(weapon, "weapons.target", weapon.target.N) + args.Int("modifier")
}

func (s *soldier) canFire(args sheets.Args) error {
	if err := s.canAct(args); err != nil || !args.Has("weapon") {
		return err
	}
	weapon := &s.weapons[args.Row("weapon")]
	if !weapon.target.Known {
		return fmt.Errorf("%s has no target number to roll against", weapon.Called())
	}
	return weapon.CanSpend(args.Int("shots"))
}

func (s *soldier) fire(p *sheets.Play) error {
	weapon := &s.weapons[p.Row("weapon")]
	check, err := recon.RollCheck(p.Dice, s.fireTarget(p.Args), weapon.Called()+" to hit")
	if err != nil {
		return err
	}
	p.Report("hit", sheets.FlagValue(check.Passed()))
	p.Report("damage", sheets.WholeValue(0))
	p.Report("roll", sheets.WholeValue(check.Roll))
	p.Report("target", sheets.WholeValue(check.Target))
	if check.Passed() {
		p.Say("%s hits: %s%s.", s.who(), check, modified(p))
		if err := weapon.rollDamage(p); err != nil {
			return err
		}
	} else {
		p.Headline(sheets.Bad, "%s: miss", weapon.Called())
		p.Say("%s misses: %s%s.", s.who(), check, modified(p))
	}
	weapon.Spend(p, p.Int("shots"))
	return nil
}

func (w *weapon) rollDamage(p *sheets.Play) error {
	if w.damage == "" {
		p.Headline(sheets.Good, "%s: hit", w.Called())
		p.Say("Its damage is not filled in.")
		return nil
	}
	rolled, err := p.Roll(w.damage, w.Called()+" damage")
	if err != nil {
		return err
	}
	damage := max(0, rolled.Total)
	p.Headline(sheets.Good, "%s: hit for %d", w.Called(), damage)
	p.Say("Damage %s.", rolled.AtLeast(0))
	p.Report("damage", sheets.WholeValue(damage))
	p.Inflict(damage, nil)
	return nil
}

func (s *soldier) hasInitiative(args sheets.Args) error {
	if s.initiative().Value.Blank {
		return errors.New("fill in Alertness and Morale first")
	}
	return s.isAlive(args)
}

func (s *soldier) rollInitiative(p *sheets.Play) error {
	die, err := p.Dice.Die(10, "Initiative")
	if err != nil {
		return err
	}
	bonus := s.initiative().Int()
	p.Headline(sheets.Neutral, "Initiative %d", die+bonus)
	p.Say("%s acts on %d: %d on the d10, + %d.", s.who(), die+bonus, die, bonus)
	p.Report("total", sheets.WholeValue(die+bonus))
	return nil
}
