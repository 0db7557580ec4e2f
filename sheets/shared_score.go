package sheets

import (
	"fmt"
	"slices"
)

// A Score is one of a character's attributes.
type Score struct {
	Key, Label, Short string
	Base              *Maybe[int]
}

// Filled says that the score must be filled in first, if it is blank.
func (s Score) Filled() error {
	if !s.Base.Known {
		return fmt.Errorf("fill in %s first", s.Label)
	}
	return nil
}

// Scores are a character's attributes, in the order in which they are rolled.
type Scores []Score

// Fields binds the scores.
func (scores Scores) Fields() []Field {
	fields := make([]Field, len(scores))
	for i, score := range scores {
		fields[i] = Whole(score.Key, score.Label).Abbreviated(score.Short).AtLeast(0).At(score.Base)
	}
	return fields
}

// Choice describes picking one of the scores.
func (scores Scores) Choice(key, label string) Spec {
	options := make([]Option, len(scores))
	for i, score := range scores {
		options[i] = Option{Key: score.Key, Label: score.Label}
	}
	return Choice(key, label, options...)
}

// Arg is the argument that picks a score.
func (scores Scores) Arg() Spec { return scores.Choice("attr", "Attribute") }

// Get returns the score that a Choice has picked. For a blank choice it is blank.
func (scores Scores) Get(key string) Score {
	if i := slices.IndexFunc(scores, func(score Score) bool { return score.Key == key }); i >= 0 {
		return scores[i]
	}
	return Score{Label: "an attribute", Base: &Maybe[int]{}}
}

// Roll rolls the notation for each score in turn, and reports them.
func (scores Scores) Roll(p *Play, notation string) error {
	for _, score := range scores {
		rolled, err := p.Roll(notation, score.Label)
		if err != nil {
			return err
		}
		*score.Base = Some(rolled.Total)
		p.Say("%s is %d (%s).", score.Label, rolled.Total, rolled.Text)
		p.Report(score.Key, WholeValue(rolled.Total))
	}
	return nil
}

// ScoreModifiers derives KEY_mod from each score.
func (b *Base) ScoreModifiers(scores Scores, rule func(score int) int) []Cell {
	return each(scores, func(score Score) Cell { return b.ScoreModifier(score, rule) })
}

// ScoreModifier is what a rule makes of a score as it stands. A blank score gives a blank, which counts as 0.
func (b *Base) ScoreModifier(score Score, rule func(score int) int) Cell {
	spec := Whole(score.Key+"_mod", score.Label+" modifier").WithSign()
	if !score.Base.Known {
		return spec.Unknown("Fill in " + score.Label + " first.")
	}
	now := b.Modified(score.Key, score.Base.N)
	return b.Worked(spec, float64(rule(now)), Phrasef("%s for a score of %d", Signed(rule(now)), now))
}

// AnyBlank is a Form.While for as long as one of the keys is blank.
func AnyBlank(keys ...string) func(*Document) bool {
	return func(doc *Document) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return doc.Values().Get(key).Value.Blank })
	}
}
