package sheets

import (
	"errors"
	"strconv"

	"muster/rules/dice"
)

// A Play is an action under way: its arguments and dice, and what it has to tell.
// What it is told is worded later, if at all, so a format's arguments must not change afterwards.
type Play struct {
	Args
	Dice    *dice.Roller
	request Request
	account Account
	quiet   bool // nobody will ask for the words
}

// Headline replaces the action's label as the outcome's title.
func (p *Play) Headline(tone Tone, format string, args ...any) {
	p.account.Tone = tone
	if !p.quiet {
		p.account.headline = new(Phrasef(format, args...))
	}
}

// Say adds a sentence to the outcome.
func (p *Play) Say(format string, args ...any) {
	if !p.quiet {
		p.account.sentences = append(p.account.sentences, sentence{Phrase: Phrasef(format, args...)})
	}
}

// Routine adds a sentence that is no news, such as that a turn has ended.
func (p *Play) Routine(format string, args ...any) {
	if !p.quiet {
		p.account.sentences = append(p.account.sentences, sentence{Phrase: Phrasef(format, args...), routine: true})
	}
}

// Inflict records a hit, as the arguments of its target's "damage" action.
func (p *Play) Inflict(amount int, details Given) { p.InflictOn(0, amount, details) }

// InflictOn is Inflict for the target at an index among several.
func (p *Play) InflictOn(target, amount int, details Given) {
	if amount > 0 {
		p.FollowOn(target, Call{Action: "damage", Args: details.With(Given{AmountArg.Key: strconv.Itoa(amount)})})
	}
}

// Follow records any other action that a hit brings on its target.
func (p *Play) Follow(call Call) { p.FollowOn(0, call) }

// FollowOn is Follow for the target at an index among several.
func (p *Play) FollowOn(target int, call Call) {
	p.account.Hits = append(p.account.Hits, Hit{Target: target, Call: call})
}

// Affect records an action that follows for the sheet with an id. A session does it if that sheet is seated, and allows it.
func (p *Play) Affect(sheetID string, call Call) {
	p.account.SideEffects = append(p.account.SideEffects, SideEffect{SheetID: sheetID, Call: call})
}

// Mark says how a target fared. A later mark for the same target takes the place of an earlier one.
func (p *Play) Mark(mark Mark) { p.account.Marks = append(p.account.Marks, mark) }

// Report sets a fact of the result.
func (p *Play) Report(key string, value Value) {
	if i := p.account.Result.index(key); i >= 0 {
		p.account.Result[i].Value = value
		return
	}
	p.account.Result = append(p.account.Result, Fact{key, value})
}

// Roll rolls dice notation.
func (p *Play) Roll(notation, purpose string) (dice.Result, error) {
	expr, err := dice.Parse(notation)
	if err != nil {
		return dice.Result{}, err
	}
	return p.Dice.Roll(expr, purpose)
}

// IsOutOfDice reports whether an error is that the dice typed have run out, with nobody to ask for more.
func (p *Play) IsOutOfDice(err error) bool {
	_, missing := errors.AsType[*dice.MissingError](err)
	return missing && !p.request.Interactive
}

// Verdict makes the headline "Tracking: passes" or "Tracking: fails", reports
// "passed", and returns the verb.
func (p *Play) Verdict(name string, passed bool) string {
	tone, verb := Good, "passes"
	if !passed {
		tone, verb = Bad, "fails"
	}
	p.Headline(tone, "%s: %s", Capitalize(name), verb)
	p.Report("passed", FlagValue(passed))
	return verb
}

// Choose returns the choice given as the argument. Without one it asks, or
// takes the fallback if there is nobody to ask.
func (p *Play) Choose(prompt string, arg Spec, fallback string) (string, error) {
	switch {
	case p.has(arg):
		return p.value(arg).Text, nil
	case p.request.Interactive:
		return "", &Question{Prompt: prompt, Ask: []Spec{arg.Needed().Or(fallback)}}
	}
	return fallback, nil
}

// Confirm asks whether to go on, if there is somebody to ask.
func (p *Play) Confirm(prompt string) error {
	if p.request.Interactive && !p.request.Confirmed {
		return &Question{Prompt: prompt}
	}
	return nil
}
