package sheets

import (
	"cmp"
	"slices"
	"sync"

	"muster/sheets/internal/modifier"
)

// fromRows is the modifiers that a sheet's rows give. It never changes, and passes from one document
// to the next for as long as no row does.
type fromRows struct {
	set modifier.Set
	// The same, by the key of a number on the sheet itself, and by the id of a row.
	onSheet map[string]*sum
	inRows  map[string][]*sum

	// stated are the words of the rows that are active.
	stated []statement
	// borrows is set if an amount comes from another number, and so may change when no row does.
	borrows bool

	warningsOnce sync.Once
	warnings     []string
	warnedFor    *HouseContent
}

// A sum is all that rows give to one number.
type sum struct {
	key   string
	parts []Part
	total int
}

var noSum = &sum{}

func indexed(set modifier.Set) *fromRows {
	rows := &fromRows{set: set, onSheet: map[string]*sum{}, inRows: map[string][]*sum{}}
	for _, m := range set {
		to := rows.sumOn(m.RowID, m.Key)
		if to == noSum {
			to = &sum{key: m.Key}
			if m.RowID == "" {
				rows.onSheet[m.Key] = to
			} else {
				rows.inRows[m.RowID] = append(rows.inRows[m.RowID], to)
			}
		}
		to.parts, to.total = append(to.parts, partOf(m)), to.total+m.Amount
	}
	return rows
}

func (r *fromRows) sumOn(rowID, key string) *sum {
	if len(r.set) == 0 {
		return noSum
	}
	if rowID == "" {
		return cmp.Or(r.onSheet[key], noSum)
	}
	for _, given := range r.inRows[rowID] {
		if given.key == key {
			return given
		}
	}
	return noSum
}

// A statement is one word of a row's modifiers.
type statement struct {
	modifier.Word
	source, text string
	readable     bool
	circular     bool
	gives        modifier.Set
}

// noneFromRows stands in where rows are not to be read.
var noneFromRows = &fromRows{}

// fromRows is worked out once for a document. A draft keeps what it has until one of its fields is set.
func (d *Document) fromRows() *fromRows {
	known := d.rowModifiers.Load()
	if known == nil {
		known = d.readRows()
		d.rowModifiers.Store(known)
	}
	return known
}

func (d *Document) readRows() *fromRows {
	if d.game.Building == nil && len(d.base().conditions) == 0 {
		return noneFromRows
	}
	var stated []statement
	for _, row := range d.sources() {
		if row.active {
			stated = append(stated, each(row.Modifiers, func(text string) statement { return d.statementOf(row, text) })...)
		}
	}
	if len(stated) == 0 {
		return &fromRows{}
	}
	var fixed modifier.Set
	var borrowing []*statement
	for i := range stated {
		if stated[i].From == "" {
			fixed = append(fixed, stated[i].gives...)
		} else {
			borrowing = append(borrowing, &stated[i])
		}
	}
	read := indexed(d.withBorrowed(fixed, borrowing))
	read.stated, read.borrows = stated, len(borrowing) > 0
	return read
}

// rowWarnings says what is wrong with the rows' modifiers, and with where gear is packed.
func (d *Document) rowWarnings() []string {
	rows, house := d.base().doc.fromRows(), d.base().House()
	find := func() []string { return slices.Concat(d.modifierWarnings(rows.stated), d.packingWarnings()) }
	rows.warningsOnce.Do(func() { rows.warnings, rows.warnedFor = find(), house })
	if rows.warnedFor != house { // the book may have gained a skill that a modifier names
		return find()
	}
	return rows.warnings
}

func (d *Document) statementOf(row source, text string) statement {
	word, readable := modifier.ParseWord(text)
	stated := statement{Word: word, source: row.name, text: text, readable: readable}
	if !readable {
		return stated
	}
	if d.game.Building.column(word.Key) != "" {
		stated.Of = cmp.Or(word.Of, row.Choice)
	}
	for _, target := range d.targetsOf(stated.Word) {
		target.Source, target.Amount = modifier.Source{Name: row.name}, word.Amount
		stated.gives = append(stated.gives, target)
	}
	return stated
}

// targetsOf finds the numbers that a word is for. Each modifier has only its key and row.
func (d *Document) targetsOf(word modifier.Word) modifier.Set {
	if column := d.game.Building.column(word.Key); column != "" {
		return d.targetsInColumn(column, word)
	}
	list, index, column, isRow := d.splitKey(word.Key)
	switch {
	case word.Of != "":
		return nil
	case !isRow:
		return modifier.Set{{Key: word.Key}}
	case index >= 0 && index < list.Len():
		return modifier.Set{{Key: list.Key + "." + column, RowID: list.rows.at(index).record().ID}}
	}
	return nil
}

func (d *Document) targetsInColumn(column string, word modifier.Word) (targets modifier.Set) {
	list := d.listOfColumn(column)
	for i := range list.Len() {
		row := list.rows.at(i)
		if row.record().ID != "" && (word.Of == "" || SameName(row.Title(), word.Of)) {
			targets = append(targets, modifier.Modifier{Key: column, RowID: row.record().ID})
		}
	}
	// A skill may be rolled with no row for it.
	return append(targets, modifier.Modifier{Key: column, RowID: unstoredID(word.Of)})
}

// unstoredID stands for the id of a row that has none, by its name. With no name it stands for any such row.
func unstoredID(name string) string { return "\x00" + Fold(name) }
