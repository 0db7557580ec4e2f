package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"muster/sheets/internal/jsontree"
)

const currentSuffix = "_now"

// Values are all of a sheet's cells, under flat keys such as "st", "pt" and
// "weapons.1.loaded".
type Values struct {
	own   []Cell // but for those of the lists
	lists []listValues
	// currents are what effects make of stored numbers.
	currents []Cell
	index    map[string]int // in own

	allOnce sync.Once
	all     []Cell
}

// listValues works out each row when it is first asked for, since a view shows only a few.
type listValues struct {
	List
	house *HouseContent
	units Units
	cache []atomic.Pointer[[]Cell]
}

func (l *listValues) row(index int) []Cell {
	if cached := l.cache[index].Load(); cached != nil {
		return *cached
	}
	cells, prefix := l.units.convert(l.cells(l.rows.at(index))), l.cellKey(index, "")
	for i := range cells {
		cell := &cells[i]
		if cell.Key == KeyName && index == 0 {
			cell.Options = l.house.Offer(l.Key, cell.Options)
		} else if cell.Key == KeyName {
			cell.Options = l.row(0)[i].Options
		}
		cell.Key = prefix + cell.Key
	}
	l.cache[index].Store(&cells)
	return cells
}

// Values returns the sheet's stored and derived values.
func (d *Document) Values() *Values {
	cached := d.workedOut()
	cached.valuesOnce.Do(func() { cached.values = d.gatherValues() })
	return cached.values
}

// NewValues gathers cells.
func NewValues(cells []Cell) *Values {
	v := &Values{own: cells, index: make(map[string]int, len(cells))}
	for i := range cells {
		v.index[cells[i].Key] = i
	}
	return v
}

// convert comes last, since effects are worked out in pounds.
func (v *Values) convert(units Units) {
	units.convert(v.own)
	units.convert(v.currents)
	for i := range v.lists {
		v.lists[i].units = units
		clear(v.lists[i].cache)
	}
}

func (d *Document) gatherValues() *Values {
	v := NewValues(shownCells(d.fields(), &d.base().Record, d.derived()))
	for _, list := range d.keptLists() {
		v.lists = append(v.lists, listValues{List: list, house: d.base().House(), cache: make([]atomic.Pointer[[]Cell], list.Len())})
	}
	v.addCurrents(d)
	if d.units == Kilograms {
		v.convert(d.units)
	}
	if d.isDraft() {
		v.All() // before the rows change
	}
	return v
}

// shownCells returns the cells of a sheet or a row: the stored ones, and then the derived ones in words.
func shownCells(fields []Field, record *Record, derived []Cell) []Cell {
	cells := make([]Cell, len(fields)+len(derived))
	for i := range fields {
		field, cell := &fields[i], &cells[i]
		cell.Spec, cell.Value, cell.Suggested = field.Spec, field.get(), record.IsSuggested(field.Key)
	}
	copy(cells[len(fields):], derived)
	for i := len(fields); i < len(cells); i++ {
		cells[i].Derived = true
		cells[i].word()
	}
	return cells
}

// addCurrents gives each stored number that is modified a key for its result, since the number itself is never touched.
func (v *Values) addCurrents(d *Document) {
	all := d.base().modifiers()
	for _, m := range all {
		key := d.cellKeyOf(m.Key, m.RowID)
		stored, found := v.Lookup(key)
		_, shown := v.Lookup(key + currentSuffix)
		if !found || shown || stored.Derived || !stored.Kind.IsNumber() || stored.Value.Blank {
			continue
		}
		spec := Spec{Key: key + currentSuffix, Label: stored.Label + " now", Kind: stored.Kind, Unit: stored.Unit}
		current := spec.WorkedFrom(stored.Value.Number, Phrasef("base %s", stored.Value), partsOf(all.On(m.RowID, m.Key))...)
		v.currents = append(v.currents, current.Worded())
	}
}

