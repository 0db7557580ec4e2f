package be67

import (
	"cmp"
	"fmt"

	"muster/sheets"
)

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	target := other.(*character)
	attack := attackRule.For(c).Assuming(acArg.Key, sheets.WholeValue(target.armorClass()))
	return []sheets.Action{attack, c.counterAgainst(target)}
}

// counterAgainst is Counter when the other's sheet is at hand, so that the token really is cancelled.
func (c *character) counterAgainst(target *character) sheets.Action {
	token := sheets.Choice("token", "Token to cancel", target.declaredTokens()...)
	action := counterRule.For(c)
	action.Args = []sheets.Spec{token}
	action.Allowed = func(args sheets.Args) error { return cmp.Or(c.canCounter(args), c.outpaces(target)) }
	action.Run = func(p *sheets.Play) error { return c.cancelToken(p, target, token) }
	return action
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
		target.round.helped--
		p.Say("%s loses a token of Help, so that die is a step lower.", target.who())
	default:
		target.round.steps--
		if token == tokenAway {
			target.distance--
		} else {
			target.distance++
		}
		p.Say("%s loses a step, and the distance is %s.", target.who(), sheets.Count(target.distance, "step"))
	}
	p.Report("token", sheets.TextValue(token))
	c.sayTokens(p)
	return nil
}
