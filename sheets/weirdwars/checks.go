package weirdwars

import (
	"errors"

	"muster/rules/weirdwars"
	"muster/sheets"
)

var dcArg = sheets.Whole("dc", "DC")

func (c *character) checkActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "check", Label: "Check", Help: "Rolls d20 + a skill's total, or an ability's modifier.",
			Args:    []sheets.Spec{c.skillArg(), dcArg, c.abilities().Arg(), sheets.ModifierArg},
			Allowed: c.canCheck, Chance: chanceOf(c.skillCheck), Run: c.check,
		},
		{
			Key: "save", Label: "Save", Help: "Rolls a saving throw. A natural 20 passes, and a natural 1 fails.",
			Args:    []sheets.Spec{sheets.Choice("kind", "Save", saveKinds...).Needed(), dcArg, sheets.ModifierArg},
			Allowed: c.isAlive, Chance: chanceOf(c.savingThrow), Run: c.rolls(c.savingThrow),
		},
		{Key: "roll_initiative", Label: "Roll initiative", Help: "Rolls d20 + Initiative, once a fight.", Allowed: c.isAlive, Run: c.rollInitiative},
	}
}

// skillArg picks a row, or a listed skill that has none and is rolled at 0 ranks.
func (c *character) skillArg() sheets.Spec {
	arg := sheets.RowOf("skills", "skill", "Skill")
	arg.Options = c.book.house.Content().Offer("skills", c.book.skills)
	return arg
}

func (c *character) check(p *sheets.Play) error {
	if !hasSubject(p.Args) {
		return &sheets.Question{Ask: []sheets.Spec{c.skillArg().Needed()}}
	}
	return c.rolls(c.skillCheck)(p)
}

// hasSubject reports whether the arguments say what is being rolled.
func hasSubject(args sheets.Args) bool {
	return args.Has("skill") || args.Has("attr") || args.Has("kind")
}

// A planner names a check and sets it up, ready to roll.
type planner func(sheets.Args) (name string, check weirdwars.Check)

func (c *character) skillCheck(args sheets.Args) (string, weirdwars.Check) {
	check := weirdwars.Check{Bonus: args.Int("modifier"), DC: args.Int("dc")}
	if args.Has("attr") {
		check.Bonus += c.mod(args.Text("attr")).Amount
		return c.abilities().Get(args.Text("attr")).Label, check
	}
	row := skill{book: c.book, name: args.Text("skill")}
	if row.followName(sheets.Value{}); row.name == "" {
		row = c.skills[args.Row("skill")]
	} else if own := c.book.house.Content().Entry("skills", row.name); own["ability"] != "" {
		row.ability = own["ability"]
	}
	check.Bonus += c.skillTotal(&row).Int()
	return sheets.NameOr(row.name, "the skill"), check
}

func (c *character) savingThrow(args sheets.Args) (string, weirdwars.Check) {
	save := c.save(args.Text("kind"))
	return save.Label, weirdwars.Check{Bonus: save.Int() + args.Int("modifier"), DC: args.Int("dc"), Naturals: true}
}

func chanceOf(plan planner) func(sheets.Args) float64 {
	return func(args sheets.Args) float64 {
		if !args.Has("dc") || !hasSubject(args) {
			return sheets.NoRoll
		}
		_, check := plan(args)
		return check.Chance()
	}
}

// rolls makes a planned check. With no DC it only gives the total, for the WM to judge.
func (c *character) rolls(plan planner) func(*sheets.Play) error {
	return func(p *sheets.Play) error {
		name, check := plan(p.Args)
		check, err := check.Roll(p.Dice, name)
		if err != nil {
			return err
		}
		p.Report("total", sheets.WholeValue(check.Total()))
		if !p.Has("dc") {
			p.Headline(sheets.Neutral, "%s: %d", name, check.Total())
			p.Report("passed", sheets.Value{Kind: sheets.KindFlag, Blank: true})
			p.Say("%s rolls %s for %s.", c.who(), check.Sum(), name)
			return nil
		}
		p.Say("%s %s %s: %s.", c.who(), p.Verdict(name, check.Passed()), name, check)
		return nil
	}
}

func (c *character) canCheck(args sheets.Args) error {
	if args.Has("attr") && args.Has("skill") {
		return errors.New("a check is on a skill or an attr, not both")
	}
	return c.canAct(args)
}

func (c *character) rollInitiative(p *sheets.Play) error {
	check, err := weirdwars.Check{Bonus: c.initiative().Int()}.Roll(p.Dice, "Initiative")
	p.Headline(sheets.Neutral, "Initiative %d", check.Total())
	p.Say("%s acts on %s.", c.who(), check.Sum())
	p.Report("total", sheets.WholeValue(check.Total()))
	return err
}
