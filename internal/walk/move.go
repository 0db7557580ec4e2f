package walk

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// A position is a sheet, and where it stands. Only the sheet is always there.
type position struct {
	sheet   *sheets.Document
	target  *sheets.Document
	session *session.Session
	member  *session.Member
}

func alone(doc *sheets.Document) position { return position{sheet: doc} }

func (p position) text(key string) string { return p.sheet.Values().Get(key).Value.String() }

func (p position) number(key string) int { return p.sheet.Values().Get(key).Int() }

func (p position) rows(list string) int {
	rows, err := p.sheet.List(list)
	if err != nil {
		return 0
	}
	return rows.Len()
}

// column has a list's text in one column, for each row.
func (p position) column(list, column string) []string {
	texts := make([]string, p.rows(list))
	for row := range texts {
		texts[row] = p.text(sheets.CellKey(list, row, column))
	}
	return texts
}

// A move is a call made in a position. Edits are the action "set", whose arguments are the keys.
type move struct {
	position
	sheets.Call
}

const (
	actionSet       = "set"
	actionTick      = "tick" // minutes pass on the clock of a fight
	actionAddEffect = "add_effect"
)

// editsOf is the reverse of setCall.
func editsOf(call sheets.Call) (edits []sheets.Edit) {
	for _, key := range slices.Sorted(maps.Keys(call.Args)) {
		edits = append(edits, sheets.Edit{Key: key, Text: call.Args[key]})
	}
	return edits
}

func setCall(edits ...sheets.Edit) sheets.Call {
	call := sheets.Call{Action: actionSet, Args: sheets.Given{}}
	for _, edit := range edits {
		call.Args[edit.Key] = edit.Text
	}
	return call
}

func (m move) preview() sheets.Preview { return m.sheet.Facing(m.target).Preview(m.Call) }

func (m move) is(actions ...string) bool { return slices.Contains(actions, m.Action) }

// arg is an argument's number, or 0.
func (m move) arg(key string) int { return whole(m.Args[key]) }

func whole(text string) int {
	n, _ := strconv.Atoi(text) // anything else counts as 0
	return n
}

// matches compares a key with a pattern, in which N stands for any row: "classes.N.level".
func matches(pattern, key string) bool {
	list, column, inRow := strings.Cut(pattern, ".N.")
	if !inRow {
		return key == pattern
	}
	return strings.HasPrefix(key, list+".") && strings.HasSuffix(key, "."+column)
}

func matchesAny(patterns []string, key string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, key) })
}

// setsTo reports whether the move gives such a key a text for which the test holds.
func (m move) setsTo(pattern string, holds func(text string) bool) bool {
	if !m.is(actionSet) {
		return false
	}
	for key, text := range m.Args {
		if matches(pattern, key) && holds(text) {
			return true
		}
	}
	return false
}

func (m move) sets(pattern string) bool { return m.setsTo(pattern, func(string) bool { return true }) }

// leaves is the text of a stored key once any edit of it is made.
func (m move) leaves(key string) string {
	if m.sets(key) {
		return m.Args[key]
	}
	return m.text(key)
}

func (m move) addsEffectOn(patterns ...string) bool {
	return m.is(actionAddEffect) && matchesAny(patterns, m.Args["key"])
}

// mayUseWeapon reports whether the move's weapon has one of the texts in a column. If it names none, any counts.
func (m move) mayUseWeapon(column string, texts ...string) bool {
	named := m.Args["weapon"]
	for row, name := range m.column("weapons", sheets.KeyName) {
		meant := named == "" || named == strconv.Itoa(row+1) || sheets.SameName(named, name)
		if meant && slices.Contains(texts, m.text(sheets.CellKey("weapons", row, column))) {
			return true
		}
	}
	return false
}
