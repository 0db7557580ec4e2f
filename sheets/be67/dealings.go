package be67

import (
	"cmp"
	"fmt"

	"muster/sheets"
)

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	target := other.(*character)
	return []sheets.Action{c.attackOn(target), c.declareOn(target), c.helpOn(target), c.moveOn(target), c.counterAgainst(target)}
}

// counterAgainst is Counter when the other's sheet is at hand, so that the token really is cancelled.
func (c *character) counterAgainst(target *character) sheets.Action {
	token := sheets.Choice("token", "Token to cancel", target.declaredTokens()...)
	args := []sheets.Spec{token}
	return sheets.Action{
		Key:     counterRule.Key,
		Label:   counterRule.Label,
		Help:    counterRule.Help,
		Args:    args,
		Allowed: func(args sheets.Args) error { return cmp.Or(c.canCounter(args), c.outpaces(target)) },
		Run:     func(p *sheets.Play) error { return c.cancelToken(p, target, args[0]) },
	}
}

// The tokens that a Counter can cancel.
const (
	tokenProtect = "protect"
	tokenAway    = "step_away"
	tokenToward  = "step_toward"
	tokenHelp    = "help"
)

// declaredTokens lists what the character has spent tokens on this round.
func (c *character) declaredTokens() []sheets.Option {
	var keys []string
	if c.round.protect > 0 {
		keys = append(keys, tokenProtect)
	}
	// If every step went one way, moved is as large as steps.
	if c.round.steps > 0 && c.round.moved > -c.round.steps && c.distance > 0 {
		keys = append(keys, tokenAway)
	}
	if c.round.steps > 0 && c.round.moved < c.round.steps {
		keys = append(keys, tokenToward)
	}
	if c.round.helped > 0 {
		keys = append(keys, tokenHelp)
	}
	return sheets.Choices(keys...)
}

func (c *character) outpaces(target *character) error {
	switch {
	case target.initiative().N >= c.initiative().N:
		return fmt.Errorf("%s is not slower than %s", target.who(), c.Who("the character"))
	case len(target.declaredTokens()) == 0:
		return fmt.Errorf("%s has declared no Protect, Move or Help", target.who())
	}
	return nil
}

func (c *character) cancelToken(p *sheets.Play, target *character, arg sheets.Spec) (err error) {
	token := arg.Options[0].Key
	if len(arg.Options) > 1 {
		token, err = p.Choose(target.who()+" has declared more than one.", arg, token)
		if err != nil {
			return err
		}
	}
	c.round.spent++
	c.round.countered = true
	switch token {
	case tokenProtect:
		target.round.protect = 0
		p.Say("%s loses the Protect, and is back at initiative %d and AC %d.", target.who(), target.initiative().N, target.armorClass())
	case tokenHelp:
		target.withdrawHelp(p)
	case tokenAway:
		target.takeBackStep(p, 1)
	case tokenToward:
		target.takeBackStep(p, -1)
	}
	p.Report("token", sheets.TextValue(token))
	c.sayTokens(p)
	return nil
}
