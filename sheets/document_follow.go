package sheets

import (
	"slices"
	"strconv"
	"strings"

	"muster/sheets/internal/modifier"
)

// A saved roll or a modifier names a row by its number, as in "skills.2.total". When rows move, it is rewritten to follow.

// removedRow takes the place of the number of a row that has gone.
const removedRow = "removed"

// followRows rewrites what a draft has kept from before. What is new in it already means the rows as they are now.
func (d *Document) followRows(before *Document) {
	d.openAll()
	renumber := func(key string) string { return d.renumbered(key, before) }
	for i := range d.base().rolls {
		roll := &d.base().rolls[i]
		isKept := func(old savedRoll) bool { return old.ID == roll.ID && old.dice == roll.dice }
		if slices.ContainsFunc(before.base().rolls, isKept) {
			roll.dice = replaceValues(roll.dice, func(key string) string { return "@" + renumber(key) })
		}
	}
	kept := map[string][]string{}
	for _, row := range before.sources() {
		kept[row.list.rows.at(row.index).record().ID] = row.Modifiers
	}
	for _, row := range d.sources() {
		if slices.Equal(kept[row.list.rows.at(row.index).record().ID], row.Modifiers) {
			row.Modifiers = each(row.Modifiers, func(text string) string { return withKey(text, renumber) })
		}
	}
}

// withKey leaves a modifier as it was typed, unless its key changes.
func withKey(text string, change func(key string) string) string {
	word, readable := modifier.ParseWord(text)
	if !readable || change(word.Key) == word.Key {
		return text
	}
	word.Key = change(word.Key)
	return word.String()
}

// renumbered is the key that a cell of an earlier document has in this one.
func (d *Document) renumbered(key string, before *Document) string {
	list, index, column, isRow := before.splitKey(key)
	if !isRow || index < 0 || index >= list.Len() {
		return key
	}
	now := Table{List: list.Key}.Source(d).indexOf(list.rows.at(index).record().ID)
	number := removedRow
	if now >= 0 {
		number = strconv.Itoa(now + 1)
	}
	return strings.Join([]string{list.Key, number, column}, ".")
}
