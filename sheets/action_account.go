package sheets

import (
	"slices"
	"strings"

	"muster/sheets/internal/jsontree"
)

// An Account is what an action did. None of it is put into words until those are asked for.
type Account struct {
	Tone   Tone
	Dice   []int
	Result Result
	// Hits are the actions that follow for those who were hit.
	Hits []Hit
	// Marks say how each target fared, and Cues what the rules now call for.
	Marks []Mark
	Cues  []Cue
	// SideEffects are what follows at once for those who are not its targets.
	SideEffects []SideEffect

	label     string // the action's, which is the title unless there is a headline
	headline  *Phrase
	sentences []sentence
}

type sentence struct {
	Phrase
	routine bool // it goes without saying at a table
}

// A Hit is an action that follows for one of an action's targets.
type Hit struct {
	Target int // its place among them
	Call
}

// A SideEffect is an action that follows for a third party, such as one whose helper has been stopped.
type SideEffect struct {
	SheetID string
	Call
}

// A Mark is how one of an action's targets fared, for a line in the table of its outcome.
type Mark struct {
	Target int // its place among them
	// Roll is the total that decided it, and Verdict a word or two: "saved", "2 hits".
	Roll    Maybe[int]
	Verdict string
	// Spared is set if it went the target's way.
	Spared bool
}

// Title is a few words, which also label the undo step.
func (a Account) Title() string {
	if a.headline == nil {
		return a.label
	}
	return a.headline.String()
}

// Text is all that there is to tell.
func (a Account) Text() string { return a.join(func(sentence) bool { return true }) }

// News is Text without what goes without saying at a table.
func (a Account) News() string { return a.join(func(s sentence) bool { return !s.routine }) }

func (a Account) join(wanted func(sentence) bool) string {
	var texts []string
	for _, s := range a.sentences {
		if !wanted(s) {
			continue
		}
		if text := s.String(); text != "" || s.routine {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}

// Outcome puts the whole account into words.
func (a Account) Outcome() Outcome {
	outcome := Outcome{Title: a.Title(), Text: a.Text(), News: a.News(), Tone: a.Tone, Dice: a.Dice, Result: a.Result}
	for _, hit := range a.Hits {
		outcome.Blows = append(outcome.Blows, hit.Call)
	}
	return outcome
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