// derived is the character's derived cells, which are not yet worded and must not be changed.
func (d *Document) derived() []Cell {
	if d.isDraft() {
		return d.character.Derived()
	}
	cached := d.workedOut()
	cached.derivedOnce.Do(func() { cached.derived = d.character.Derived() })
	return cached.derived
}

// Number is Values().Now(key) for a number that is not in a row, without the cost of any other value or of any words.
func (d *Document) Number(key string) Value {
	for _, wanted := range []string{key + currentSuffix, key} {
		for i := range d.derived() {
			if cell := &d.derived()[i]; cell.Key == wanted {
				return cell.Value
			}
		}
	}
	field, found := ownFields(d).field(key)
	if !found {
		return Value{}
	}
	value := field.get()
	if value.Kind.IsNumber() && !value.Blank {
		value.Number += float64(d.base().modifiers().On("", key).Total())
	}
	return value
}

// All returns every cell, in a stable order. It must not be changed.
func (v *Values) All() []Cell {
	v.allOnce.Do(func() {
		parts := [][]Cell{v.own}
		for _, list := range v.lists {
			for i := range list.cache {
				parts = append(parts, list.row(i))
			}
		}
		v.all = slices.Concat(append(parts, v.currents)...)
	})
	return v.all
}

// Lookup returns the cell with the given key, if there is one.
func (v *Values) Lookup(key string) (Cell, bool) {
	if i, found := v.index[key]; found {
		return v.own[i], true
	}
	for _, cells := range [][]Cell{v.rowWith(key), v.currents} {
		for i := range cells {
			if cells[i].Key == key {
				return cells[i], true
			}
		}
	}
	return Cell{}, false
}

// rowWith returns the cells of the row that a key points into, if any.
func (v *Values) rowWith(key string) []Cell {
	listKey, rest, _ := strings.Cut(key, ".")
	digits, _, _ := strings.Cut(rest, ".")
	for i := range v.lists {
		if list := &v.lists[i]; list.Key == listKey {
			if number, err := strconv.Atoi(digits); err == nil && number >= 1 && number <= len(list.cache) {
				return list.row(number - 1)
			}
		}
	}
	return nil
}

// Get returns the cell with the given key, or an empty one.
func (v *Values) Get(key string) Cell {
	cell, _ := v.Lookup(key)
	return cell
}

// Current returns what a stored number is with its effects, if it has any.
func (v *Values) Current(key string) (Cell, bool) {
	current, found := v.Lookup(key + currentSuffix)
	return current, found && current.Value.Number != v.Get(key).Value.Number
}

// Now returns a number as it stands: with wounds and effects, if it has any.
func (v *Values) Now(key string) Cell {
	if current, found := v.Lookup(key + currentSuffix); found {
		return current
	}
	return v.Get(key)
}

// Status returns the sheet's status.
func (v *Values) Status() Option {
	cell := v.Get(KeyStatus)
	status, _ := cell.Option(cell.Value.Text)
	return status
}

// find is Lookup for a key that a user typed.
func (v *Values) find(key string, game *Game) (Cell, error) {
	if cell, found := v.Lookup(strings.ToLower(strings.TrimSpace(key))); found {
		return cell, nil
	}
	hint := ""
	for _, cell := range v.All() {
		if hint == "" && SameName(cell.Label, key) {
			hint = Suggest(cell.Key, []string{cell.Key})
		}
	}
	if hint == "" {
		hint = Suggest(key, each(v.All(), func(cell Cell) string { return cell.Key }))
	}
	return Cell{}, fmt.Errorf("a %s sheet has no field %s%s", game.Name, quote(key), hint)
}

// MarshalJSON writes one flat object.
func (v *Values) MarshalJSON() ([]byte, error) {
	object := jsontree.NewObject()
	for _, cell := range v.All() {
		object.Append(cell.Key, cell.Value.node())
	}
	return object.MarshalJSON()
}
