package walk

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// Every choice comes from the chapter's seed, the vocabulary and values that are compared: never from the program's own lists.

var (
	badTexts = []string{"", "-3", "0", "nonsense", "2.5", "1d", "9999"}
	// someNames mean nothing, so that no catalog will come to have them.
	someNames     = []string{"Blorp", "Quux", "Zindle", "Old snerk", "Nguyễn", "Frob"}
	someDice      = []string{"1d6", "2d6+1", "1d10", "3d10", "d20", "4d6kh3", "1d4-2", "2d8"}
	someMinutes   = []int{1, 1, 2, 3, 5, 10, 30, 60, 240, 1500}
	someModifiers = []int{-30, -10, -4, -2, -1, 1, 2, 3, 5, 20}
)

func (w *walker) oneIn(n int) bool { return w.random.IntN(n) == 0 }

func (w *walker) between(least, most int) int { return least + w.random.IntN(most-least+1) }

func pick[T any](w *walker, items []T) T { return items[w.random.IntN(len(items))] }

// where returns the items for which the test holds.
func where[T any](items []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !holds(item) })
}

// number is mostly small, so that characters live long enough to do things.
func (w *walker) number(t term) int {
	n := w.between(0, pick(w, []int{2, 4, 8, 20, 20, 100}))
	switch {
	case t.Key == "minutes":
		n = pick(w, someMinutes)
	case t.Sides:
		n = pick(w, []int{4, 6, 8, 10, 12})
	case t.Min == nil && (t.Signed || t.Key == "modifier" || t.Key == "amount"):
		n = pick(w, someModifiers)
	}
	if t.Min != nil {
		n = max(n, *t.Min)
	}
	if t.Max != nil {
		n = min(n, *t.Max)
	}
	return n
}

// argText is something that a user might type for an argument or a field. The position may have no sheet.
func (w *walker) argText(at position, t term) string {
	hasSheet := at.sheet != nil
	switch {
	case t.Kind == kindRow && hasSheet && at.rows(t.List) > 0 && (len(t.Options) == 0 || w.oneIn(2)):
		return w.rowText(at, t.List)
	case t.Kind == kindKey && hasSheet:
		return pick(w, w.numbers(at)).Key
	case len(t.Options) > 0 && t.Kind == kindWords:
		return pick(w, t.Options) + ", " + pick(w, t.Options)
	case len(t.Options) > 0:
		return pick(w, t.Options)
	case t.Kind == kindDecimal && w.oneIn(2):
		return strconv.Itoa(w.number(t)) + ".5"
	case t.isNumber():
		return strconv.Itoa(w.number(t))
	case t.Kind == kindFlag:
		return strconv.FormatBool(w.oneIn(2))
	case t.UsesValues && hasSheet && w.oneIn(2):
		return "1d20+@" + pick(w, w.numbers(at)).Key
	case t.Kind == kindDice:
		return pick(w, someDice)
	}
	return pick(w, someNames)
}

// rowText picks a row by its number, or now and then by a name that no other row has.
func (w *walker) rowText(at position, list string) string {
	row := w.random.IntN(at.rows(list))
	if w.oneIn(6) && w.words.has(partsOf(sheetList, list), sheets.KeyName) {
		names := at.column(list, sheets.KeyName)
		if len(where(names, func(name string) bool { return sheets.SameName(name, names[row]) })) == 1 {
			return names[row]
		}
	}
	return strconv.Itoa(row + 1)
}

func (w *walker) numbers(at position) []term { return where(w.cells(at), term.isNumber) }

// actions lists what can be done toward the target if there is one, and otherwise what a sheet does alone.
func (w *walker) actions(at position) []string { return w.words.keys(groupAt(at)) }

func groupAt(at position) string {
	if at.target != nil {
		return dealing
	}
	return sheetAction
}

// anyArgs gives an action the arguments that it needs, and some of the rest.
func (w *walker) anyArgs(at position, group, action string) sheets.Given {
	args := sheets.Given{}
	for _, arg := range w.words[partsOf(group, action)] {
		if arg.Needed || w.oneIn(3) {
			args[arg.Key] = w.argText(at, arg)
		}
	}
	return args
}

