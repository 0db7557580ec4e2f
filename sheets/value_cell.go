package sheets

import (
	"math"
	"slices"
)

// A Cell is one value on a sheet, stored or derived, with its description.
type Cell struct {
	Spec
	Value     Value
	Derived   bool
	Suggested bool
	// Working shows how a derived value came about: "PT 32 = (ST 80 + MO 49) / 4".
	Working string
	// Parts are the modifiers in the value that can come and go.
	Parts []Part
	// Set lets the GM overrule a derived value. Only Document.Set calls it, on a copy.
	// The error is a fragment, such as "cannot be above 12", for the caller to put after the label.
	Set func(Value) error

	working *working // what Working is yet to be worded from
}

// A Part is a named amount in a sum.
type Part struct {
	Label  string
	Amount int
	Note   string // how long it lasts
	End    *Call  // the action that removes it, if any
}

func (p Part) String() string { return p.Label + " " + Signed(p.Amount) }

// Mod returns a part.
func Mod(label string, amount int) Part { return Part{Label: label, Amount: amount} }

// Total adds up parts.
func Total(parts []Part) int {
	total := 0
	for _, part := range parts {
		total += part.Amount
	}
	return total
}

// Unknown is a derived number that cannot be worked out yet, and why.
func (s Spec) Unknown(why string) Cell {
	return Cell{Spec: s, Value: Value{Kind: s.Kind, Blank: true}, Working: why}
}

// Says is a derived choice or line of text.
func (s Spec) Says(text, working string) Cell {
	return Cell{Spec: s, Value: Value{Kind: s.Kind, Text: text}, Working: working}
}

// ShortLabel is the abbreviation, or the label if there is none.
func (s Spec) ShortLabel() string {
	if s.Short != "" {
		return s.Short
	}
	return s.Label
}

// Int returns the cell's whole number, or 0 if it is blank.
func (c Cell) Int() int { return c.Value.Int() }

// Editable reports whether Document.Set accepts the cell's key.
func (c Cell) Editable() bool { return !c.Derived || c.Set != nil }

// ReadsAs reports whether two versions of a cell have the same value, description and mark. Their working may differ.
func (c *Cell) ReadsAs(other *Cell) bool {
	return c.Value.Kind == other.Value.Kind && c.Value.equal(other.Value) &&
		c.Derived == other.Derived && c.Suggested == other.Suggested && c.describesAs(&other.Spec)
}

func (s *Spec) describesAs(other *Spec) bool {
	sameWords := s.Label == other.Label && s.Short == other.Short && s.Unit == other.Unit && s.Help == other.Help
	sameForm := s.Kind == other.Kind && s.Signed == other.Signed && s.Sides == other.Sides && s.Min == other.Min && s.Max == other.Max
	return sameWords && sameForm && (isShared(s.Options, other.Options) || slices.Equal(s.Options, other.Options))
}

// Display writes the value for reading: a choice by its label, and a derived
// decimal to one place.
func (c Cell) Display() string {
	switch {
	case c.Value.Blank:
	case c.Kind == KindChoice:
		if option, found := c.Option(c.Value.Text); found {
			return option.Label
		}
	case c.Kind == KindFlag && c.Value.Flag:
		return "Yes"
	case c.Kind == KindFlag:
		return "No"
	case c.Signed && c.Value.Number >= 0:
		return "+" + c.Value.String()
	case c.Signed:
		return Signed(c.Value.Int())
	case c.Sides:
		return "d" + c.Value.String()
	case c.Kind == KindDecimal && c.Derived:
		return DecimalValue(math.Round(c.Value.Number*10) / 10).String()
	}
	return c.Value.String()
}
