package sheets

import (
	"slices"
	"strconv"
	"strings"
)

const (
	effectsKey = "effects"
	// MinutesPerDay is how much time a new day passes.
	MinutesPerDay = 1440
)

// An Effect is a named, timed modifier to a number on the sheet.
type Effect struct {
	Record
	Name string
	// Key is the number that it changes. For one in a row, Key is the list and
	// column ("skills.target") and RowID is the row's id.
	Key, RowID string
	Amount     int
	// Rounds and Minutes are the time left. With neither it lasts until ended.
	Rounds, Minutes Maybe[int]
	// Source names the rule that made it, and Until says in words when that rule ends it.
	Source, Until string
}

// Title implements Row.
func (e *Effect) Title() string { return e.Name }

// Fields implements Row.
func (e *Effect) Fields() []Field {
	return []Field{
		Text("name", "Name").At(&e.Name),
		Text("key", "Changes").At(&e.Key),
		Text("row", "In row").At(&e.RowID),
		Whole("amount", "Amount").At(&e.Amount),
		Whole("rounds", "Rounds left").AtLeast(1).At(&e.Rounds),
		Whole("minutes", "Minutes left").AtLeast(1).At(&e.Minutes),
		Text("source", "Made by rule").At(&e.Source),
		Text("until", "Lasts until").At(&e.Until),
	}
}

// lasts says how long the effect has left.
func (e *Effect) lasts() string {
	switch {
	case e.Rounds.Known:
		return Count(e.Rounds.N, "round") + " left"
	case e.Minutes.Known && e.Minutes.N >= 2*MinutesPerDay:
		return Count(e.Minutes.N/MinutesPerDay, "day") + " left"
	case e.Minutes.Known:
		return Count(e.Minutes.N, "minute") + " left"
	case e.Until != "":
		return "until " + e.Until
	}
	return "until ended"
}

// Effects are a sheet's active effects.
type Effects []Effect

// On returns the effects on any of the keys, as parts of a sum.
func (effects Effects) On(keys ...string) []Part { return effects.matching("", keys...) }

// Modified is a stored number with the effects on it.
func (effects Effects) Modified(key string, stored int) int { return stored + Total(effects.On(key)) }

// ModifiedInRow is Modified for a row's column, given as "skills.target".
func (effects Effects) ModifiedInRow(row Row, column string, stored int) int {
	return stored + Total(effects.OnRow(row, column))
}

// OnRow returns the effects on one row's column, given as "skills.target".
func (effects Effects) OnRow(row Row, column string) []Part {
	if row.record().ID == "" {
		return nil // it is not stored yet
	}
	return effects.matching(row.record().ID, column)
}

// Within returns the effects on one row of a list, keyed by their column alone, as a Pool takes them.
func (effects Effects) Within(row Row, list string) Effects {
	within := make(Effects, len(effects)) // each keeps its place, by which it is ended
	for i, effect := range effects {
		if effect.RowID != "" && effect.RowID == row.record().ID {
			within[i] = effect
			within[i].Key, within[i].RowID = strings.TrimPrefix(effect.Key, list+"."), ""
		}
	}
	return within
}

func (effects Effects) matching(rowID string, keys ...string) []Part {
	var parts []Part
	for i, effect := range effects {
		if effect.RowID == rowID && slices.Contains(keys, effect.Key) {
			parts = append(parts, effects.part(i))
		}
	}
	return parts
}

func (effects Effects) part(index int) Part {
	effect := effects[index]
	return Part{
		Label: effect.Name, Amount: effect.Amount, Note: effect.lasts(),
		End: &Call{Action: "remove_effect", Args: Given{"name": strconv.Itoa(index + 1)}},
	}
}

// From returns the effect that a rule made, or nil.
func (effects Effects) From(source string) *Effect {
	for i := range effects {
		if effects[i].Source == source {
			return &effects[i]
		}
	}
	return nil
}

// Start adds an effect. One that is already running starts over, and never stacks.
func (effects *Effects) Start(effect Effect) {
	for i, old := range *effects {
		sameRule := effect.Source != "" && old.Source == effect.Source
		if sameRule || SameName(old.Name, effect.Name) && old.Key == effect.Key && old.RowID == effect.RowID {
			effect.Record = old.Record
			(*effects)[i] = effect
			return
		}
	}
	*effects = append(*effects, effect)
}

// End removes the effects that the given rules made, and says so.
func (effects *Effects) End(p *Play, sources ...string) {
	effects.endIf(p, func(effect *Effect) bool { return slices.Contains(sources, effect.Source) })
}

// Pass runs the effects down, and says which have ended.
func (effects *Effects) Pass(p *Play, rounds, minutes int) {
	runDown := func(left *Maybe[int], by int) bool {
		if left.Known {
			left.N -= by
		}
		return left.Known && left.N <= 0
	}
	effects.endIf(p, func(effect *Effect) bool {
		return runDown(&effect.Rounds, rounds) || runDown(&effect.Minutes, minutes)
	})
}

func (effects *Effects) endIf(p *Play, over func(*Effect) bool) {
	var kept Effects
	for _, effect := range *effects {
		if over(&effect) {
			p.Say("%s (%s) ends.", effect.Name, Signed(effect.Amount))
		} else {
			kept = append(kept, effect)
		}
	}
	*effects = kept
}

// An ActiveEffect is an effect as it is shown.
type ActiveEffect struct {
	Part
	Target string // the label of the number that it changes
}

func (e ActiveEffect) String() string {
	return e.Label + ": " + e.Target + " " + Signed(e.Amount) + ", " + e.Note
}

// Brief is the effect for a tight place: "Phobia −10 (60 minutes)".
func (e ActiveEffect) Brief() string {
	if strings.HasPrefix(e.Note, "until") {
		return e.Part.String()
	}
	return e.Part.String() + " (" + strings.TrimSuffix(e.Note, " left") + ")"
}

// Effects lists the sheet's effects.
func (d *Document) Effects() []ActiveEffect {
	effects := d.base().Effects
	active := make([]ActiveEffect, len(effects))
	for i, effect := range effects {
		active[i] = ActiveEffect{effects.part(i), "nothing"}
		if cell, found := d.effectTarget(effect); found {
			active[i].Target = d.FullLabel(cell)
		}
	}
	return active
}

// FullLabel is a cell's label, after its row's name if it is in one.
func (d *Document) FullLabel(cell Cell) string {
	if list, index, _, isRow := d.splitKey(cell.Key); isRow && index < list.Len() {
		return list.title(index) + " " + strings.ToLower(cell.Label)
	}
	return cell.Label
}

// effectKey is the present key of the number that an effect changes, or "" if
// its row is gone.
func (d *Document) effectKey(effect Effect) string {
	if effect.RowID == "" {
		return effect.Key
	}
	listName, column, _ := strings.Cut(effect.Key, ".")
	list, err := d.List(listName)
	if err != nil || list.indexOf(effect.RowID) < 0 {
		return ""
	}
	return list.cellKey(list.indexOf(effect.RowID), column)
}

func (d *Document) effectTarget(effect Effect) (Cell, bool) {
	cell, found := d.Values().Lookup(d.effectKey(effect))
	return cell, found && cell.Kind.IsNumber()
}

func (d *Document) dropEffectsOnLostRows(before *Document) {
	d.base().Effects = slices.DeleteFunc(d.base().Effects, func(effect Effect) bool {
		return d.effectKey(effect) == "" && before.effectKey(effect) != ""
	})
}
