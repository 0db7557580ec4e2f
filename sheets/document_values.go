package sheets

import (
	"fmt"
	"strings"
	"sync"

	"muster/sheets/internal/jsontree"
)

// Values are all of a sheet's cells, under flat keys such as "st", "pt" and
// "weapons.1.loaded".
type Values struct {
	// The cells are kept in pounds, and without words. Each is finished as it is handed out.
	own     []*Cell // the stored ones, but for those of the lists
	derived []Cell
	lists   []listValues
	// modifiers give each stored number that they change a current value, which is made when it is asked for.
	modifiers modifiers
	places    map[string]int // in own and then derived
	units     Units

	allOnce sync.Once
	all     []Cell
}

// Values returns the sheet's stored and derived values.
func (d *Document) Values() *Values {
	cached := d.workedOut()
	cached.valuesOnce.Do(func() {
		cached.values.Store(d.gatherValuesAfter(cached.earlier, cached.sameRows))
		cached.earlier = nil
	})
	return cached.values.Load()
}

// valuesIfKnown returns nil unless the values have been worked out, and with that book.
func (d *Document) valuesIfKnown(house *HouseContent) *Values {
	if cached := d.cache.Load(); cached != nil && cached.house == house && !d.game.kind().fieldsVary {
		return cached.values.Load()
	}
	return nil
}

// NewValues gathers cells.
func NewValues(cells []Cell) *Values {
	v := &Values{derived: cells, modifiers: modifiers{rows: noneFromRows}}
	v.places = v.placesByKey()
	return v
}

func (d *Document) gatherValues() *Values { return d.gatherValuesAfter(nil, false) }

// gatherValuesAfter shares whatever has not changed with earlier values, which may be nil.
func (d *Document) gatherValuesAfter(earlier *Values, sameRows bool) *Values {
	v := &Values{own: d.ownCells(earlier), derived: d.derived(), modifiers: d.base().modifiers(), units: d.units}
	if earlier != nil && v.hasKeysOf(earlier) {
		v.places = earlier.places
	} else {
		v.places = v.placesByKey()
	}
	lists := d.keptLists()
	v.lists = make([]listValues, len(lists))
	for i, list := range lists {
		v.lists[i] = listValues{List: list, game: d.game, house: d.base().House()}
		if earlier != nil && sameRows {
			v.lists[i].stored = earlier.lists[i].stored
		} else {
			v.lists[i].stored = make([]rowCells, list.Len())
		}
		if list.derive != nil {
			v.lists[i].derived = make([]rowCells, list.Len())
		}
	}
	if d.isDraft() {
		v.All() // before the rows change
	}
	return v
}

func (d *Document) ownCells(earlier *Values) []*Cell {
	first, last := d.game.kind().fields(d)
	own := d.workedOut().fields
	if own == nil {
		own = d.character.Fields()
	}
	record, count := &d.base().Record, len(first)+len(own)+len(last)
	cells := make([]*Cell, 0, count)
	if earlier == nil || len(earlier.own) != count {
		made := storedCells(record, first, own, last)
		for i := range made {
			cells = append(cells, &made[i])
		}
		return cells
	}
	for _, fields := range [][]Field{first, own, last} {
		for i := range fields {
			field, cell := &fields[i], earlier.own[len(cells)]
			value, suggested := field.get(), record.IsSuggested(field.Key)
			if cell.Key != field.Key || cell.Suggested != suggested || !cell.Value.equal(value) {
				cell = &Cell{Spec: field.Spec, Value: value, Suggested: suggested}
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

func storedCells(record *Record, groups ...[]Field) []Cell {
	count := 0
	for _, fields := range groups {
		count += len(fields)
	}
	cells := make([]Cell, count)
	next := 0
	for _, fields := range groups {
		for i := range fields {
			field, cell := &fields[i], &cells[next]
			cell.Spec, cell.Value, cell.Suggested = field.Spec, field.get(), record.IsSuggested(field.Key)
			next++
		}
	}
	return cells
}

func markDerived(cells []Cell) []Cell {
	for i := range cells {
		cells[i].Derived = true
	}
	return cells
}

// shownCells returns the cells of a row: the stored ones, and then the derived ones in words.
func shownCells(fields []Field, record *Record, derived []Cell) []Cell {
	return append(storedCells(record, fields), each(markDerived(derived), Cell.Worded)...)
}

// derived is the character's derived cells, which are not yet worded and must not be changed.
func (d *Document) derived() []Cell {
	if d.isDraft() {
		return markDerived(d.character.Derived())
	}
	cached := d.workedOut()
	cached.derivedOnce.Do(func() { cached.derived = markDerived(d.character.Derived()) })
	return cached.derived
}

// A quickNumberer is a Character that can give a number which is often asked for without deriving all the rest.
type quickNumberer interface {
	QuickNumber(key string) (n int, quick bool)
}

// Number is Values().Now(key) for a number that is not in a row, without the cost of any other value or of any words.
func (d *Document) Number(key string) Value {
	if character, tells := d.character.(quickNumberer); tells {
		if n, quick := character.QuickNumber(key); quick {
			return WholeValue(n)
		}
	}
	for _, wanted := range []string{key + currentSuffix, key} {
		for i := range d.derived() {
			if cell := &d.derived()[i]; cell.Key == wanted {
				return cell.Value
			}
		}
	}
	field, found := d.fieldToRead(key)
	if !found {
		return Value{}
	}
	value := field.get()
	if value.Kind.IsNumber() && !value.Blank {
		value.Number += float64(d.base().modifiers().total("", key))
	}
	return value
}

// fieldToRead finds one of the sheet's own fields. It is usually one of the game's, which are already bound.
func (d *Document) fieldToRead(key string) (Field, bool) {
	if !d.isDraft() {
		if field, found := (fieldSet{fields: d.baseline()}).field(key); found {
			return field, true
		}
	}
	return ownFields(d).field(key)
}

// Get returns the cell with the given key, or an empty one.
func (v *Values) Get(key string) Cell {
	cell, _ := v.Lookup(key)
	return cell
}

// Status returns the sheet's status.
func (v *Values) Status() Option {
	cell := v.Peek(KeyStatus)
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
