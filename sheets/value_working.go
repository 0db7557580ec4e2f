package sheets

import (
	"fmt"
	"strconv"
	"strings"
)

// A Phrase is text that is put into words only if it is shown. Its arguments must not change afterwards.
type Phrase struct {
	format string
	args   []any
}

// Phrasef returns the phrase that fmt.Sprintf would word.
func Phrasef(format string, args ...any) Phrase {
	if false {
		_ = fmt.Sprintf(format, args...) // so that go vet checks the callers' formats
	}
	return Phrase{format, args}
}

func (p Phrase) String() string { return fmt.Sprintf(p.format, p.args...) }

// A working is what a derived number's Working is worded from, once the cell is asked for.
// A rule that only reads the number does not pay for the words.
type working struct {
	formula Phrase
	parts   []Part
	floored bool
}

// Worked is a derived number: what a formula gives, plus parts, plus the modifiers to it.
// The formula is written out with its numbers in it. Parts that add nothing are left out.
func (b *Base) Worked(spec Spec, result float64, formula Phrase, parts ...Part) Cell {
	return spec.worked(result, formula, parts, b.On(spec.Key))
}

// Sum is a derived number that is only its parts and the modifiers to it: "Melee +5 = BAB +3, Str +2".
func (b *Base) Sum(spec Spec, first Part, rest ...Part) Cell {
	return b.Worked(spec, float64(first.Amount), Phrasef("%s", first), rest...)
}

// WorkedFrom is Base.Worked with no modifiers but those among the parts, for a number that is in a
// row, or that takes another's. Its Working is filled in by Values.Get, or by Worded.
func (s Spec) WorkedFrom(result float64, formula Phrase, parts ...Part) Cell {
	return s.worked(result, formula, parts, nil)
}

func (s *Spec) worked(result float64, formula Phrase, own, modifiers []Part) Cell {
	parts := make([]Part, 0, len(own)+len(modifiers))
	for _, group := range [][]Part{own, modifiers} {
		for _, part := range group {
			if part.Amount != 0 || part.End != nil {
				parts = append(parts, part)
			}
		}
	}
	total := result + float64(Total(parts))
	floored := s.Min.Known && total < float64(s.Min.N)
	if floored {
		total = float64(s.Min.N)
	}
	value := Value{Kind: s.Kind, Number: DecimalValue(total).Number}
	return Cell{Spec: *s, Value: value, Derived: true, Parts: parts, working: &working{formula, parts, floored}}
}

// Worded returns the cell with its Working filled in.
func (c Cell) Worded() Cell {
	c.word()
	return c
}

func (c *Cell) word() {
	if c.working == nil {
		return
	}
	var text strings.Builder
	text.WriteString(c.ShortLabel() + " " + c.Display() + " = ")
	text.WriteString(c.working.formula.String())
	for _, part := range c.working.parts {
		text.WriteString(", " + part.String())
	}
	if c.working.floored {
		text.WriteString(", but at least " + strconv.Itoa(c.Min.N))
	}
	c.Working, c.working = text.String(), nil
}
