package sheets

import "strings"

// All returns every cell, in a stable order. It must not be changed.
func (v *Values) All() []Cell {
	v.allOnce.Do(func() {
		type group struct {
			prefix string
			cells  []Cell
		}
		groups := []group{{"", v.own}, {"", v.derived}}
		for _, list := range v.lists {
			for i := range list.cache {
				prefix := list.cellKey(i, "")
				groups = append(groups, group{prefix, list.row(i)}, group{prefix, list.derivedRow(i)})
			}
		}
		groups = append(groups, group{"", v.currents()})
		count := 0
		for _, group := range groups {
			count += len(group.cells)
		}
		v.all = make([]Cell, 0, count)
		for _, group := range groups {
			for i := range group.cells {
				v.all = append(v.all, v.finished(&group.cells[i], group.prefix+group.cells[i].Key))
			}
		}
	})
	return v.all
}

// finished is a copy of a kept cell with its whole key and its working, in the units that are shown.
func (v *Values) finished(kept *Cell, key string) Cell {
	cell := [1]Cell{*kept}
	cell[0].Key = key
	cell[0].word()
	v.units.convert(cell[:])
	return cell[0]
}

// kept returns a cell as it is kept, or nil.
func (v *Values) kept(key string) *Cell {
	if cell := v.declared(key); cell != nil {
		return cell
	}
	if stem, isCurrent := strings.CutSuffix(key, currentSuffix); isCurrent {
		return v.currentOf(stem)
	}
	return nil
}

// declared is kept for a cell that the game itself has.
func (v *Values) declared(key string) *Cell {
	if cell := v.index[key]; cell != nil {
		return cell
	}
	return v.inRow(key)
}

func cellWith(cells []Cell, key string) *Cell {
	for i := range cells {
		if cells[i].Key == key {
			return &cells[i]
		}
	}
	return nil
}

// Lookup returns the cell with the given key, if there is one.
func (v *Values) Lookup(key string) (Cell, bool) {
	kept := v.kept(key)
	if kept == nil {
		return Cell{}, false
	}
	return v.finished(kept, key), true
}

var noCell Cell

// Peek is Get without the cost of a copy or of any words, for a view that reads many cells at each change.
// The cell must not be changed. It may lack its Working, and a row's cell may have only its column for a Key.
func (v *Values) Peek(key string) *Cell {
	kept := v.kept(key)
	switch {
	case kept == nil:
		return &noCell
	case v.units == Kilograms && kept.Unit == string(Pounds):
		converted := v.finished(kept, key)
		return &converted
	}
	return kept
}
