package sheets

import (
	"maps"
	"slices"
	"strings"
)

// Args are an action's arguments, read and checked. One that was left out and
// has no default reads as zero.
type Args struct {
	values map[string]Value
}

// Has reports whether an argument was given or has a default.
func (a Args) Has(key string) bool {
	_, found := a.values[key]
	return found
}

// Int returns a whole number.
func (a Args) Int(key string) int { return a.values[key].Int() }

// Decimal returns a number.
func (a Args) Decimal(key string) float64 { return a.values[key].Number }

// Flag returns a flag.
func (a Args) Flag(key string) bool { return a.values[key].Flag }

// Text returns text, dice notation or the key of a choice.
func (a Args) Text(key string) string { return a.values[key].Text }

// Row returns the index of the row that an argument picks. If it picked one of
// its Options that has no row, Text returns that instead.
func (a Args) Row(key string) int { return a.Int(key) }

// parse reads the given arguments. The document is nil for a calculator.
func (a Action) parse(doc *Document, given Given) (Args, error) {
	texts := make(map[string]string, len(given))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		spec, err := a.Arg(key)
		if err != nil {
			return Args{}, err
		}
		texts[spec.Key] = strings.TrimSpace(given[key])
	}
	args := Args{make(map[string]Value, len(a.Args))}
	for _, spec := range a.Args {
		text := texts[spec.Key]
		if text == "" {
			text = spec.Default
		}
		if err := args.read(doc, spec, text); err != nil {
			return Args{}, err
		}
	}
	return args, nil
}

func (a Args) read(doc *Document, spec Spec, text string) error {
	if spec.Kind == KindRow {
		return a.readRow(doc, spec, text)
	}
	if text == "" {
		return nil
	}
	value, err := spec.Parse(text)
	a.values[spec.Key] = value
	return err
}

func (a Args) readRow(doc *Document, spec Spec, text string) error {
	list, err := doc.List(spec.List)
	if err != nil {
		return err
	}
	if text == "" && spec.Required && list.Len() <= 1 {
		text = "1"
	}
	if text == "" {
		return nil
	}
	index, err := list.pick(text)
	if option, offered := spec.Option(text); err != nil && offered {
		a.values[spec.Key] = TextValue(option.Key)
		return nil
	}
	a.values[spec.Key] = WholeValue(index)
	return err
}

func (a Action) missing(args Args) []Spec {
	var missing []Spec
	for _, spec := range a.Args {
		if spec.Required && !args.Has(spec.Key) {
			missing = append(missing, spec)
		}
	}
	return missing
}
