package be67

import (
	"cmp"
	"fmt"

	"muster/sheets"
)

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	target := other.(*character)
	token := sheets.Choice("token", "Token to cancel", target.declaredTokens()...)
	return []sheets.Action{
		c.attackAction().Assuming("ac", target.armorClass().Value),
		{
			Key: "counter", Label: "Counter", Help: counterHelp, Args: []sheets.Spec{token},
			Allowed: func(args sheets.Args) error { return cmp.Or(c.canCounter(args), c.outpaces(target)) },
			Run:     func(p *sheets.Play) error { return c.cancelToken(p, target, token) },
		},
	}
}

// The tokens that a Counter can cancel.
const (
	tokenProtect = "protect"
	tokenAway    = "step_away"
	tokenToward  = "step_toward"
	tokenHelp    = "help"
)

// declaredTokens lists what the character has spent tokens on this round. The
// sheet does not keep which way a step went, so both may be offered.
func (c *character) declaredTokens() []sheets.Option {
	var keys []string
	if c.round.protect > 0 {
		keys = append(keys, tokenProtect)
	}
	if c.round.steps > 0 && c.distance > 0 {
		keys = append(keys, tokenAway)
	}
	if c.round.steps > 0 {
		keys = append(keys, tokenToward)
	}
	if c.round.helped > 0 {
		keys = append(keys, tokenHelp)
	}
	return sheets.Choices(keys...)
}

func (c *character) outpaces(target *character) error {
	switch {
	case target.initiative().Int() >= c.initiative().Int():
		return fmt.Errorf("%s is not slower than %s", target.who(), c.Who("the character"))
	case len(target.declaredTokens()) == 0:
		return fmt.Errorf("%s has declared no Protect, Move or Help", target.who())
	}
	return nil
}

func (c *character) cancelToken(p *sheets.Play, target *character, arg sheets.Spec) (err error) {
	token := arg.Options[0].Key
	if len(arg.Options) > 1 {
		if token, err = p.Choose(target.who()+" has declared more than one.", arg, token); err != nil {
			return err
		}
	}
	c.round.spent, c.round.countered = c.round.spent+1, true
	switch token {
	case tokenProtect:
		target.round.protect = 0
		p.Say("%s loses the Protect, and is back at initiative %d and AC %d.", target.who(), target.initiative().Int(), target.armorClass().Int())
	case tokenHelp:
		target.round.helped--
		p.Say("%s loses a token of Help, so that die is a step lower.", target.who())
	default:
		step := map[string]int{tokenAway: 1, tokenToward: -1}[token]
		target.round.steps, target.distance = target.round.steps-1, target.distance-step
		p.Say("%s loses a step, and the distance is %s.", target.who(), sheets.Count(target.distance, "step"))
	}
	p.Report("token", sheets.TextValue(token))
	c.sayTokens(p)
	return nil
}
