package sheets

import "muster/sheets/internal/modifier"

// Has reports whether an argument was given or has a default.
//
// Deprecated: a misspelt key reads as zero. Use Args.Read.
func (a Args) Has(key string) bool { return a.any(key).given }

// Int returns a whole number.
//
// Deprecated: use Args.Read.
func (a Args) Int(key string) int { return a.any(key).Int() }

// Decimal returns a number.
//
// Deprecated: use Args.Read.
func (a Args) Decimal(key string) float64 { return a.any(key).Number }

// Flag returns a flag.
//
// Deprecated: use Args.Read.
func (a Args) Flag(key string) bool { return a.any(key).Flag }

// Text returns text, dice notation or the key of a choice.
//
// Deprecated: use Args.Read.
func (a Args) Text(key string) string { return a.any(key).Text }

// Row returns the index of the row that an argument picks. If it picked one of
// its Options that has no row, Text returns that instead.
//
// Deprecated: use Args.Read.
func (a Args) Row(key string) int { return a.any(key).Int() }

// Copied is the edit that gives a field an argument's value, or leaves it blank.
//
// Deprecated: use Args.Read.
func (a Args) Copied(arg, key string) Edit { return Edit{Key: key, Text: a.any(arg).String()} }

func (a Args) any(key string) parsedArg {
	arg, _ := a.lookup(key)
	return arg
}

// Worked is a derived number: what a formula gives, plus parts.
//
// Deprecated: it words its working at once. Use Base.Worked or Spec.WorkedFrom.
func (s Spec) Worked(result float64, formula string, parts ...Part) Cell {
	return s.WorkedFrom(result, Phrasef("%s", formula), parts...).Worded()
}

// Sum is a derived number that is only its parts.
//
// Deprecated: use Base.Sum.
func (s Spec) Sum(first Part, rest ...Part) Cell {
	return s.Worked(float64(first.Amount), first.String(), rest...)
}

// On returns the effects on any of the keys, as parts of a sum.
//
// Deprecated: it misses every other modifier. Use Base.On.
func (effects Effects) On(keys ...string) []Part { return (&Base{Effects: effects}).On(keys...) }

// Modified is a stored number with the effects on it.
//
// Deprecated: use Base.Modified.
func (effects Effects) Modified(key string, stored int) int { return stored + Total(effects.On(key)) }

// ModifiedInRow is Modified for a row's column.
//
// Deprecated: use Base.ModifiedInRow.
func (effects Effects) ModifiedInRow(row Row, column string, stored int) int {
	return stored + Total(effects.OnRow(row, column))
}

// OnRow returns the effects on one row's column.
//
// Deprecated: use Base.OnRow.
func (effects Effects) OnRow(row Row, column string) []Part {
	return (&Base{Effects: effects}).OnRow(row, column)
}

// Within returns the effects on one row of a list, keyed by their column alone, as a Pool takes them.
//
// Deprecated: use Base.PoolInRow.
func (effects Effects) Within(row Row, list string) Effects {
	found := make(Effects, len(effects)) // each keeps its place, by which it is ended
	for _, m := range within(effects.modifiers(), row, list) {
		i := m.Source.Effect - 1
		found[i] = effects[i]
		found[i].Key, found[i].RowID = m.Key, ""
	}
	return found
}

// Pass runs the effects down, and says which have ended.
//
// Deprecated: use Base.PassTurn. The rest of time is passed by the sheet's own actions.
func (effects *Effects) Pass(p *Play, rounds, minutes int) {
	span := modifier.Span{Rounds: rounds, Seconds: 60 * minutes}
	effects.endIf(p, func(effect *Effect) bool { return effect.timer().runDown(span) })
}

// Tick is PassClock for whole minutes, in words.
//
// Deprecated: use PassClock.
func (d *Document) Tick(minutes int, request Request) (*Document, Outcome, error) {
	played, err := d.PassClock(60*minutes, minutes, request)
	return played.After, played.Account.Outcome(), err
}

// Modifiers derives KEY_mod from each score, with its effects.
//
// Deprecated: use Base.ScoreModifiers.
func (scores Scores) Modifiers(effects Effects, rule func(score int) int) []Cell {
	return each(scores, func(score Score) Cell { return score.Modifier(effects, rule) })
}

// Modifier is what a rule makes of the score.
//
// Deprecated: use Base.ScoreModifier.
func (s Score) Modifier(effects Effects, rule func(score int) int) Cell {
	return (&Base{Effects: effects}).ScoreModifier(s, rule).Worded()
}

// Total is the weight of the whole row, with any effects on it.
//
// Deprecated: use Base.WeightOf.
func (g *Gear) Total(effects Effects, weight Spec) float64 {
	return (&Base{Effects: effects}).rowWeight(g, weight)
}

// GearWeight is the weight of all the gear, in pounds.
//
// Deprecated: use Base.WeightOf.
func GearWeight(gear []Gear, effects Effects) float64 {
	return (&Base{Effects: effects}).WeightOf(gear, WeightSpec)
}

// Following returns what build makes of a House's content, made again only when that changes.
//
// Deprecated: the content may change in the middle of an action. Use FromHouse with Base.House.
func Following[T any](house *House, build func(*HouseContent) T) func() T {
	from := FromHouse(build)
	return func() T { return from(house.Content()) }
}
