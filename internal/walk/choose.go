package walk

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// Every choice comes from the chapter's seed and from lists in a fixed order, never from a map's order or an id.

var (
	badTexts      = []string{"", "-3", "0", "nonsense", "2.5", "1d", "9999"}
	someNames     = []string{"Smoke", "Blessing", "Fever", "Old wound", "Nguyễn", "Rope"}
	someDice      = []string{"1d6", "2d6+1", "1d10", "3d10", "d20", "4d6kh3", "1d4-2", "2d8"}
	someMinutes   = []int{1, 1, 2, 3, 5, 10, 30, 60, 240, 1500}
	someModifiers = []int{-30, -10, -4, -2, -1, 1, 2, 3, 5, 20}
)

func (w *walker) oneIn(n int) bool { return w.random.IntN(n) == 0 }

func (w *walker) between(least, most int) int { return least + w.random.IntN(most-least+1) }

func pick[T any](w *walker, items []T) T { return items[w.random.IntN(len(items))] }

// number is mostly small, so that characters live long enough to do things.
func (w *walker) number(spec sheets.Spec) int {
	n := w.between(0, pick(w, []int{2, 4, 8, 20, 20, 100}))
	switch {
	case spec.Key == "minutes":
		n = pick(w, someMinutes)
	case spec.Sides:
		n = pick(w, []int{4, 6, 8, 10, 12})
	case !spec.Min.Known && (spec.Signed || spec.Key == "modifier" || spec.Key == "amount"):
		n = pick(w, someModifiers)
	}
	if spec.Min.Known {
		n = max(n, spec.Min.N)
	}
	if spec.Max.Known {
		n = min(n, spec.Max.N)
	}
	return n
}

// argText is something that a user might type for an argument or a field. The document may be nil.
func (w *walker) argText(doc *sheets.Document, spec sheets.Spec) string {
	options := spec.Options
	if doc != nil {
		options = doc.OptionsFor(spec)
	}
	switch {
	case len(options) > 0 && spec.Kind == sheets.KindWords:
		return pick(w, options).Key + ", " + pick(w, options).Key
	case len(options) > 0 && w.oneIn(6) && spec.Kind != sheets.KindNumberKey:
		return pick(w, options).Label
	case len(options) > 0:
		return pick(w, options).Key
	case spec.Kind == sheets.KindDecimal && w.oneIn(2):
		return strconv.Itoa(w.number(spec)) + ".5"
	case spec.Kind.IsNumber():
		return strconv.Itoa(w.number(spec))
	case spec.Kind == sheets.KindFlag:
		return strconv.FormatBool(w.oneIn(2))
	case spec.UsesValues && doc != nil && w.oneIn(2):
		return "1d20+@" + w.argText(doc, sheets.Spec{Kind: sheets.KindNumberKey})
	case spec.Kind == sheets.KindDice:
		return pick(w, someDice)
	}
	return pick(w, someNames)
}

// anyCall gives an action the arguments that it needs, and some of the rest.
func (w *walker) anyCall(doc *sheets.Document, action sheets.Action) sheets.Call {
	args := sheets.Given{}
	for _, arg := range action.Args {
		if arg.Required && arg.Default == "" || w.oneIn(3) {
			args[arg.Key] = w.argText(doc, arg)
		}
	}
	switch action.Key {
	case "add_effect":
		args = w.effectArgs(args["key"])
	case sheets.ActionRemoveRow:
		list := pick(w, doc.Lists())
		args = sheets.Given{"list": list.Key, "row": strconv.Itoa(w.between(1, max(1, list.Len())))}
	}
	return sheets.Call{Action: action.Key, Args: args}
}

// effectArgs are those of an effect on a number, for rounds, minutes, days or good.
func (w *walker) effectArgs(key string) sheets.Given {
	args := sheets.Given{"name": pick(w, someNames), "key": key, "amount": strconv.Itoa(pick(w, someModifiers))}
	units := pick(w, []string{"rounds", "rounds", "rounds", "minutes", "minutes", "days", "minutes days", "", ""})
	for unit := range strings.FieldsSeq(units) {
		args[unit] = strconv.Itoa(w.between(1, 4))
	}
	return args
}

// allowedCall looks for arguments that the sheet does not refuse, and reports whether it found some.
func (w *walker) allowedCall(doc *sheets.Document, action sheets.Action) (call sheets.Call, allowed bool) {
	for range 5 {
		call = w.anyCall(doc, action)
		if doc.Preview(call).Refusal == nil {
			return call, true
		}
	}
	return call, false
}

// nextCall picks one of the actions, preferring one that is allowed and has yet to succeed as this kind.
func (w *walker) nextCall(doc *sheets.Document, kind string, actions []sheets.Action) sheets.Call {
	untried := slices.DeleteFunc(slices.Clone(actions), func(action sheets.Action) bool { return w.succeeded[kind+" "+action.Key] })
	var call sheets.Call
	for try := range 4 {
		choices := actions
		if try == 0 && len(untried) > 0 {
			choices = untried
		}
		var allowed bool
		call, allowed = w.allowedCall(doc, pick(w, choices))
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
func (w *walker) editOf(doc *sheets.Document, cell sheets.Cell) sheets.Edit {
	switch {
	case w.oneIn(10):
		return sheets.Edit{Key: cell.Key, Text: pick(w, badTexts)}
	case cell.Kind == sheets.KindWhole && !cell.Sides && w.oneIn(2):
		return sheets.SetTo(cell.Key, cell.Int()+w.between(-3, 3))
	}
	return sheets.Edit{Key: cell.Key, Text: w.argText(doc, cell.Spec)}
}

// anyEdits changes a field, a derived value that can be set, or a new row.
func (w *walker) anyEdits(doc *sheets.Document) []sheets.Edit {
	cells := doc.Values().All()
	settable := cellsWhere(doc, func(cell sheets.Cell) bool { return cell.Derived && cell.Editable() })
	stored := cellsWhere(doc, func(cell sheets.Cell) bool { return !cell.Derived })
	switch w.random.IntN(10) {
	case 0, 1, 2:
		return w.newRow(doc, pick(w, doc.Lists()))
	case 3, 4:
		return []sheets.Edit{w.editOf(doc, pick(w, settable))}
	case 5:
		return []sheets.Edit{w.editOf(doc, pick(w, settable)), w.editOf(doc, pick(w, stored))}
	case 6:
		return []sheets.Edit{{Key: pick(w, cells).Key + pick(w, []string{"", "", "s"}), Text: "3"}}
	}
	return []sheets.Edit{w.editOf(doc, pick(w, stored))}
}

// newRow fills in the name of a new row, and about half of its other columns.
func (w *walker) newRow(doc *sheets.Document, list sheets.List) (edits []sheets.Edit) {
	for i, column := range list.Columns() {
		if !column.Derived && (i == 0 || w.oneIn(2)) {
			edits = append(edits, sheets.Edit{Key: sheets.CellKey(list.Key, list.Len(), column.Key), Text: w.argText(doc, column.Spec)})
		}
	}
	return edits
}

func cellsWhere(doc *sheets.Document, holds func(sheets.Cell) bool) []sheets.Cell {
	return slices.DeleteFunc(slices.Clone(doc.Values().All()), func(cell sheets.Cell) bool { return !holds(cell) })
}

func editsText(edits []sheets.Edit) string {
	words := []string{"set"}
	for _, edit := range edits {
		words = append(words, edit.Key+"="+edit.Text)
	}
	return strings.Join(words, " ")
}
