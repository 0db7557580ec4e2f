package be67

import (
	"cmp"
	"fmt"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	towardArg  = rule.Flag(sheets.Flag("toward", "Toward the foe").Or("false"))
	moveOnArgs = []sheets.Spec{tokensArg.Spec, towardArg.Or("true")}
)

var moveRule = rule.Rule[*character]{
	Key:     actionMove,
	Label:   "Move",
	Help:    "Each token is a step of distance. A melee weapon reaches only those at the same distance.",
	Args:    []sheets.Spec{tokensArg.Spec, towardArg.Spec},
	Allowed: func(c *character, args sheets.Args) error { return c.canMove(args, nil) },
	Run:     func(c *character, p *sheets.Play) error { return c.move(p, nil) },
}

// moveOn is a Move that closes on another, unless it is said to be away.
func (c *character) moveOn(other *character) sheets.Action {
	return sheets.Action{
		Key:     moveRule.Key,
		Label:   moveRule.Label,
		Help:    moveRule.Help,
		Args:    moveOnArgs,
		Allowed: func(args sheets.Args) error { return c.canMove(args, other) },
		Run:     func(p *sheets.Play) error { return c.move(p, other) },
	}
}

// stepsFrom is how far away another is. For nil it is how far the fray is.
func (c *character) stepsFrom(other *character) int {
	if other == nil {
		return c.distance
	}
	return max(c.distance-other.distance, other.distance-c.distance)
}

// stride is what a move costs and how far it goes. With no tokens given it is one step.
func (c *character) stride(args sheets.Args) (tokens, steps int, err error) {
	limit := be67.MoveLimit(c.size, c.speed)
	tokens = cmp.Or(tokensArg.Of(args), 1)
	if limit == 0 && !tokensArg.IsGiven(args) {
		tokens = be67.SlowStepCost
	}
	steps, err = be67.Steps(tokens, limit, c.round.steps)
	return tokens, steps, err
}

func (c *character) canMove(args sheets.Args, other *character) error {
	tokens, steps, err := c.stride(args)
	if refusal := cmp.Or(c.canSpend(args, tokens), err); refusal != nil {
		return refusal
	}
	switch gap := c.stepsFrom(other); {
	case !towardArg.Of(args) || steps <= gap:
		return nil
	case other == nil:
		return fmt.Errorf("the foe is only %s away", sheets.Count(gap, "step"))
	case gap == 0:
		return fmt.Errorf("%s is already within reach", other.Who("the target"))
	default:
		return fmt.Errorf("%s is only %s away", other.Who("the target"), sheets.Count(gap, "step"))
	}
}

// move goes away from the fray, or toward another. With no other, toward is back to the fray.
func (c *character) move(p *sheets.Play, other *character) error {
	tokens, steps, err := c.stride(p.Args)
	if err != nil {
		return err
	}
	c.round.spent += tokens
	c.round.steps += steps
	pursues := other != nil && other.distance > c.distance
	if towardArg.Of(p) && !pursues {
		steps = -steps
	}
	c.distance += steps
	c.round.moved += steps
	p.Say("The distance is now %s.", sheets.Count(c.distance, "step"))
	switch {
	case other != nil && c.stepsFrom(other) == 0:
		p.Say("%s is within reach.", other.Who("The target"))
	case other != nil:
		p.Say("%s is %s away.", other.Who("The target"), sheets.Count(c.stepsFrom(other), "step"))
	}
	if c.distance >= be67.EscapeSteps && !towardArg.Of(p) {
		p.Say("Whoever ends the round that far from all foes may leave the fight in the next.")
	}
	c.sayTokens(p)
	return nil
}

// takeBackStep undoes one that changed the distance by so much, 1 or −1.
func (c *character) takeBackStep(p *sheets.Play, change int) {
	c.round.steps--
	c.round.moved -= change
	c.distance -= change
	p.Say("%s loses a step, and the distance is %s.", c.who(), sheets.Count(c.distance, "step"))
}
