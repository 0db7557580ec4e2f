package sheets

import (
	"slices"
	"strings"
)

// A listComparison is a comparison of one of the sheet's lists.
type listComparison struct {
	comparison
	index                       int // among the sheet's lists
	list                        List
	baseRows, myRows, theirRows rowsByID
}

// rowsByID is a list whose rows can be found by id. The zero value has none.
type rowsByID struct {
	list    List
	ids     []string
	indexes map[string]int
}

func indexRows(list List) rowsByID {
	rows := rowsByID{list: list, indexes: make(map[string]int, list.Len())}
	for i := range list.Len() {
		id := list.rows.at(i).record().ID
		rows.ids, rows.indexes[id] = append(rows.ids, id), i
	}
	return rows
}

// get returns nil if there is no such row.
func (r rowsByID) get(id string) Row {
	if i, found := r.indexes[id]; found {
		return r.list.rows.at(i)
	}
	return nil
}

func (r rowsByID) title(id string) string { return r.list.title(r.indexes[id]) }

func (c comparison) ofList(index int) listComparison {
	mine, theirs := c.mine.keptLists()[index], c.theirs.keptLists()[index]
	lists := listComparison{comparison: c, index: index, list: mine, myRows: indexRows(mine), theirRows: indexRows(theirs)}
	if c.base != nil {
		lists.baseRows = indexRows(c.base.keptLists()[index])
	}
	return lists
}

func (c listComparison) differences() (found []Difference) {
	for _, id := range c.myRows.ids {
		if c.theirRows.get(id) != nil {
			found = append(found, c.inRow(id)...)
		} else {
			found = append(found, c.rowOnlyInMine(id))
		}
	}
	for _, id := range c.theirRows.ids {
		if c.myRows.get(id) == nil {
			found = append(found, c.rowOnlyInTheirs(id))
		}
	}
	return append(found, c.inOrder()...)
}

func (c listComparison) inDraft(draft *Document) List { return draft.Lists()[c.index] }

func (c listComparison) rowOnlyInMine(id string) Difference {
	diff := Difference{Key: c.list.Key, Label: Capitalize(c.list.Noun), Mine: c.myRows.title(id)}
	diff.ChangedBy = c.loneRowChanger(c.myRows.get(id), Mine, Theirs)
	diff.take = func(draft *Document) error {
		list := c.inDraft(draft)
		list.rows.remove(list.indexOf(id))
		return nil
	}
	return diff
}

func (c listComparison) rowOnlyInTheirs(id string) Difference {
	diff := Difference{Key: c.list.Key, Label: Capitalize(c.list.Noun), Theirs: c.theirRows.title(id)}
	diff.ChangedBy = c.loneRowChanger(c.theirRows.get(id), Theirs, Mine)
	diff.take = func(draft *Document) error {
		c.inDraft(draft).rows.adopt(c.theirRows.get(id))
		return nil
	}
	return diff
}

// loneRowChanger says who accounts for a row that only its holder has.
func (c listComparison) loneRowChanger(row Row, holder, other Changer) Changer {
	original := c.baseRows.get(row.record().ID)
	switch {
	case c.base == nil:
		return Both
	case original == nil:
		return holder // who added it
	case sameRow(original, row):
		return other // who removed it
	}
	return Both // one edited it, and the other removed it
}

func (c listComparison) inRow(id string) []Difference {
	base, mine, theirs := c.baseRows.get(id), c.myRows.get(id), c.theirRows.get(id)
	locate := func(draft *Document) Row {
		list := c.inDraft(draft)
		return list.rows.at(list.indexOf(id))
	}
	locateFields := func(draft *Document) fieldSet { return rowFields(locate(draft)) }
	found := c.inFields(rowFields(base), rowFields(mine), rowFields(theirs), locateFields)
	for i := range found {
		found[i].Key = c.list.Key + "." + found[i].Key
	}
	found = append(found, inCarried(base, mine, theirs, locate)...)
	found = append(found, inTemplate(base, mine, theirs, locate)...)
	for i := range found {
		found[i].Label = c.myRows.title(id) + ": " + strings.ToLower(found[i].Label)
	}
	return found
}

// inCarried compares the sheets that a row holds, as a session's row holds a foe.
func inCarried(base, mine, theirs Row, locate func(draft *Document) Row) []Difference {
	if carriedBy(mine) == nil || carriedBy(theirs) == nil || carriedBy(mine) == carriedBy(theirs) {
		return nil
	}
	found := carriedBy(mine).Compare(carriedBy(base), carriedBy(theirs))
	for i, inner := range found {
		found[i].take = func(draft *Document) (err error) {
			carried := locate(draft).(Carrier).Carried()
			*carried, err = (*carried).Take([]Difference{inner})
			return err
		}
	}
	return found
}

// inOrder compares the order of the rows that every copy has.
func (c listComparison) inOrder() []Difference {
	shared := func(rows rowsByID) []string {
		return slices.DeleteFunc(slices.Clone(rows.ids), func(id string) bool {
			return c.myRows.get(id) == nil || c.theirRows.get(id) == nil || c.base != nil && c.baseRows.get(id) == nil
		})
	}
	base, mine, theirs := shared(c.baseRows), shared(c.myRows), shared(c.theirRows)
	if slices.Equal(mine, theirs) {
		return nil
	}
	return []Difference{{
		Key:       c.list.Key,
		Label:     c.list.Label + ", in order",
		Mine:      strings.Join(each(mine, c.myRows.title), ", "),
		Theirs:    strings.Join(each(theirs, c.theirRows.title), ", "),
		ChangedBy: changer(slices.Equal(base, mine), slices.Equal(base, theirs)),
		minor:     true,
		take: func(draft *Document) error {
			c.inDraft(draft).rows.sortBy(c.theirPlace)
			return nil
		},
	}}
}

// theirPlace puts the rows that they lack last.
func (c listComparison) theirPlace(row Row) int {
	if place, found := c.theirRows.indexes[row.record().ID]; found {
		return place
	}
	return len(c.theirRows.ids)
}
