package sheets

import (
	"fmt"
	"strings"

	"muster/sheets/internal/jsontree"
)

const currentSuffix = "_now"

// Values are all of a sheet's cells, under flat keys such as "st", "pt" and
// "weapons.1.loaded".
type Values struct {
	cells []Cell
	index map[string]int
}

// Values returns the sheet's stored and derived values.
func (d *Document) Values() *Values {
	cached := d.workedOut()
	cached.valuesOnce.Do(func() { cached.values = d.gatherValues() })
	return cached.values
}

func (d *Document) gatherValues() *Values {
	v := &Values{index: map[string]int{}}
	for _, cell := range append(storedCells(d.fields(), &d.base().Record), asDerived(d.character.Derived())...) {
		v.add(cell)
	}
	for _, list := range d.Lists() {
		var names []Option
		for i := range list.Len() {
			for _, cell := range list.cells(list.rows.at(i)) {
				if cell.Key == KeyName && i == 0 {
					names = d.game.House.Content().Offer(list.Key, cell.Options)
				}
				if cell.Key == KeyName {
					cell.Options = names
				}
				cell.Key = list.cellKey(i, cell.Key)
				v.add(cell)
			}
		}
	}
	// An effect never touches a stored number, so its result gets a key of its own.
	for _, effect := range d.base().Effects {
		key := d.effectKey(effect)
		stored, found := v.Lookup(key)
		if _, shown := v.index[key+currentSuffix]; found && !shown && !stored.Derived && stored.Kind.IsNumber() && !stored.Value.Blank {
			spec := Spec{Key: key + currentSuffix, Label: stored.Label + " now", Kind: stored.Kind, Unit: stored.Unit}
			v.add(spec.Worked(stored.Value.Number, "base "+stored.Value.String(), d.base().Effects.matching(effect.RowID, effect.Key)...))
		}
	}
	return v
}

func storedCells(fields []Field, record *Record) []Cell {
	cells := make([]Cell, len(fields))
	for i, field := range fields {
		cells[i] = Cell{Spec: field.Spec, Value: field.get(), Suggested: record.IsSuggested(field.Key)}
	}
	return cells
}

func asDerived(cells []Cell) []Cell {
	for i := range cells {
		cells[i].Derived = true
	}
	return cells
}

func (v *Values) add(cell Cell) {
	v.index[cell.Key] = len(v.cells)
	v.cells = append(v.cells, cell)
}

// All returns every cell, in a stable order. It must not be changed.
func (v *Values) All() []Cell { return v.cells }

// Lookup returns the cell with the given key, if there is one.
func (v *Values) Lookup(key string) (Cell, bool) {
	i, found := v.index[key]
	if !found {
		return Cell{}, false
	}
	return v.cells[i], true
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
	for _, cell := range v.cells {
		if hint == "" && SameName(cell.Label, key) {
			hint = Suggest(cell.Key, []string{cell.Key})
		}
	}
	if hint == "" {
		hint = Suggest(key, keysOf(v.cells, func(cell Cell) string { return cell.Key }))
	}
	return Cell{}, fmt.Errorf("a %s sheet has no field %s%s", game.Name, quote(key), hint)
}

// MarshalJSON writes one flat object.
func (v *Values) MarshalJSON() ([]byte, error) {
	object := jsontree.NewObject()
	for _, cell := range v.cells {
		object.Append(cell.Key, cell.Value.node())
	}
	return object.MarshalJSON()
}
