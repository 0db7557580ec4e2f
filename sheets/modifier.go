package sheets

import (
	"strconv"
	"strings"

	"muster/sheets/internal/modifier"
)

// A modifying character has rules of its own that change its numbers, besides what any rows with RowModifiers do.
type modifying interface {
	// Modifiers must change nothing. The numbers that it reads have the sheet's effects on them, and no other modifier.
	Modifiers() modifier.Set
}

// modifiers is the sheet's effects and whatever else changes its numbers, as one set. It is never stored.
func (b *Base) modifiers() modifier.Set {
	if b.doc == nil || b.doc.isDraft() {
		return b.gatherModifiers()
	}
	cached := b.doc.workedOut()
	cached.modifiersOnce.Do(func() { cached.modifiers = b.gatherModifiers() })
	return cached.modifiers
}

func (b *Base) gatherModifiers() modifier.Set {
	all := b.Effects.modifiers()
	if b.doc == nil || b.doc.isDraft() && b.doc.drafting.effectsOnly {
		return all
	}
	given := b.doc.fromRows().set
	if len(all) == 0 {
		all = given // which is clipped, so that adding to it makes a copy
	} else {
		all = append(all, given...)
	}
	if _, modifies := b.doc.character.(modifying); !modifies {
		return all
	}
	asked := b.doc.draft()
	asked.drafting.effectsOnly = true
	return append(all, asked.character.(modifying).Modifiers()...)
}

// On returns the modifiers to any of the keys, as parts of a sum.
func (b *Base) On(keys ...string) []Part { return partsOf(b.modifiers().On("", keys...)) }

// OnRow is On for one row's column, given as "skills.target".
func (b *Base) OnRow(row Row, column string) []Part {
	return partsOf(onRow(b.modifiers(), row, column))
}

// Modified is a stored number with the modifiers to it.
func (b *Base) Modified(key string, stored int) int {
	return stored + b.modifiers().TotalOn("", key)
}

// ModifiedInRow is Modified for a row's column, given as "skills.target".
func (b *Base) ModifiedInRow(row Row, column string, stored int) int {
	if id := row.record().ID; id != "" {
		return stored + b.modifiers().TotalOn(id, column)
	}
	return stored + onRow(b.modifiers(), row, column).Total()
}

func onRow(all modifier.Set, row Row, column string) modifier.Set {
	switch {
	case row.record().ID != "":
		return all.On(row.record().ID, column)
	case len(all) == 0 || row.Title() == "":
		return nil
	}
	return append(all.On(unstoredID(""), column), all.On(unstoredID(row.Title()), column)...)
}

// within returns the modifiers to one row of a list, keyed by their column alone.
func within(all modifier.Set, row Row, list string) (found modifier.Set) {
	for _, m := range all {
		if m.RowID != "" && m.RowID == row.record().ID {
			m.Key, m.RowID = strings.TrimPrefix(m.Key, list+"."), ""
			found = append(found, m)
		}
	}
	return found
}

func partsOf(set modifier.Set) []Part {
	if len(set) == 0 {
		return nil
	}
	return each(set, partOf)
}

func partOf(m modifier.Modifier) Part {
	part := Part{Label: m.Source.Name, Amount: m.Amount}
	if m.Source.Effect > 0 {
		part.Note = m.Lasts.String()
		part.End = &Call{Action: actionRemoveEffect, Args: Given{effectArg.Key: strconv.Itoa(m.Source.Effect)}}
	}
	return part
}

// cellKeyOf is the present key of a number that is modified, or "" if its row is gone.
func (d *Document) cellKeyOf(key, rowID string) string {
	if rowID == "" {
		return key
	}
	listName, column, _ := strings.Cut(key, ".")
	list, err := d.List(listName)
	if err != nil || list.indexOf(rowID) < 0 {
		return ""
	}
	return list.cellKey(list.indexOf(rowID), column)
}
