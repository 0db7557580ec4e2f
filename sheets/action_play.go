package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/sheets/internal/jsontree"
)

// A Play is an action under way: its arguments and dice, and what it has to tell.
type Play struct {
	Args
	Dice      *dice.Roller
	request   Request
	sentences []string
	news      []string
	outcome   Outcome
}

// An Outcome is what happened.
type Outcome struct {
	Title  string // a few words, which also label the undo step
	Text   string
	Tone   Tone
	Dice   []int
	Result Result
	// News is the text without what goes without saying at a table.
	News string
	// Blows are the actions that follow for whoever was hit.
	Blows []Call
}

// A Result is an outcome's facts, for programs.
type Result []Fact

// A Fact is one named part of a result.
type Fact struct {
	Key   string
	Value Value
}

// Get returns the fact with the given key, or the zero Value.
func (r Result) Get(key string) Value {
	if i := r.index(key); i >= 0 {
		return r[i].Value
	}
	return Value{}
}

func (r Result) index(key string) int {
	return slices.IndexFunc(r, func(fact Fact) bool { return fact.Key == key })
}

// MarshalJSON writes an object.
func (r Result) MarshalJSON() ([]byte, error) {
	object := jsontree.NewObject()
	for _, fact := range r {
		object.Append(fact.Key, fact.Value.node())
	}
	return object.MarshalJSON()
}

// Headline replaces the action's label as the outcome's title.
func (p *Play) Headline(tone Tone, format string, args ...any) {
	p.outcome.Tone, p.outcome.Title = tone, fmt.Sprintf(format, args...)
}

// Say adds a sentence to the outcome.
func (p *Play) Say(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); sentence != "" {
		p.sentences, p.news = append(p.sentences, sentence), append(p.news, sentence)
	}
}

// Routine adds a sentence that is no news, such as that a turn has ended.
func (p *Play) Routine(format string, args ...any) {
	p.sentences = append(p.sentences, fmt.Sprintf(format, args...))
}

// Inflict records a hit, as the arguments of its target's "damage" action.
func (p *Play) Inflict(amount int, details Given) {
	if amount > 0 {
		p.Follow(Call{Action: "damage", Args: details.With(Given{AmountArg.Key: strconv.Itoa(amount)})})
	}
}

// Follow records any other action that a hit brings on its target. No argument may have a space in it.
func (p *Play) Follow(call Call) { p.outcome.Blows = append(p.outcome.Blows, call) }

// Report sets a fact of the result.
func (p *Play) Report(key string, value Value) {
	if i := p.outcome.Result.index(key); i >= 0 {
		p.outcome.Result[i].Value = value
		return
	}
	p.outcome.Result = append(p.outcome.Result, Fact{key, value})
}

// Roll rolls dice notation.
func (p *Play) Roll(notation, purpose string) (dice.Result, error) {
	expr, err := dice.Parse(notation)
	if err != nil {
		return dice.Result{}, err
	}
	return p.Dice.Roll(expr, purpose)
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
	case p.Has(arg.Key):
		return p.Text(arg.Key), nil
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

func (p *Play) finish() Outcome {
	p.outcome.Text, p.outcome.News = strings.Join(p.sentences, " "), strings.Join(p.news, " ")
	p.outcome.Dice = p.Dice.Rolled()
	return p.outcome
}
