package sheets

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"muster/rules/dice"
)

const maxNumber = 1_000_000_000

// A Spec describes a field, a derived value or an argument: what it is called
// and what it accepts. Build one with Text, Whole and their like.
type Spec struct {
	Key, Label string
	Kind       Kind
	Short      string // an abbreviation, for tight places
	Unit       string
	Help       string
	// Options are all that a choice accepts. For text they are suggestions.
	Options  []Option
	Min, Max Maybe[int]
	List     string // the list that a KindRow picks from
	Default  string // what an argument is when it is left out
	Required bool   // an argument that cannot be left out
}

// An Option is something to pick.
type Option struct {
	Key, Label string
	Detail     string
	Tone       Tone
}

// Options makes options whose keys are their labels.
func Options(labels ...string) []Option {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i] = Option{Key: label, Label: label}
	}
	return options
}

// Text describes a line of text.
func Text(key, label string, suggestions ...Option) Spec {
	return Spec{Key: key, Label: label, Kind: KindText, Options: suggestions}
}

// LongText describes text of any length, which is kept exactly as typed.
func LongText(key, label string) Spec { return Spec{Key: key, Label: label, Kind: KindLongText} }

// Whole describes a whole number.
func Whole(key, label string) Spec { return Spec{Key: key, Label: label, Kind: KindWhole} }

// Decimal describes a number that may have a fraction.
func Decimal(key, label string) Spec { return Spec{Key: key, Label: label, Kind: KindDecimal} }

// Flag describes something that is true or false.
func Flag(key, label string) Spec { return Spec{Key: key, Label: label, Kind: KindFlag} }

// Choice describes one of a fixed set of options.
func Choice(key, label string, options ...Option) Spec {
	return Spec{Key: key, Label: label, Kind: KindChoice, Options: options}
}

// Words describes a comma-separated list.
func Words(key, label string, suggestions ...Option) Spec {
	return Spec{Key: key, Label: label, Kind: KindWords, Options: suggestions}
}

// Dice describes dice notation.
func Dice(key, label string) Spec { return Spec{Key: key, Label: label, Kind: KindDice} }

// RowOf describes an argument that picks a row of a list. It may be left out
// when the list has only one.
func RowOf(list, key, label string) Spec {
	return Spec{Key: key, Label: label, Kind: KindRow, List: list}
}

// Abbreviated gives the spec a short label.
func (s Spec) Abbreviated(short string) Spec { s.Short = short; return s }

// In gives the spec a unit.
func (s Spec) In(unit string) Spec { s.Unit = unit; return s }

// Explained gives the spec a sentence of help.
func (s Spec) Explained(help string) Spec { s.Help = help; return s }

// AtLeast refuses numbers below n.
func (s Spec) AtLeast(n int) Spec { s.Min = Some(n); return s }

// AtMost refuses numbers above n.
func (s Spec) AtMost(n int) Spec { s.Max = Some(n); return s }

// Or gives the text that stands in for a blank.
func (s Spec) Or(text string) Spec { s.Default = text; return s }

// Needed marks an argument that must be given.
func (s Spec) Needed() Spec { s.Required = true; return s }

// Heading is the label with its unit: "Weight (lb)".
func (s Spec) Heading() string {
	if s.Unit == "" {
		return s.Label
	}
	return s.Label + " (" + s.Unit + ")"
}

// Option finds an option by its key or label, in any letter case.
func (s Spec) Option(text string) (Option, bool) {
	for _, option := range s.Options {
		if sameName(option.Key, text) || sameName(option.Label, text) {
			return option, true
		}
	}
	return Option{}, false
}

// Parse reads a value as people type it. Its error is a *FieldError.
func (s Spec) Parse(text string) (Value, error) {
	if !utf8.ValidString(text) {
		return Value{}, s.refuse("must be valid UTF-8 text")
	}
	if s.Kind == KindText || s.Kind == KindLongText {
		return Value{Kind: s.Kind, Text: text}, nil
	}
	if text = strings.TrimSpace(text); text == "" {
		text = s.Default
	}
	if text == "" {
		return Value{Kind: s.Kind, Blank: s.Kind.IsNumber()}, nil
	}
	switch s.Kind {
	case KindWhole, KindDecimal:
		return s.parseNumber(text)
	case KindFlag:
		return s.parseFlag(text)
	case KindChoice:
		return s.parseChoice(text)
	case KindWords:
		return s.parseWords(text), nil
	case KindDice:
		if _, err := dice.Parse(text); err != nil {
			return Value{}, s.refuse("must be dice such as 2d10+5: %v", err)
		}
	default:
	}
	return Value{Kind: s.Kind, Text: text}, nil
}

var (
	plainNumber = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	// "1,500" is a thousand and a half in some countries, and 1.5 in others.
	ambiguousComma = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	groupedDigits  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)
	minusSigns     = strings.NewReplacer("−", "-", "–", "-")
)

func (s Spec) parseNumber(text string) (Value, error) {
	digits := minusSigns.Replace(text)
	if s.Unit != "" {
		digits = strings.TrimSpace(strings.TrimSuffix(digits, s.Unit))
	}
	if s.Kind == KindWhole && groupedDigits.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	if ambiguousComma.MatchString(digits) {
		return Value{}, s.refuse("could be read two ways as %s: use a point for decimals, and no comma for thousands", quote(text))
	}
	// A number out of range comes back as an infinity, which the limit refuses.
	n, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if !plainNumber.MatchString(digits) || s.Kind == KindWhole && n != math.Trunc(n) {
		return Value{}, s.refuse("must be a %s, not %s", s.Kind, quote(text))
	}
	if n == 0 {
		n = 0 // not −0
	}
	return Value{Kind: s.Kind, Number: n}, s.checkRange(n)
}

func (s Spec) checkRange(n float64) error {
	switch {
	case math.Abs(n) > maxNumber:
		return s.refuse("must be within ±1,000,000,000")
	case s.Min.Known && n < float64(s.Min.N):
		return s.refuse("must be %d or more, not %s", s.Min.N, DecimalValue(n))
	case s.Max.Known && n > float64(s.Max.N):
		return s.refuse("must be %d or less, not %s", s.Max.N, DecimalValue(n))
	}
	return nil
}

func (s Spec) parseFlag(text string) (Value, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return FlagValue(true), nil
	case "false", "no", "off", "0":
		return FlagValue(false), nil
	}
	return Value{}, s.refuse("must be true or false, not %s", quote(text))
}

func (s Spec) parseChoice(text string) (Value, error) {
	if option, found := s.Option(text); found {
		return Value{Kind: KindChoice, Text: option.Key}, nil
	}
	return Value{}, s.refuse("cannot be %s%s", quote(text), Suggest(text, s.OptionKeys()))
}

// OptionKeys lists the keys of the options.
func (s Spec) OptionKeys() []string {
	return keysOf(s.Options, func(option Option) string { return option.Key })
}

func (s Spec) parseWords(text string) Value {
	value := Value{Kind: KindWords}
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		if option, found := s.Option(word); found {
			word = option.Key
		}
		if word != "" {
			value.Words = append(value.Words, word)
		}
	}
	return value
}

func (s Spec) refuse(format string, args ...any) error {
	return &FieldError{Key: s.Key, Label: s.Label, Problem: fmt.Sprintf(format, args...)}
}

// sameName compares names as a person would: letter case, the space around
// them and the way accents are encoded do not matter.
func sameName(a, b string) bool {
	tidy := func(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }
	return strings.EqualFold(tidy(a), tidy(b))
}
