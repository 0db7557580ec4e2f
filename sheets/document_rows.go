package sheets

import (
	"strconv"
	"strings"
	"sync/atomic"
)

// listValues works out a row's cells when they are first asked for, since a view shows only a few rows.
// They are keyed by their column.
type listValues struct {
	List
	game  *Game
	house *HouseContent
	// The two kinds are kept apart, since a change elsewhere on the sheet calls for only the derived ones again.
	stored, derived []rowCells
}

type rowCells = atomic.Pointer[[]Cell]

// row returns a row's stored cells.
func (l *listValues) row(index int) []Cell {
	cache := &l.stored[index]
	if cached := cache.Load(); cached != nil {
		return *cached
	}
	row := l.rows.at(index)
	cells := storedCells(row.record(), row.Fields())
	for i := range cells {
		cell := &cells[i]
		if cell.Key == KeyName && index == 0 {
			cell.Options = l.house.Offer(l.Key, l.game.withOffered(l.Key, cell.Options))
		} else if cell.Key == KeyName {
			cell.Options = l.row(0)[i].Options
		}
	}
	cache.Store(&cells)
	return cells
}

// derivedRow returns a row's derived cells, which are not yet worded.
func (l *listValues) derivedRow(index int) []Cell {
	if l.derive == nil {
		return nil
	}
	cache := &l.derived[index]
	if cached := cache.Load(); cached != nil {
		return *cached
	}
	cells := markDerived(l.derive(l.rows.at(index)))
	cache.Store(&cells)
	return cells
}

func (v *Values) list(key string) *listValues {
	for i := range v.lists {
		if v.lists[i].Key == key {
			return &v.lists[i]
		}
	}
	return nil
}

// rowOf takes apart a key such as "skills.2.name". The list is nil unless there is such a row.
func (v *Values) rowOf(key string) (list *listValues, index int, column string) {
	listKey, rest, _ := strings.Cut(key, ".")
	digits, column, _ := strings.Cut(rest, ".")
	if digits < "1" { // a row has one key, so "01" and "+1" are not its number
		return nil, 0, ""
	}
	list = v.list(listKey)
	number, err := strconv.Atoi(digits)
	if list == nil || err != nil || number > len(list.stored) {
		return nil, 0, ""
	}
	return list, number - 1, column
}

// inRow returns the cell with a key such as "skills.2.name", or nil.
func (v *Values) inRow(key string) *Cell {
	list, index, column := v.rowOf(key)
	if list == nil {
		return nil
	}
	if cell := cellWith(list.derivedRow(index), column); cell != nil {
		return cell
	}
	return cellWith(list.row(index), column)
}

// SameRow reports whether a row's stored cells are surely as they were in earlier values, without working them out.
// Its derived cells may still differ.
func (v *Values) SameRow(earlier *Values, listKey string, index int) bool {
	now, before := v.list(listKey), earlier.list(listKey)
	if now == nil || before == nil || index >= len(now.stored) || index >= len(before.stored) {
		return false
	}
	if now.house != before.house || v.units != earlier.units {
		return false
	}
	row, was := now.rows.at(index), before.rows.at(index)
	return row == was || isUntouched(row, was)
}

// keyOf is the present key of a number that is modified, or "" if its row is gone.
func (v *Values) keyOf(key, rowID string) string {
	if rowID == "" {
		return key
	}
	listKey, column, _ := strings.Cut(key, ".")
	list := v.list(listKey)
	if list == nil || list.indexOf(rowID) < 0 {
		return ""
	}
	return list.cellKey(list.indexOf(rowID), column)
}
