package sheets

import (
	"encoding/base64"
	"errors"
	"fmt"
	"sync"
)

// errTooLarge is a sheet of more than MaxFileSize bytes.
var errTooLarge = errors.New("a sheet can be at most 20 MB, and this is larger")

const (
	// lineageRoom is left free for what saving adds to a file.
	lineageRoom = 10 << 10
	// In JSON a byte of text takes at most six, and a line's indent, quotes and comma take fewer than 40.
	mostPerByte, mostPerLine = 6, 40
)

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

// FitsCopies reports whether one file could hold so many copies of the sheet. It makes none to find out.
func (d *Document) FitsCopies(count int) bool {
	if count*d.mostBytes() <= MaxFileSize {
		return true
	}
	data, err := d.Encode()
	return err == nil && count*len(data) <= MaxFileSize
}

// mostBytes is the most that the sheet's file could be.
func (d *Document) mostBytes() int {
	if known := d.bulk.Load(); known != 0 {
		return int(known)
	}
	// A document that is no draft has passed the limits.
	bulk, _ := measureFields(ownFields(d))
	for _, list := range d.keptLists() {
		for i := range list.Len() {
			rowBulk, _ := measureRow(list.rows.at(i))
			bulk += rowBulk
		}
	}
	bulk += measurePortrait(d.Portrait())
	d.bulk.Store(int64(bulk))
	return bulk
}

// Each measure function returns the most bytes that something takes in a file, and refuses a number that is out of its range.

func measureRow(row Row) (int, error) {
	bulk, err := measureOwnFields(row)
	if carried := carriedBy(row); carried != nil {
		bulk += carried.mostBytes()
	}
	if template := templateIn(row); template != nil {
		bulk += mostPerLine + len(template.text)
	}
	return bulk, err
}

// A busy row or character changes at nearly every step, as a seat at the table does. It can put its fields in a slice
// that is used again, and may leave out a row's notes and page.
type busy interface{ AppendFields([]Field) []Field }

var spareFields = sync.Pool{New: func() any { return new([]Field) }}

func measureBusy(owner busy, record *Record) (int, error) {
	spare := spareFields.Get().(*[]Field)
	defer spareFields.Put(spare)
	*spare = owner.AppendFields((*spare)[:0])
	bulk, err := measureFields(fieldSet{record, *spare})
	return bulk + 4*mostPerLine + (len(record.rowNotes)+len(record.page))*mostPerByte, err
}

func measureOwnFields(row Row) (int, error) {
	if owner, isBusy := row.(busy); isBusy {
		return measureBusy(owner, row.record())
	}
	return measureFields(rowFields(row))
}

func measureFields(set fieldSet) (int, error) {
	bulk := measureRecord(set.record)
	for i := range set.fields {
		fieldBulk, err := measureField(&set.fields[i], set.fields[i].get())
		if err != nil {
			return 0, err
		}
		bulk += fieldBulk
	}
	return bulk, nil
}

func measureField(field *Field, value Value) (int, error) {
	bulk := 2*mostPerLine + len(value.Text)*mostPerByte
	for _, word := range value.Words {
		bulk += mostPerLine + len(word)*mostPerByte
	}
	if value.Kind.IsNumber() && !value.Blank {
		return bulk, field.checkRange(value.Number)
	}
	return bulk, nil
}

func measureRecord(record *Record) int {
	const ownLines = 4 // its brackets, its id, and the start of its suggestions
	return (ownLines+2*len(record.suggested))*mostPerLine + len(record.ID)*mostPerByte + record.unknown.MostBytes()
}

func measurePortrait(picture []byte) int { return base64.StdEncoding.EncodedLen(len(picture)) }

func tooManyRows(list List) error {
	return fmt.Errorf("a list holds at most 5,000 rows, and %s would have more", list.Key)
}
