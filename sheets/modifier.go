package sheets

import (
	"slices"
	"strconv"
	"strings"

	"muster/sheets/internal/modifier"
)

// A modifying character has rules of its own that change its numbers, besides what any rows with RowModifiers do.
type modifying interface {
	// Modifiers must change nothing. The numbers that it reads have the sheet's effects on them, and no other modifier.
	Modifiers() modifier.Set
}

// modifiers are all that change a sheet's numbers. They are never stored.
type modifiers struct {
	own  modifier.Set // its effects, and those of a modifying character
	rows *fromRows
}

func (b *Base) modifiers() modifiers {
	switch {
	case b.doc == nil || b.doc.isDraft() && b.doc.drafting.effectsOnly:
		return modifiers{b.Effects.modifiers(), noneFromRows}
	case b.doc.isDraft():
		return modifiers{b.ownModifiers(), b.doc.fromRows()}
	}
	cached := b.doc.workedOut()
	cached.modifiersOnce.Do(func() { cached.modifiers = modifiers{b.ownModifiers(), b.doc.fromRows()} })
	return cached.modifiers
}

func (b *Base) ownModifiers() modifier.Set {
	own := b.Effects.modifiers()
	if _, modifies := b.doc.character.(modifying); !modifies {
		return own
	}
	asked := b.doc.draft()
	asked.drafting.effectsOnly = true
	return append(own, asked.character.(modifying).Modifiers()...)
}

func (m modifiers) isEmpty() bool { return len(m.own) == 0 && len(m.rows.set) == 0 }

// total adds up those to a number in the row with an id, or on the sheet itself if that is "".
func (m modifiers) total(rowID, key string) int {
	return m.own.TotalOn(rowID, key) + m.rows.sumOn(rowID, key).total
}

// parts returns those to any of the keys.
func (m modifiers) parts(rowID string, keys ...string) []Part {
	parts := partsOf(m.own.On(rowID, keys...))
	for _, key := range keys {
		parts = append(parts, m.rows.sumOn(rowID, key).parts...)
	}
	return parts
}

// touchRow reports whether any is to a number in the row with an id.
func (m modifiers) touchRow(rowID string) bool {
	return len(m.rows.inRows[rowID]) > 0 || slices.ContainsFunc(m.own, func(own modifier.Modifier) bool { return own.RowID == rowID })
}

// On returns the modifiers to any of the keys, as parts of a sum.
func (b *Base) On(keys ...string) []Part { return b.modifiers().parts("", keys...) }

// OnRow is On for one row's column, given as "skills.target".
func (b *Base) OnRow(row Row, column string) []Part {
	all := b.modifiers()
	switch {
	case all.isEmpty():
		return nil
	case row.record().ID != "":
		return all.parts(row.record().ID, column)
	case row.Title() == "":
		return nil
	}
	return append(all.parts(unstoredID(""), column), all.parts(unstoredID(row.Title()), column)...)
}

// Modified is a stored number with the modifiers to it.
func (b *Base) Modified(key string, stored int) int { return stored + b.modifiers().total("", key) }

// ModifiedInRow is Modified for a row's column, given as "skills.target".
func (b *Base) ModifiedInRow(row Row, column string, stored int) int {
	if id := row.record().ID; id != "" {
		return stored + b.modifiers().total(id, column)
	}
	return stored + Total(b.OnRow(row, column))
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
