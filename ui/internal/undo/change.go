package undo

import (
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/internal/kind"
)

// A sheetChange is what an undo or a redo has done to one sheet.
type sheetChange struct {
	before, after *sheets.Document
	member        string // its id, if the step was made in a session and the sheet is a member's
	// keys are the values that differ: stored ones, then rows that came or went, then derived ones.
	keys []string
}

// changesIn compares the step's first sheet and, if that is a session, each member who has changed.
func (u *Undoer) changesIn(step library.Step) []sheetChange {
	before, after := step.Changes[0].Before.Doc, step.Changes[0].After.Doc
	if before == nil || after == nil || kind.Of(after).OnePerLibrary || before.Game() != after.Game() {
		return nil
	}
	changes := []sheetChange{compareSheets(before.In(u.env.Units()), after.In(u.env.Units()))}
	if !kind.Of(after).HasMembers {
		return changes
	}
	was, wasErr := session.Open(before, library.ShelfOf(u.libraryBefore(step)))
	if wasErr != nil {
		return changes
	}
	now, nowErr := was.Reopen(after, u.env.Shelf())
	if nowErr != nil {
		return changes
	}
	for _, m := range now.Members() {
		old := was.Member(m.ID)
		if old != nil && old.Sheet != nil && m.Sheet != nil && old.Sheet != m.Sheet {
			change := compareSheets(old.Sheet.In(u.env.Units()), m.Sheet.In(u.env.Units()))
			change.member = m.ID
			changes = append(changes, change)
		}
	}
	return changes
}

// libraryBefore looks sheets up as they were before the step that has just been made.
func (u *Undoer) libraryBefore(step library.Step) func(id string) library.State {
	return func(id string) library.State {
		for _, change := range step.Changes {
			if change.ID() == id {
				return change.Before
			}
		}
		return u.env.Workspace.Get(id)
	}
}

func compareSheets(before, after *sheets.Document) sheetChange {
	var rows, stored, derived []string
	shifted := map[string]bool{} // lists whose rows have changed number, so that their cells do not compare
	for _, list := range after.Lists() {
		old, err := before.List(list.Key)
		if err == nil && old.Len() != list.Len() {
			shifted[list.Key] = true
			rows = append(rows, sheets.CellKey(list.Key, firstUnlikeRow(old, list), list.Columns()[0].Key))
		}
	}
	if len(before.Effects()) != len(after.Effects()) {
		rows = append(rows, "effects")
	}
	for _, cell := range after.Values().All() {
		list, _, _ := strings.Cut(cell.Key, ".")
		switch {
		case shifted[list], cell.Value.String() == before.Values().Get(cell.Key).Value.String():
		case cell.Derived:
			derived = append(derived, cell.Key)
		default:
			stored = append(stored, cell.Key)
		}
	}
	return sheetChange{before: before, after: after, keys: slices.Concat(stored, rows, derived)}
}

func firstUnlikeRow(a, b sheets.List) int {
	ours, theirs := a.Options(), b.Options()
	index := 0
	for index < min(len(ours), len(theirs)) && ours[index].Label == theirs[index].Label {
		index++
	}
	return index
}

// editedKey is the key of the one field that an edit's label names, as in "Edit Radio weight", or "".
// The label is all that a step says of which field was typed in, and that field may have filled in others.
func (c sheetChange) editedKey(label string, undone bool) string {
	original, edited := c.before, c.after
	if undone {
		original, edited = c.after, c.before
	}
	if !strings.HasPrefix(label, "Edit ") {
		return ""
	}
	for _, key := range c.keys {
		name, _ := original.DescribeEdits(edited, []sheets.Edit{{Key: key}})
		ofMember := c.member != "" && strings.HasSuffix(label, ": "+name) // "Edit Ann: Radio weight"
		if label == "Edit "+name || ofMember {
			return key
		}
	}
	return ""
}

// rowsGained is how many rows longer the list of a key has become.
func (c sheetChange) rowsGained(key string) int {
	listKey, _, _ := strings.Cut(key, ".")
	before, beforeErr := c.before.List(listKey)
	after, afterErr := c.after.List(listKey)
	if beforeErr != nil || afterErr != nil {
		return 0
	}
	return after.Len() - before.Len()
}

// describe says what became of a field: "Edit Radio weight: back to 23.5 lb".
func (c sheetChange) describe(key string, undone bool) string {
	if gained := c.rowsGained(key); gained != 0 {
		return c.describeRow(key, gained > 0)
	}
	cell := c.after.Values().Get(key)
	name := c.before.FullLabel(cell)                // a row goes by the name that the user last saw
	if strings.HasSuffix(key, "."+sheets.KeyName) { // whose column is headed by the list's noun
		name = strings.TrimSuffix(name, strings.ToLower(cell.Label)) + "name"
	}
	switch {
	case cell.Kind == sheets.KindLongText:
		return "Edit " + name
	case undone:
		return fmt.Sprintf("Edit %s: back to %s", name, inWords(cell))
	}
	return fmt.Sprintf("Edit %s: now %s", name, inWords(cell))
}

// describeRow is for the edit that adds a row.
func (c sheetChange) describeRow(key string, isThere bool) string {
	holder, fate := c.before, "is gone"
	if isThere {
		holder, fate = c.after, "is back"
	}
	listKey, _, _ := strings.Cut(key, ".")
	list, _ := holder.List(listKey) // rowsGained has found it
	name := sheets.NameOr(holder.Values().Get(key).Display(), "the blank row")
	return fmt.Sprintf("Add %s: %s %s", list.Noun, name, fate)
}

func inWords(cell sheets.Cell) string {
	const longest = 60
	text := sheets.Shorten(cell.Display(), longest)
	switch {
	case text == "":
		return "blank"
	case cell.Kind == sheets.KindText:
		return "“" + text + "”"
	}
	return strings.TrimSpace(text + " " + cell.Unit)
}
