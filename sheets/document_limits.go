package sheets

import (
	"encoding/base64"
	"errors"
	"fmt"
)

// errTooLarge is a sheet of more than MaxFileSize bytes.
var errTooLarge = errors.New("a sheet can be at most 20 MB, and this is larger")

const (
	// lineageRoom is left free for what saving adds to a file.
	lineageRoom = 10 << 10
	// In JSON a byte of text takes at most six, and a line's indent, quotes and comma take fewer than 40.
	mostPerByte, mostPerLine = 6, 40
)

// checkLimits refuses a draft that could not be saved and read back.
func (d *Document) checkLimits() error {
	bulk, err := d.measure()
	if err != nil {
		return err
	}
	return d.checkSize(bulk)
}

// checkSize encodes the sheet only if bulk, the most that its file could be, is past the limit.
func (d *Document) checkSize(bulk int) error {
	if bulk+lineageRoom > MaxFileSize {
		data, err := d.Encode()
		if errors.Is(err, errTooLarge) || len(data)+lineageRoom > MaxFileSize {
			return errors.New("a sheet can be at most 20 MB, and this would make it larger")
		}
		bulk = len(data)
	}
	d.bulk.Store(int64(bulk))
	return nil
}

// mostBytes is the most that the sheet's file could be.
func (d *Document) mostBytes() int {
	if d.bulk.Load() == 0 {
		bulk, _ := d.measure() // a sheet that is no draft has passed the limits
		d.bulk.Store(int64(bulk))
	}
	return int(d.bulk.Load())
}

// measure checks each number and each list's length, and returns the most that the file could be.
func (d *Document) measure() (int, error) {
	bulk, err := measureFields(&d.base().Record, d.fields())
	if err != nil {
		return 0, err
	}
	for _, list := range d.Lists() {
		if list.Len() > maxRows {
			return 0, tooManyRows(list)
		}
		for i := range list.Len() {
			row := list.rows.at(i)
			rowBulk, err := measureFields(row.record(), row.Fields())
			if err != nil {
				return 0, err
			}
			bulk += rowBulk
			if carried := carriedBy(row); carried != nil {
				bulk += carried.mostBytes()
			}
		}
	}
	return bulk + base64.StdEncoding.EncodedLen(len(d.Portrait())), nil
}

func measureFields(record *Record, fields []Field) (int, error) {
	const ownLines = 4 // its brackets, its id, and the start of its suggestions
	bulk := (ownLines+2*len(record.suggested))*mostPerLine + len(record.ID)*mostPerByte + record.unknown.MostBytes()
	for i := range fields {
		field := &fields[i]
		value := field.get()
		if value.Kind.IsNumber() && !value.Blank {
			if err := field.checkRange(value.Number); err != nil {
				return 0, err
			}
		}
		bulk += 2*mostPerLine + len(value.Text)*mostPerByte
		for _, word := range value.Words {
			bulk += mostPerLine + len(word)*mostPerByte
		}
	}
	return bulk, nil
}

func tooManyRows(list List) error {
	return fmt.Errorf("a list holds at most 5,000 rows, and %s would have more", list.Key)
}
