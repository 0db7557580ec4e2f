package sheets

import (
	"math"
	"strconv"
	"strings"
)

// A Kind is the type of a value.
type Kind int

// The kinds of value.
const (
	KindText Kind = iota
	KindLongText
	KindWhole
	KindDecimal
	KindFlag
	KindChoice
	KindWords
	KindDice
	KindRow       // an argument that picks a row, by number or name
	KindNumberKey // an argument that picks a number on the sheet, by key
	KindNumbers   // a list of them, in a result
)

// IsNumber reports whether values of this kind are in Value.Number.
func (k Kind) IsNumber() bool { return k == KindWhole || k == KindDecimal }

func (k Kind) String() string {
	return [...]string{
		KindText:      "text",
		KindLongText:  "text",
		KindWhole:     "whole number",
		KindDecimal:   "number",
		KindFlag:      "true or false",
		KindChoice:    "choice",
		KindWords:     "list of words",
		KindDice:      "dice",
		KindRow:       "row",
		KindNumberKey: "key",
		KindNumbers:   "list of numbers",
	}[k]
}

// A Maybe is a number that can be left blank, which differs from 0.
type Maybe[T int | float64] struct {
	N     T // 0 when blank
	Known bool
}

// Some returns a number that is filled in.
func Some[T int | float64](n T) Maybe[T] { return Maybe[T]{n, true} }

// A Value is the content of a field, an argument or a result.
type Value struct {
	Kind   Kind
	Blank  bool // not filled in, or not known
	Number float64
	Flag   bool
	Text   string
	Words  []string
}

// WholeValue returns n as a Value.
func WholeValue(n int) Value { return Value{Kind: KindWhole, Number: float64(n)} }

// DecimalValue returns n as a Value, without the noise that adding decimals leaves.
func DecimalValue(n float64) Value {
	return Value{Kind: KindDecimal, Number: math.Round(n*1e6) / 1e6}
}

// FlagValue returns flag as a Value.
func FlagValue(flag bool) Value { return Value{Kind: KindFlag, Flag: flag} }

// NumbersValue returns a list of whole numbers as a Value.
func NumbersValue(numbers []int) Value {
	value := Value{Kind: KindNumbers}
	for _, n := range numbers {
		value.Words = append(value.Words, strconv.Itoa(n))
	}
	return value
}

// TextValue returns text as a Value.
func TextValue(text string) Value { return Value{Kind: KindText, Text: text} }

// Int returns a whole number, or 0 if it is blank.
func (v Value) Int() int { return int(v.Number) }

// Maybe returns a whole number that may be blank.
func (v Value) Maybe() Maybe[int] { return Maybe[int]{v.Int(), !v.Blank} }

// String writes the value as it would be typed.
func (v Value) String() string {
	switch {
	case v.Blank:
		return ""
	case v.Kind.IsNumber():
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	case v.Kind == KindFlag:
		return strconv.FormatBool(v.Flag)
	case v.Kind == KindWords || v.Kind == KindNumbers:
		return strings.Join(v.Words, ", ")
	}
	return v.Text
}

// MarshalJSON writes a blank number as null, and the rest as their JSON types.
func (v Value) MarshalJSON() ([]byte, error) { return v.node().MarshalJSON() }

// Signed writes a modifier with its sign: +5, −10 or 0.
func Signed(n int) string {
	switch {
	case n > 0:
		return "+" + strconv.Itoa(n)
	case n < 0:
		return "−" + strconv.Itoa(-n)
	}
	return "0"
}

// Count writes a number of things: "1 round", "3 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// A Tone says whether something is good or bad news. Views show it as a color.
type Tone string

// The tones.
const (
	Neutral Tone = ""
	Good    Tone = "good"
	Caution Tone = "caution"
	Bad     Tone = "bad"
)
