package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Edit gives a field new text, as typed.
type Edit struct{ Key, Text string }

// Set returns the sheet with the edits made: all of them, or none.
func (d *Document) Set(edits ...Edit) (*Document, error) {
	if len(edits) == 1 {
		if after, isPlain, err := d.setPlain(edits[0]); isPlain {
			return after, err
		}
	}
	return d.change(func(draft *Document) error {
		// Current values go last, since they are measured from the stored ones.
		var current []Edit
		for _, edit := range edits {
			edit.Key = strings.ToLower(strings.TrimSpace(edit.Key))
			stored, err := draft.setStored(edit)
			if err != nil {
				return err
			}
			if !stored {
				current = append(current, edit)
			}
		}
		for _, edit := range current {
			if err := draft.setCurrent(edit); err != nil {
				return err
			}
		}
		return nil
	})
}

// setPlain makes an edit that changes one of the sheet's own fields and nothing
// else, as most keystrokes do. The rows need be neither copied nor checked.
func (d *Document) setPlain(edit Edit) (after *Document, isPlain bool, err error) {
	after = &Document{game: d.game, character: d.character.Copy()}
	fields := after.fields()
	i := slices.IndexFunc(fields, func(field Field) bool { return field.Key == edit.Key })
	if i < 0 || fields[i].edited != nil || d.game.Gathers {
		return nil, false, nil
	}
	after.base().Confirm(edit.Key)
	if err := fields[i].set(edit.Text); err != nil {
		return nil, true, err
	}
	if err := after.checkSize(d.mostBytes() + mostPerLine*len(edit.Text)); err != nil { // each letter of a list may start a line
		return nil, true, err
	}
	return after, true, nil
}

// setStored makes the edit if its key is that of a stored field.
func (d *Document) setStored(edit Edit) (stored bool, err error) {
	record, fields, column := &d.base().Record, d.fields(), edit.Key
	list, index, rowColumn, isRow := d.splitKey(edit.Key)
	if isRow {
		if index == list.Len() {
			list.rows.add()
		}
		if index < 0 || index >= list.Len() {
			return false, fmt.Errorf("%s cannot be set: rows are numbered from 1, and the next %s is number %d", edit.Key, list.Noun, list.Len()+1)
		}
		row := list.rows.at(index)
		record, fields, column = row.record(), row.Fields(), rowColumn
	}
	i := slices.IndexFunc(fields, func(field Field) bool { return field.Key == column })
	if i < 0 {
		return false, nil
	}
	field := fields[i]
	field.Key = edit.Key
	record.Confirm(column)
	was := field.get()
	if err := field.set(edit.Text); err != nil {
		return false, err
	}
	if fromBook := isRow && column == KeyName && d.followBook(list, list.rows.at(index), was.Text); !fromBook && field.edited != nil {
		field.edited(was)
	}
	return true, nil
}

// setCurrent sets a derived value that the GM may overrule.
func (d *Document) setCurrent(edit Edit) error {
	// A later edit may have brought the field into being.
	if stored, err := d.setStored(edit); stored || err != nil {
		return err
	}
	values := d.gatherValues()
	cell, err := values.find(edit.Key, d.game)
	if err != nil {
		return err
	}
	if cell.Set == nil {
		return cell.refuse("is worked out from other fields, and cannot be set")
	}
	value, err := cell.Parse(edit.Text)
	if err != nil {
		return err
	}
	if value.Blank {
		return cell.refuse("must be a %s", cell.Kind)
	}
	if err := cell.Set(value); err != nil {
		return cell.refuse("%v", err)
	}
	return nil
}

// splitKey takes apart a key such as "skills.2.name". The row may not exist.
func (d *Document) splitKey(key string) (list List, index int, column string, isRow bool) {
	parts := strings.SplitN(key, ".", 3)
	if len(parts) < 3 {
		return List{}, 0, "", false
	}
	number, numberErr := strconv.Atoi(parts[1])
	list, listErr := d.List(parts[0])
	return list, number - 1, parts[2], numberErr == nil && listErr == nil
}
