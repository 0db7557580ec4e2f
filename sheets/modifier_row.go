package sheets

import (
	"cmp"
	"slices"

	"muster/sheets/internal/modifier"
)

// The columns of a row that can change its sheet's numbers.
const (
	KeyModifiers   = "modifiers"
	KeyChoice      = "choice"
	KeyOn          = "on"
	KeySituational = "situational"
)

// buildingVersion is the format version that has modifiers on rows, and gear that is not carried.
const buildingVersion = 2

// RowModifiers are what a feat, a trait or a piece of gear does to its sheet's numbers. Such a row embeds them.
type RowModifiers struct {
	Modifiers []string // never changed in place: copies share it
	// Choice is the one weapon or skill that they are for, if any.
	Choice string
	Off    bool
	// Situational is set if they are switched on and off in play.
	Situational bool
}

var (
	modifiersSpec   = Words(KeyModifiers, "Changes")
	choiceSpec      = Text(KeyChoice, "Only for")
	onSpec          = Flag(KeyOn, "On").Or("true")
	situationalSpec = Flag(KeySituational, "A switch beside the attacks")
)

// ModifierFields are the columns that the row includes.
func (m *RowModifiers) ModifierFields() []Field {
	return []Field{
		modifiersSpec.At(&m.Modifiers).SinceVersion(buildingVersion),
		choiceSpec.At(&m.Choice).Sparse(),
		onSpec.At(unless{&m.Off}).Sparse(),
		situationalSpec.At(&m.Situational).Sparse(),
	}
}

func (m *RowModifiers) rowModifiers() *RowModifiers { return m }

type modifyingRow interface {
	Row
	rowModifiers() *RowModifiers
}

// A choosingRow does nothing until its Choice is made, as with a feat that is for one weapon.
type choosingRow interface{ NeedsChoice() bool }

func needsChoice(row Row) bool {
	chooser, chooses := row.(choosingRow)
	return chooses && chooser.NeedsChoice()
}

// A source is a row that has modifiers.
type source struct {
	*RowModifiers
	list   List
	index  int
	name   string
	active bool // it is switched on, carried, and lacks no choice
}

// sources lists the rows that have modifiers, or a switch.
func (d *Document) sources() (found []source) {
	for _, list := range d.keptLists() {
		var carried []bool
		for i := range list.Len() {
			row, modifies := list.rows.at(i).(modifyingRow)
			if !modifies {
				break
			}
			own := row.rowModifiers()
			if len(own.Modifiers) == 0 && !own.Situational {
				continue
			}
			if carried == nil {
				carried = carriedRows(list)
			}
			undecided := own.Choice == "" && needsChoice(row)
			found = append(found, source{own, list, i, list.title(i), !own.Off && carried[i] && !undecided})
		}
	}
	return found
}

// fromRows is the modifiers that a sheet's rows give. It never changes.
type fromRows struct {
	set modifier.Set
	// stated are the words of the rows that are active, for the sheet's warnings.
	stated []statement
	// borrows is set if an amount comes from another number, and so may change when no row does.
	borrows bool
}

// A statement is one word of a row's modifiers.
type statement struct {
	modifier.Word
	source, text string
	readable     bool
	circular     bool
	gives        modifier.Set
}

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
	if d.game.Building == nil {
		return noneFromRows
	}
	sources := d.sources()
	if len(sources) == 0 {
		return noneFromRows
	}
	read := &fromRows{}
	for _, row := range sources {
		if row.active {
			read.stated = append(read.stated, each(row.Modifiers, func(text string) statement { return d.statementOf(row, text) })...)
		}
	}
	var borrowing []*statement
	for i := range read.stated {
		if stated := &read.stated[i]; stated.From == "" {
			read.set = append(read.set, stated.gives...)
		} else {
			borrowing = append(borrowing, stated)
		}
	}
	read.borrows = len(borrowing) > 0
	read.set = slices.Clip(d.withBorrowed(read.set, borrowing))
	return read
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

// A Switch turns a situational row's modifiers on and off.
type Switch struct {
	Label string
	// On and Amount are the keys of cells. Amount is "" unless the player says how much.
	On, Amount string
}

// An adjustableRow has a column "amount" for the player to set, as with a trade of accuracy for damage.
type adjustableRow interface{ HasAmount() bool }

// Switches lists the sheet's situational rows.
func (d *Document) Switches() (switches []Switch) {
	for _, row := range d.sources() {
		if !row.Situational {
			continue
		}
		one := Switch{Label: row.name, On: row.list.cellKey(row.index, KeyOn)}
		if adjustable, is := row.list.rows.at(row.index).(adjustableRow); is && adjustable.HasAmount() {
			one.Amount = row.list.cellKey(row.index, AmountArg.Key)
		}
		switches = append(switches, one)
	}
	return switches
}
