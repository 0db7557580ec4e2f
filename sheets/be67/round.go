package be67

import (
	"errors"
	"fmt"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	byArg     = rule.Int(sheets.Whole("by", "Initiative to give up").AtLeast(1).Needed())
	floorArg  = rule.Int(sheets.Whole("floor", "Initiative last declared"))
	tokensArg = rule.Int(sheets.Whole("tokens", "Tokens").AtLeast(1))
)

var counterRule = rule.Rule[*character]{
	Key:     actionCounter,
	Label:   "Counter",
	Help:    "1 token, once a round: cancels a token that someone slower has declared.",
	Allowed: (*character).canCounter,
	Run:     (*character).counter,
}

var roundRules = rule.Rules[*character]{
	{
		Key:     actionRollInitiative,
		Label:   "Roll initiative",
		Help:    "Starts a round: d6 + Zen, d4 more on a 6, and last round's unspent tokens and attacks.",
		Allowed: (*character).isAlive,
		Run:     (*character).rollInitiative,
	},
	{
		Key:     actionProtect,
		Label:   "Protect",
		Help:    protectHelp,
		ArgsFor: (*character).protectArgs,
		Allowed: (*character).canProtect,
		Run:     (*character).protect,
	},
	helpRule,
	moveRule,
	counterRule,
	{
		Key:     actionLoseProtect,
		Label:   "Protect is countered",
		Help:    "Its token is lost, but initiative and AC are as they were.",
		Allowed: (*character).isProtected,
		Run:     (*character).loseProtect,
	},
	loseHelpRule,
	{
		Key:   actionEndFight,
		Label: "End the fight",
		Help:  "Clears initiative, tokens and distance, so that nothing carries over.",
		Run:   (*character).endFight,
	},
	rule.Shared(sheets.ActionTurn, (*character).turnAction),
}

func (c *character) turnAction() sheets.Action {
	action := c.EndTurn(c.who())
	endTurn := action.Run
	action.Run = func(p *sheets.Play) error {
		err := endTurn(p)
		if c.distance >= be67.EscapeSteps && c.CanAct() == nil {
			p.Say("%s is %s away, and may leave the fight next round if no foe closes.", c.who(), sheets.Count(c.distance, "step"))
		}
		return err
	}
	return action
}

func (c *character) rollInitiative(p *sheets.Play) error {
	rolled, err := be67.RollInitiative(p.Dice)
	if err != nil {
		return err
	}
	parts := []sheets.Part{c.mod(c.zenScore()), sheets.Mod("unspent tokens", c.tokens())}
	if c.CanAct() == nil {
		parts = append(parts, sheets.Mod("attacks held", c.attacksLeft()))
	}
	total := initiativeSpec.WorkedFrom(float64(rolled), sheets.Phrasef("rolled %d", rolled), parts...)
	c.round = round{rolled: sheets.Some(total.Int())}
	p.Headline(sheets.Neutral, "Initiative %d", c.initiative().N)
	p.Say("%s.", workingOf(total))
	c.sayTokens(p)
	p.Report("total", sheets.WholeValue(c.initiative().N))
	return nil
}

// workingOf prints as a cell's working, so that it is worded only if the sentence is shown.
type workingOf sheets.Cell

func (w workingOf) String() string { return sheets.Cell(w).Worded().Working }

func (c *character) sayTokens(p *sheets.Play) {
	p.Say("%s has %s.", c.who(), sheets.Count(c.tokens(), "token"))
	p.Report("tokens", sheets.WholeValue(c.tokens()))
}

func (c *character) canSpend(args sheets.Args, tokens int) error {
	left := c.tokens()
	switch {
	case left == 0 && !c.round.rolled.Known:
		return errors.New("there are no tokens until initiative is rolled")
	case tokens > left:
		return fmt.Errorf("that takes %s, and %s has %d", sheets.Count(tokens, "token"), c.Who("the character"), left)
	}
	return c.canAct(args)
}

func (c *character) canCounter(args sheets.Args) error {
	if c.round.countered {
		return errors.New("only one Counter can be made in a round")
	}
	return c.canSpend(args, 1)
}

func (c *character) counter(p *sheets.Play) error {
	c.round.spent++
	c.round.countered = true
	p.Say("One token that a slower combatant has declared is cancelled.")
	c.sayTokens(p)
	return nil
}

func (c *character) endFight(p *sheets.Play) error {
	c.round, c.distance = round{}, 0
	p.Routine("The fight is over, and nothing carries over.")
	c.EndFight(p)
	return nil
}
