package be67

import (
	"cmp"
	"errors"
	"fmt"

	"muster/rules/be67"
	"muster/sheets"
)

const counterHelp = "1 token, once a round: cancels a token that someone slower has declared."

func (c *character) roundActions() []sheets.Action {
	tokens := sheets.Whole("tokens", "Tokens").AtLeast(1)
	return []sheets.Action{
		{
			Key: "roll_initiative", Label: "Roll initiative", Help: "Starts a round: d6 + Zen, d4 more on a 6, and last round's unspent tokens and attacks.",
			Allowed: c.isAlive, Run: c.rollInitiative,
		},
		{
			Key: "protect", Label: "Protect", Help: "1 token. Initiative falls, and AC rises as much for the round. Tokens are counted afresh.",
			Args:    []sheets.Spec{sheets.Whole("by", "Initiative to give up").AtLeast(1).Needed(), sheets.Whole("floor", "Initiative last declared")},
			Allowed: c.canProtect, Run: c.protect,
		},
		{
			Key: "help", Label: "Help", Help: "Each token raises another's die a step, for a skill, attack, damage or spell.",
			Args:    []sheets.Spec{sheets.Text("die", "Their die", sheets.Options("d4", "d6", "d8", "d10", "d12", "d20")...).Needed(), tokens.Or("1")},
			Allowed: c.canHelp, Run: c.help,
		},
		{
			Key: "move", Label: "Move", Help: "Each token is a step of distance, which a pursuer must pay to close.",
			Args: []sheets.Spec{tokens, sheets.Flag("toward", "Toward the foe").Or("false")}, Allowed: c.canMove, Run: c.move,
		},
		{Key: "counter", Label: "Counter", Help: counterHelp, Allowed: c.canCounter, Run: c.counter},
		{Key: "lose_protect", Label: "Protect is countered", Help: "Its token is lost, but initiative and AC are as they were.", Allowed: c.isProtected, Run: c.loseProtect},
		{Key: "end_fight", Label: "End the fight", Help: "Clears initiative, tokens and distance, so that nothing carries over.", Run: c.endFight},
		c.turnAction(),
	}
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
	parts := []sheets.Part{c.mod("zen"), sheets.Mod("unspent tokens", c.tokens().Int())}
	if c.canAct(p.Args) == nil {
		parts = append(parts, sheets.Mod("attacks held", c.attacksLeft()))
	}
	working := sheets.Whole("", "Initiative").Worked(float64(rolled), fmt.Sprintf("rolled %d", rolled), parts...)
	c.round = round{rolled: sheets.Some(working.Int())}
	p.Headline(sheets.Neutral, "Initiative %d", c.initiative().Int())
	p.Say("%s.", working.Working)
	c.sayTokens(p)
	p.Report("total", c.initiative().Value)
	return nil
}

func (c *character) sayTokens(p *sheets.Play) {
	p.Say("%s has %s.", c.who(), sheets.Count(c.tokens().Int(), "token"))
	p.Report("tokens", c.tokens().Value)
}

func (c *character) canSpend(args sheets.Args, tokens int) error {
	left := c.tokens().Int()
	switch {
	case left == 0 && !c.round.rolled.Known:
		return errors.New("there are no tokens until initiative is rolled")
	case tokens > left:
		return fmt.Errorf("that takes %s, and %s has %d", sheets.Count(tokens, "token"), c.Who("the character"), left)
	}
	return c.canAct(args)
}

func (c *character) canProtect(args sheets.Args) error {
	if !c.round.rolled.Known {
		return errors.New("roll initiative first")
	}
	lowered := c.initiative().Int() - args.Int("by")
	switch {
	case args.Has("floor") && lowered < args.Int("floor"):
		return fmt.Errorf("initiative would fall to %d, below the %d last declared", lowered, args.Int("floor"))
	case c.tokensAt(sheets.Some(lowered)) < 1:
		return fmt.Errorf("at initiative %d the tokens would not cover Protect", lowered)
	}
	return c.canAct(args)
}

func (c *character) protect(p *sheets.Play) error {
	c.round.protect += p.Int("by")
	c.round.spent++
	p.Headline(sheets.Neutral, "Protect %d", p.Int("by"))
	p.Say("Initiative falls to %d, and AC rises to %d.", c.initiative().Int(), c.armorClass().Int())
	c.sayTokens(p)
	return nil
}

func (c *character) isProtected(sheets.Args) error {
	if c.round.protect == 0 {
		return errors.New("no Protect has been declared this round")
	}
	return nil
}

func (c *character) loseProtect(p *sheets.Play) error {
	c.round.protect = 0
	p.Say("Initiative is back at %d, and AC at %d.", c.initiative().Int(), c.armorClass().Int())
	c.sayTokens(p)
	return nil
}

func (c *character) canHelp(args sheets.Args) error {
	if limit := be67.HelpLimit(c.currentLevel()); c.round.helped+args.Int("tokens") > limit {
		return fmt.Errorf("at level %d, Help takes at most %s a round", c.currentLevel(), sheets.Count(limit, "token"))
	}
	return c.canSpend(args, args.Int("tokens"))
}

func (c *character) help(p *sheets.Play) error {
	die, err := be67.StepUp(p.Text("die"), p.Int("tokens"))
	if err != nil {
		return err
	}
	c.round.spent, c.round.helped = c.round.spent+p.Int("tokens"), c.round.helped+p.Int("tokens")
	p.Headline(sheets.Good, "Help: %s", die)
	p.Say("The %s becomes %s.", p.Text("die"), die)
	p.Report("die", sheets.TextValue(die))
	c.sayTokens(p)
	return nil
}

// stride is what a move costs and how far it goes. With no tokens given it is one step.
func (c *character) stride(args sheets.Args) (tokens, steps int, err error) {
	limit := be67.MoveLimit(c.size, c.speed)
	if tokens = cmp.Or(args.Int("tokens"), 1); limit == 0 && !args.Has("tokens") {
		tokens = be67.SlowStepCost
	}
	steps, err = be67.Steps(tokens, limit, c.round.steps)
	return tokens, steps, err
}

func (c *character) canMove(args sheets.Args) error {
	tokens, steps, err := c.stride(args)
	if err == nil && args.Flag("toward") && steps > c.distance {
		err = fmt.Errorf("the foe is only %s away", sheets.Count(c.distance, "step"))
	}
	return cmp.Or(c.canSpend(args, tokens), err)
}

func (c *character) move(p *sheets.Play) error {
	tokens, steps, err := c.stride(p.Args)
	c.round.spent, c.round.steps = c.round.spent+tokens, c.round.steps+steps
	if p.Flag("toward") {
		steps = -steps
	}
	c.distance += steps
	p.Say("The distance is now %s.", sheets.Count(c.distance, "step"))
	if c.distance >= be67.EscapeSteps {
		p.Say("Whoever ends the round that far from all foes may leave the fight in the next.")
	}
	c.sayTokens(p)
	return err
}

func (c *character) canCounter(args sheets.Args) error {
	if c.round.countered {
		return errors.New("only one Counter can be made in a round")
	}
	return c.canSpend(args, 1)
}

func (c *character) counter(p *sheets.Play) error {
	c.round.spent, c.round.countered = c.round.spent+1, true
	p.Say("One token that a slower combatant has declared is cancelled.")
	c.sayTokens(p)
	return nil
}

func (c *character) endFight(p *sheets.Play) error {
	c.round, c.distance = round{}, 0
	p.Routine("The fight is over, and nothing carries over.")
	return nil
}
