package rule

import (
	"fmt"
	"slices"

	"muster/sheets"
)

// An Arg is an argument's declaration, through which a rule reads it as a T. Its Spec goes in the
// action's Args, as it is or with a default, a label or options of that action's own.
type Arg[T any] struct {
	sheets.Spec
	convert func(sheets.Value) T
}

// Arguments are an action's: a sheets.Args, or a *sheets.Play.
type Arguments interface {
	Read(key string) (value sheets.Value, given bool)
	Declares(key string) bool
}

// Of returns the argument, or zero if it was left out and has no default.
func (a Arg[T]) Of(args Arguments) T {
	value, _ := args.Read(a.Key)
	return a.convert(value)
}

// IsGiven reports whether the argument was given, or has a default.
func (a Arg[T]) IsGiven(args Arguments) bool {
	_, given := args.Read(a.Key)
	return given
}

// IsDeclared reports whether the action has the argument at all, for a rule that serves several actions.
func (a Arg[T]) IsDeclared(args Arguments) bool { return args.Declares(a.Key) }

// Into is the edit that gives a field the argument's value, or leaves it blank.
func (a Arg[T]) Into(key string, args Arguments) sheets.Edit {
	value, _ := args.Read(a.Key)
	return sheets.Edit{Key: key, Text: value.String()}
}

// declare panics as the program starts if a spec is not of one of the kinds, so that no test of any game can pass.
func declare[T any](spec sheets.Spec, convert func(sheets.Value) T, kinds ...sheets.Kind) Arg[T] {
	if !slices.Contains(kinds, spec.Kind) {
		panic(fmt.Sprintf("the argument %s is a %s, which cannot be read as a %T", spec.Key, spec.Kind, *new(T)))
	}
	return Arg[T]{spec, convert}
}

// Int declares a whole number.
func Int(spec sheets.Spec) Arg[int] { return declare(spec, sheets.Value.Int, sheets.KindWhole) }

// Decimal declares a number that may have a fraction.
func Decimal(spec sheets.Spec) Arg[float64] {
	return declare(spec, func(v sheets.Value) float64 { return v.Number }, sheets.KindDecimal)
}

// Flag declares something that is true or false.
func Flag(spec sheets.Spec) Arg[bool] {
	return declare(spec, func(v sheets.Value) bool { return v.Flag }, sheets.KindFlag)
}

// Text declares text, or dice notation.
func Text(spec sheets.Spec) Arg[string] {
	return declare(spec, func(v sheets.Value) string { return v.Text }, sheets.KindText, sheets.KindLongText, sheets.KindDice)
}

// Choice declares one of a fixed set of options, whose keys are of a game's own type.
func Choice[T ~string](spec sheets.Spec) Arg[T] {
	return declare(spec, func(v sheets.Value) T { return T(v.Text) }, sheets.KindChoice)
}

// Row declares a row of a list, which is read as its index.
func Row(spec sheets.Spec) Arg[int] { return declare(spec, sheets.Value.Int, sheets.KindRow) }

// Unlisted reads an argument that Row declares, when it has picked one of its Options that has no row.
// It is that option's key, or else "".
func Unlisted(row Arg[int], args Arguments) string {
	value, _ := args.Read(row.Key)
	return value.Text
}

// The arguments that games share.
var (
	Amount   = Int(sheets.AmountArg)
	Modifier = Int(sheets.ModifierArg)
	Weapon   = Row(sheets.WeaponArg)
)
