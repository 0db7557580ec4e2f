package sheets

import (
	"fmt"
	"slices"
)

// A Shift is one stored value that an action changed, written so that a log can keep it.
type Shift struct {
	// List and Row, which is an id, are blank for one of the sheet's own fields.
	List string `json:"list,omitempty"`
	Row  string `json:"row,omitempty"`
	// Key is blank for a row that came or went. Its title is then in Now or in Was.
	Key string `json:"key,omitempty"`
	Was string `json:"was,omitempty"`
	Now string `json:"now,omitempty"`
}

// ShiftsTo lists what has changed in a later version of the sheet.
func (d *Document) ShiftsTo(after *Document) []Shift {
	if d == after {
		return nil
	}
	shifts := d.OwnShiftsTo(after)
	for i, list := range d.keptLists() {
		if later := after.keptLists()[i]; !rowsAreUntouched(later, list) {
			shifts = append(shifts, shiftsInRows(indexRows(list), indexRows(later))...)
		}
	}
	return shifts
}

// OwnShiftsTo is ShiftsTo without the rows, which cost far more to compare.
func (d *Document) OwnShiftsTo(after *Document) []Shift {
	if isUntouched(d.base(), after.base()) { // as it usually is, and then only the game's own fields can differ
		return shiftsIn(Shift{}, d.baseline(), after.baseline())
	}
	return shiftsIn(Shift{}, d.fields(), after.fields())
}

func rowsAreUntouched(copied, original List) bool {
	if copied.Len() != original.Len() {
		return false
	}
	for i := range copied.Len() {
		if !isUntouched(copied.rows.at(i), original.rows.at(i)) {
			return false
		}
	}
	return true
}

// shiftsIn compares two versions of the fields of a sheet, or of the row that place names.
func shiftsIn(place Shift, before, after []Field) (shifts []Shift) {
	for i := range min(len(before), len(after)) {
		if was, now := before[i].get(), after[i].get(); !was.equal(now) {
			place.Key, place.Was, place.Now = before[i].Key, was.String(), now.String()
			shifts = append(shifts, place)
		}
	}
	return shifts
}

func shiftsInRows(before, after rowsByID) (shifts []Shift) {
	list := before.list
	for _, id := range before.ids {
		was, now := before.get(id), after.get(id)
		if now == nil {
			// Its values follow, as changes to those of a blank row, so that it can be put back.
			shifts, now = append(shifts, Shift{List: list.Key, Row: id, Was: before.title(id)}), list.rows.sample()
		}
		if !isUntouched(now, was) {
			shifts = append(shifts, shiftsIn(Shift{List: list.Key, Row: id}, was.Fields(), now.Fields())...)
		}
	}
	for _, id := range after.ids {
		if before.get(id) == nil {
			shifts = append(shifts, Shift{List: list.Key, Row: id, Now: after.title(id)})
		}
	}
	return shifts
}

// Reverse takes shifts back on a sheet that may have changed since. A number moves back by as much as it moved,
// within its limits. Anything else goes back only if it is still as the shift left it.
func (d *Document) Reverse(shifts []Shift) (*Document, error) {
	return d.change(func(draft *Document) error {
		for _, shift := range shifts {
			if err := draft.reverse(shift); err != nil {
				return fmt.Errorf("the log's record of %s cannot be used: %w", d.Title(), err)
			}
		}
		settle([]*Document{draft})
		return nil
	})
}

func (d *Document) reverse(shift Shift) error {
	if shift.List == "" {
		return ownFields(d).reverse(shift)
	}
	list, err := find(d.keptLists(), listKey, shift.List, "there is no list")
	if err != nil {
		return err
	}
	switch index := list.indexOf(shift.Row); {
	case index >= 0 && shift.Key != "":
		return rowFields(list.rows.at(index)).reverse(shift)
	case index >= 0 && shift.Now != "":
		list.rows.remove(index)
	case index < 0 && shift.Key == "" && shift.Was != "":
		list.rows.add().record().ID = shift.Row
	}
	return nil
}

func (s fieldSet) reverse(shift Shift) error {
	field, err := find(s.fields, fieldKey, shift.Key, "there is no field")
	if err != nil {
		return err
	}
	value := field.get()
	if value.String() == shift.Now {
		return field.set(shift.Was)
	}
	if !field.Kind.IsNumber() || slices.Contains([]string{value.String(), shift.Was, shift.Now}, "") {
		return nil
	}
	was, err := field.Parse(shift.Was)
	if err != nil {
		return err
	}
	now, err := field.Parse(shift.Now)
	if err != nil {
		return err
	}
	value.Number -= now.Number - was.Number
	if field.Min.Known {
		value.Number = max(value.Number, float64(field.Min.N))
	}
	if field.Max.Known {
		value.Number = min(value.Number, float64(field.Max.N))
	}
	return field.set(value.String())
}