func (w *walker) anyCall(at position, action string) sheets.Call {
	switch action {
	case actionAddEffect:
		return w.effectOn(pick(w, w.numbers(at)).Key)
	case sheets.ActionRemoveRow:
		list := pick(w, w.words[sheetList]).Key
		return sheets.Call{Action: action, Args: sheets.Given{"list": list, "row": strconv.Itoa(w.between(1, max(1, at.rows(list))))}}
	}
	return sheets.Call{Action: action, Args: w.anyArgs(at, groupAt(at), action)}
}

// effectOn adds an effect on a number, for rounds, minutes, days or good.
func (w *walker) effectOn(key string) sheets.Call {
	args := sheets.Given{"name": pick(w, someNames), "key": key, "amount": strconv.Itoa(pick(w, someModifiers))}
	units := pick(w, []string{"rounds", "rounds", "rounds", "minutes", "minutes", "days", "minutes days", "", ""})
	for unit := range strings.FieldsSeq(units) {
		args[unit] = strconv.Itoa(w.between(1, 4))
	}
	return sheets.Call{Action: actionAddEffect, Args: args}
}

// allowedCall looks for arguments that are neither avoided nor refused, and reports whether it found some.
func (w *walker) allowedCall(at position, action string) (call sheets.Call, allowed bool) {
	for range 5 {
		call = w.anyCall(at, action)
		if m := (move{at, call}); !w.corrected.avoids(m) && m.preview().Refusal == nil {
			return call, true
		}
	}
	return call, false
}

// nextCall picks one of the actions, preferring one that is allowed and has yet to succeed.
func (w *walker) nextCall(at position, actions []string) sheets.Call {
	untried := where(actions, func(action string) bool { return !w.succeeded[partsOf(groupAt(at), action)] })
	var call sheets.Call
	for try := range 4 {
		choices := actions
		if try == 0 && len(untried) > 0 {
			choices = untried
		}
		var allowed bool
		call, allowed = w.allowedCall(at, pick(w, choices))
		if allowed || w.oneIn(10) {
			break
		}
	}
	return w.sometimesSpoiled(call)
}

// sometimesSpoiled now and then makes a mistake in a call.
func (w *walker) sometimesSpoiled(call sheets.Call) sheets.Call {
	if !w.oneIn(14) {
		return call
	}
	keys := slices.Sorted(maps.Keys(call.Args))
	switch {
	case w.oneIn(8):
		call.Action += "x"
	case len(keys) == 0 || w.oneIn(8):
		call.Args = call.Args.With(sheets.Given{"amont": "1"})
	default:
		call.Args = call.Args.With(sheets.Given{pick(w, keys): pick(w, badTexts)})
	}
	return call
}

// editOf gives a cell a new value, which is now and then blank or bad.
func (w *walker) editOf(at position, cell term) sheets.Edit {
	switch {
	case w.oneIn(10):
		return sheets.Edit{Key: cell.Key, Text: pick(w, badTexts)}
	case cell.Kind == kindWhole && !cell.Sides && w.oneIn(2):
		return sheets.SetTo(cell.Key, at.number(cell.Key)+w.between(-3, 3))
	}
	return sheets.Edit{Key: cell.Key, Text: w.argText(at, cell)}
}

// anyEdits changes a field, a derived value that can be set, or a new row.
func (w *walker) anyEdits(at position) []sheets.Edit {
	cells := w.cells(at)
	settable := where(cells, func(cell term) bool { return cell.Derived && !cell.Fixed })
	stored := where(cells, func(cell term) bool { return !cell.Derived })
	switch w.random.IntN(10) {
	case 0, 1, 2:
		return w.newRow(at, pick(w, w.words[sheetList]).Key)
	case 3, 4:
		return []sheets.Edit{w.editOf(at, pick(w, settable))}
	case 5:
		return []sheets.Edit{w.editOf(at, pick(w, settable)), w.editOf(at, pick(w, stored))}
	}
	return []sheets.Edit{w.editOf(at, pick(w, stored))}
}

// newRow fills in the name of a new row, and about half of its other columns.
func (w *walker) newRow(at position, list string) (edits []sheets.Edit) {
	for i, column := range w.words[partsOf(sheetList, list)] {
		if !column.Derived && (i == 0 || w.oneIn(2)) {
			edits = append(edits, sheets.Edit{Key: sheets.CellKey(list, at.rows(list), column.Key), Text: w.argText(at, column)})
		}
	}
	return edits
}
