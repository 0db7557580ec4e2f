package sheets

import (
	"slices"
	"strings"
)

// All returns every cell, in a stable order. It must not be changed.
func (v *Values) All() []Cell {
	v.allOnce.Do(func() {
		for _, cell := range v.own {
			v.all = append(v.all, v.finished(cell, cell.Key))
		}
		add := func(prefix string, cells []Cell) {
			for i := range cells {
				v.all = append(v.all, v.finished(&cells[i], prefix+cells[i].Key))
			}
		}
		add("", v.derived)
		for _, list := range v.lists {
			for i := range list.stored {
				if i == 0 {
					v.all = slices.Grow(v.all, len(list.stored)*(len(list.row(0))+len(list.derivedRow(0))))
				}
				add(list.cellKey(i, ""), list.row(i))
				add(list.cellKey(i, ""), list.derivedRow(i))
			}
		}
		add("", v.currents())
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
	if cell := v.onSheet(key); cell != nil {
		return cell
	}
	return v.inRow(key)
}

// onSheet is declared for a cell that is in no list.
func (v *Values) onSheet(key string) *Cell {
	place, found := v.places[key]
	switch {
	case !found:
		return nil
	case place < len(v.own):
		return v.own[place]
	}
	return &v.derived[place-len(v.own)]
}

func (v *Values) placesByKey() map[string]int {
	places := make(map[string]int, len(v.own)+len(v.derived))
	for i, cell := range v.own {
		places[cell.Key] = i
	}
	for i := range v.derived {
		places[v.derived[i].Key] = len(v.own) + i
	}
	return places
}

func (v *Values) hasKeysOf(other *Values) bool {
	if len(v.derived) != len(other.derived) || !slices.EqualFunc(v.own, other.own, func(a, b *Cell) bool { return a.Key == b.Key }) {
		return false
	}
	for i := range v.derived {
		if v.derived[i].Key != other.derived[i].Key {
			return false
		}
	}
	return true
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
