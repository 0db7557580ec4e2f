package weirdwars

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	countArg = rule.Int(sheets.Whole("count", "Bennies").AtLeast(1).Or("1"))
	waiveArg = rule.Flag(sheets.Flag("waive", "The WM waives the limit").Or("false"))
	// classArg is text, since a new class may be anything.
	classArg = rule.Text(sheets.Text("class", "Class").Needed())
)

var advanceRules = rule.Rules[*character]{
	{
		Key:   actionRollAttributes,
		Label: "Roll abilities",
		Help:  "Rolls 4d6 for each ability, dropping the lowest.",
		Run:   (*character).rollAbilities,
	},
	{
		Key:   actionStartSession,
		Label: "Start a session",
		Help:  "Gives a bennie, and resets the limit of one new level.",
		Run:   (*character).startSession,
	},
	{
		Key:   actionAwardBennies,
		Label: "Award bennies",
		Help:  "The WM hands out two or three in a usual session.",
		Args:  []sheets.Spec{countArg.Spec},
		Run:   (*character).awardBennies,
	},
	{
		Key:     actionCashBennies,
		Label:   "Cash in",
		Help:    "Each bennie is 500 XP, up to one new level a session.",
		Args:    []sheets.Spec{countArg.Spec, waiveArg.Spec},
		Allowed: (*character).canCash,
		Run:     (*character).cashBennies,
	},
	{
		Key:     actionLevelUp,
		Label:   "Level up",
		Help:    "Adds a level in a class, old or new, and rolls its hit die + Con.",
		ArgsFor: (*character).levelUpArgs,
		Allowed: (*character).canLevelUp,
		Run:     (*character).levelUp,
	},
	{
		Key:   actionMedal,
		Label: "Roll for a medal",
		Help:  "Rolls d20 + the modifier on the medal table. 21 or more earns one, and its XP.",
		Args:  []sheets.Spec{sheets.ModifierArg},
		Run:   (*character).medal,
	},
}

func (c *character) rollAbilities(p *sheets.Play) error {
	return c.abilities().Roll(p, weirdwars.AbilityRoll)
}

func (c *character) startSession(p *sheets.Play) error {
	c.bennies++
	c.session = session{earnedLevel: weirdwars.LevelFor(c.xp)}
	p.Say("A new session: %s gets a bennie, and has %d.", c.Who("the character"), c.bennies)
	return nil
}

func (c *character) awardBennies(p *sheets.Play) error {
	c.bennies += countArg.Of(p)
	p.Headline(sheets.Good, "Bennies +%d", countArg.Of(p))
	p.Say("%s now has %s.", c.who(), sheets.Count(c.bennies, "bennie"))
	return nil
}

func (c *character) canCash(args sheets.Args) error {
	count := countArg.Of(args)
	tooFar := max(1, c.session.earnedLevel, c.level()-c.session.levelsTaken) + 2
	switch {
	case count > c.bennies:
		return fmt.Errorf("%s has %s", c.who(), sheets.Count(c.bennies, "bennie"))
	case !waiveArg.Of(args) && c.xp+count*weirdwars.BennieXP >= weirdwars.XPFor(tooFar):
		return fmt.Errorf("that XP would reach level %d, a second new level this session, unless the WM waives the limit", tooFar)
	}
	return nil
}

func (c *character) cashBennies(p *sheets.Play) error {
	count := countArg.Of(p)
	c.bennies -= count
	p.Headline(sheets.Good, "Cashed in %s", sheets.Count(count, "bennie"))
	c.earn(p, count*weirdwars.BennieXP)
	return nil
}

func (c *character) earn(p *sheets.Play, xp int) {
	c.xp += xp
	p.Report("xp", sheets.WholeValue(xp))
	p.Say("%s gains %d XP, for %d in all.", c.who(), xp, c.xp)
	if c.xp >= c.nextLevelXP() {
		p.Say("That is enough to level up.")
	}
}

// levelUpArgs offers the character's own classes first.
func (c *character) levelUpArgs() []sheets.Spec {
	arg, offered := classArg.Spec, c.book.classOffer(c.House())
	arg.Options = make([]sheets.Option, 0, len(c.classes)+len(offered))
	for _, row := range c.classes {
		if row.name != "" {
			arg.Options = append(arg.Options, sheets.Option{
				Key:    row.name,
				Label:  row.name,
				Detail: "to level " + strconv.Itoa(row.level+1),
			})
		}
	}
	for _, option := range offered {
		if _, has := arg.Option(option.Key); !has {
			option.Detail = "new class"
			arg.Options = append(arg.Options, option)
		}
	}
	if len(c.classes) == 1 {
		arg.Default = "1"
	}
	return []sheets.Spec{arg}
}

func (c *character) canLevelUp(sheets.Args) error {
	if need := c.nextLevelXP(); c.xp < need {
		return fmt.Errorf("level %d needs %d XP, and %s has %d", c.level()+1, need, c.Who("the character"), c.xp)
	}
	return nil
}

// classFor returns the class with that number or name, adding it at level 0 if it is new.
func (c *character) classFor(text string) *class {
	i := slices.IndexFunc(c.classes, func(row class) bool { return sheets.SameName(row.name, text) })
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(c.classes) {
		i = n - 1
	}
	if i < 0 {
		row := class{book: c.book, name: text}
		if option, listed := (sheets.Spec{Options: c.book.classes}).Option(text); listed {
			row.name = option.Key
		}
		if own := c.House().Entry("classes", text); own != nil {
			sheets.FillRow(&row, own.With(sheets.Given{"level": "0"}))
		} else {
			row.suggest()
		}
		i = len(c.classes)
		c.classes = append(c.classes, row)
	}
	return &c.classes[i]
}

func (c *character) levelUp(p *sheets.Play) error {
	first := c.level() == 0
	row := c.classFor(classArg.Of(p))
	if !row.hitDie.Known {
		return errors.New("the hit die of " + sheets.NameOr(row.name, "that class") + " is not known, so fill in its row first")
	}
	die, err := p.Dice.Die(row.hitDie.N, "Hit die")
	if err != nil {
		return err
	}
	gain := max(1, die+c.mod("con").Amount)
	row.level++
	c.hp = sheets.Some(c.hp.N + gain)
	if !first {
		c.session.levelsTaken++
	}
	p.Headline(sheets.Good, "%s %d", sheets.NameOr(row.name, "Level"), row.level)
	p.Say("%s reaches level %d, and gains %s (rolled %d).", c.who(), c.level(), sheets.Count(gain, "hit point"), die)
	if !c.con.Known {
		p.Say("Constitution is blank, so its modifier is not in that.")
	}
	p.Report("hp", sheets.WholeValue(gain))
	return nil
}

func (c *character) medal(p *sheets.Play) error {
	roll, err := weirdwars.Check{Bonus: rule.Modifier.Of(p)}.Roll(p.Dice, "Medal")
	if err != nil {
		return err
	}
	won := c.book.Medal(roll.Total())
	name := won.For(c.nation)
	p.Report("medal", sheets.TextValue(name))
	p.Report("xp", sheets.WholeValue(0))
	if won.XP == 0 {
		p.Headline(sheets.Neutral, "No medal")
		p.Say("Rolled %s: no medal.", roll.Sum())
		return nil
	}
	name = sheets.NameOr(name, "A medal for the WM to name")
	c.medals = append(c.medals, medal{name: name, xp: won.XP})
	p.Headline(sheets.Good, "%s", name)
	p.Say("Rolled %s: %s.", roll.Sum(), name)
	c.earn(p, won.XP)
	return nil
}
