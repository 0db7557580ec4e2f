package be67

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// A helpedRoll is a kind of roll that Help can raise.
type helpedRoll int

// They are in the order of the options of forArg.
const (
	forAttack helpedRoll = iota
	forDamage
	forCheck
	forSpell
	helpedRolls
)

// mostHelp is far more steps than any table gives, and keeps a typed number from asking for endless dice.
const mostHelp = 100

var (
	forArg = rule.Choice[string](sheets.Choice("for", "Roll to raise",
		sheets.Option{Key: "attack", Label: "Attack"},
		sheets.Option{Key: "damage", Label: "Damage"},
		sheets.Option{Key: "check", Label: "Skill"},
		sheets.Option{Key: "spell", Label: "Spell"},
	))
	dieArg = rule.Text(sheets.Text("die", "Their die", sheets.Options("d4", "d6", "d8", "d10", "d12", "d20")...))

	helpSpecs  = describeHelp()
	helpOnArgs = []sheets.Spec{forArg.Spec, tokensArg.Or("1"), dieArg.Spec}
)

// helpRule only works out the die, for an ally whose sheet is elsewhere. With a target, helpOn takes its place.
var helpRule = rule.Rule[*character]{
	Key:     actionHelp,
	Label:   "Help",
	Help:    "Each token raises another's die a step, in their next attack, damage, skill or spell of this round.",
	Args:    []sheets.Spec{dieArg.Needed(), tokensArg.Or("1")},
	Allowed: (*character).canHelp,
	Run:     (*character).helpWithDie,
}

var loseHelpRule = rule.Rule[*character]{
	Key:     actionLoseHelp,
	Label:   "Help is countered",
	Help:    "Takes back a step of the Help that has been given for a roll.",
	Args:    []sheets.Spec{forArg.Needed()},
	Allowed: (*character).isHelped,
	Run:     (*character).loseHelp,
}

func describeHelp() (specs [helpedRolls]sheets.Spec) {
	for i, roll := range forArg.Options {
		specs[i] = sheets.Whole("round.help_"+roll.Key, "Help on "+strings.ToLower(roll.Label)).AtLeast(0).AtMost(mostHelp)
	}
	return specs
}

func helpedRollOf(key string) helpedRoll { return helpedRoll(slices.Index(forArg.OptionKeys(), key)) }

func (r helpedRoll) String() string { return strings.ToLower(forArg.Options[r].Label) }

func (c *character) canHelp(args sheets.Args) error {
	if limit := be67.HelpLimit(c.currentLevel()); c.round.helped+tokensArg.Of(args) > limit {
		return fmt.Errorf("at level %d, Help takes at most %s a round", c.currentLevel(), sheets.Count(limit, "token"))
	}
	return c.canSpend(args, tokensArg.Of(args))
}

func (c *character) payForHelp(p *sheets.Play) {
	c.round.spent += tokensArg.Of(p)
	c.round.helped += tokensArg.Of(p)
	c.sayTokens(p)
}

func (c *character) helpWithDie(p *sheets.Play) error {
	die, err := be67.StepUp(dieArg.Of(p), tokensArg.Of(p))
	if err != nil {
		return err
	}
	p.Headline(sheets.Good, "Help: %s", die)
	p.Say("The %s becomes %s.", dieArg.Of(p), die)
	p.Report("die", sheets.TextValue(die))
	c.payForHelp(p)
	return nil
}

func (c *character) helpOn(ally *character) sheets.Action {
	return sheets.Action{
		Key:     helpRule.Key,
		Label:   helpRule.Label,
		Help:    helpRule.Help,
		Args:    helpOnArgs,
		Allowed: c.canHelp,
		Run:     func(p *sheets.Play) error { return c.helpAlly(p, ally) },
	}
}

func (c *character) helpAlly(p *sheets.Play, ally *character) error {
	if dieArg.IsGiven(p) && !forArg.IsGiven(p) {
		p.Say("No roll is named, so the sheet of %s is left as it is.", ally.Who("the ally"))
		return c.helpWithDie(p)
	}
	if err := ally.CanAct(); err != nil {
		return fmt.Errorf("%w, and has no roll to help", err)
	}
	key, err := p.Choose("", forArg.Spec, forArg.Options[forAttack].Key)
	if err != nil {
		return err
	}
	roll, tokens := helpedRollOf(key), tokensArg.Of(p)
	ally.round.help[roll] += tokens
	for range tokens {
		c.round.gifts = append(slices.Clip(c.round.gifts), gift(len(c.round.gifts)+1, key, ally.ID))
	}
	steps := ally.round.help[roll]
	p.Headline(sheets.Good, "Help with %s", roll)
	p.Say("The next %s roll of %s this round is %s higher.", roll, ally.Who("the ally"), sheets.Count(steps, "step"))
	if usual := ally.usualDice(roll); usual != "" {
		p.Say("%s becomes %s.", usual, be67.Raise(usual, steps))
	}
	c.payForHelp(p)
	return nil
}

// usualDice is what the character will roll, or "" if it is too soon to tell.
func (c *character) usualDice(roll helpedRoll) string {
	if roll == forAttack {
		return "1d20"
	}
	for i := range c.weapons {
		if w := &c.weapons[i]; roll == forDamage && (len(c.weapons) == 1 || w.ID == c.round.declared.weaponID) {
			return w.damage
		}
	}
	return ""
}

// gift records where a token of Help went, as "1:damage:ID", so that a Counter can follow it. The number keeps two alike apart.
func gift(number int, roll, allyID string) string {
	return fmt.Sprintf("%d:%s:%s", number, roll, allyID)
}

// withdrawHelp takes the latest token of Help back from whoever was given it.
func (c *character) withdrawHelp(p *sheets.Play) {
	c.round.helped--
	last := len(c.round.gifts) - 1
	if last < 0 {
		p.Say("%s loses a token of Help, so that die is a step lower.", c.who())
		return
	}
	_, given, _ := strings.Cut(c.round.gifts[last], ":")
	roll, allyID, _ := strings.Cut(given, ":")
	c.round.gifts = c.round.gifts[:last]
	p.Say("%s loses a token of Help.", c.who())
	p.Affect(allyID, sheets.Call{Action: actionLoseHelp, Args: sheets.Given{forArg.Key: roll}})
}

func (c *character) isHelped(args sheets.Args) error {
	switch {
	case c.round.help == [helpedRolls]int{}:
		return errors.New("no Help is waiting to be used")
	case forArg.IsGiven(args) && c.round.help[helpedRollOf(forArg.Of(args))] == 0:
		return errors.New("no Help is waiting for that roll")
	}
	return nil
}

func (c *character) loseHelp(p *sheets.Play) error {
	roll := helpedRollOf(forArg.Of(p))
	c.round.help[roll]--
	if left := c.round.help[roll]; left > 0 {
		p.Say("The next %s roll of %s keeps %s of Help.", roll, c.Who("the character"), sheets.Count(left, "step"))
	} else {
		p.Say("The next %s roll of %s is back to normal.", roll, c.Who("the character"))
	}
	return nil
}

// useHelp returns the steps that were waiting for a roll, which then are gone.
func (c *character) useHelp(roll helpedRoll) (steps int) {
	steps, c.round.help[roll] = c.round.help[roll], 0
	return steps
}

// helped uses up any Help for a roll that is about to be made, and returns its dice as they then are.
func (c *character) helped(p *sheets.Play, roll helpedRoll, notation string) string {
	raised := be67.Raise(notation, c.useHelp(roll))
	if raised != notation {
		p.Say("Help raises %s to %s.", notation, raised)
	}
	return raised
}
