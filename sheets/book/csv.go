package book

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/spreadsheet"
)

// keyFaces is a column of a roll table that has both ends in one cell: "01–08".
const keyFaces = "faces"

var dieHeading = regexp.MustCompile(`^(1?d\d*|roll|range|faces|dice|die)$`)

// ErrNoTable is a file of rows that does not say which roll table they are for.
var ErrNoTable = errors.New("it has no column table")

// columnFor returns the key of the column that a heading means, or "".
func (l List) columnFor(heading string) string {
	wanted, _ := spreadsheet.SplitHeading(heading)
	for _, name := range []func(sheets.Spec) string{
		func(s sheets.Spec) string { return s.Key }, func(s sheets.Spec) string { return s.Label }, sheets.Spec.ShortLabel,
	} {
		if i := slices.IndexFunc(l.Columns, func(column sheets.Spec) bool { return sheets.KeyOf(name(column)) == wanted }); i >= 0 {
			return l.Columns[i].Key
		}
	}
	switch {
	case !l.IsTables() && wanted == sheets.KeyOf(l.Noun):
		return sheets.KeyName
	case l.IsTables() && (wanted == sheets.KeyName || wanted == "result"):
		return keyItem
	case l.IsTables() && dieHeading.MatchString(wanted):
		return keyFaces
	}
	return ""
}

// ReadCSV reads a list's entries from a file as people save it. The error is a fragment that
// names the row and column, for the caller to put after "the file cannot be read:".
func ReadCSV(list List, data []byte) (entries []Entry, warnings []string, err error) {
	sheet, err := spreadsheet.Read(data, func(heading string) bool { return list.columnFor(heading) != "" })
	if errors.Is(err, spreadsheet.ErrNoHeader) {
		err = fmt.Errorf("%w, such as %s", err, strings.Join(list.keys(), ", "))
	}
	if err != nil {
		return nil, nil, err
	}
	columns, warnings, err := list.readHeader(sheet.Header)
	if err != nil {
		return nil, nil, err
	}
	warnings = append(warnings, sheet.DropTotal()...)
	earlier := map[string]Entry{}
	for _, record := range sheet.Rows {
		entry, err := list.readRow(sheet, columns, record)
		if err != nil {
			return nil, nil, err
		}
		switch first, repeated := earlier[list.identity(entry)]; {
		case repeated && maps.Equal(first.Given, entry.Given):
		case repeated && !list.IsTables():
			return nil, nil, fmt.Errorf("rows %d and %d are both called %q, and differ", first.Row, entry.Row, entry.Name())
		default:
			earlier[list.identity(entry)] = entry
			entries = append(entries, entry)
		}
	}
	return entries, warnings, nil
}

func (l List) keys() (keys []string) {
	for _, column := range l.Columns {
		if column.Key != keyTable || l.Table == "" {
			keys = append(keys, column.Key)
		}
	}
	return keys
}

func (l List) readHeader(header spreadsheet.Row) (columns, warnings []string, err error) {
	for _, heading := range header.Cells {
		key := l.columnFor(heading)
		if first := slices.Index(columns, key); key != "" && first >= 0 {
			return nil, nil, fmt.Errorf("row %d has the columns %q and %q, which both mean %s",
				header.Number, header.Cells[first], heading, key)
		}
		columns = append(columns, key)
		if key == "" && heading != "" {
			suggestion := strings.TrimSuffix(sheets.Suggest(heading, l.keys()), "?")
			warnings = append(warnings, fmt.Sprintf("The column %q is left out%s.", heading, suggestion))
		}
	}
	for i, column := range l.Columns {
		given := slices.Contains(columns, column.Key) ||
			column.Key == keyFrom && slices.Contains(columns, keyFaces) ||
			column.Key == keyTable && l.Table != ""
		if column.Key == keyTable && !given {
			return nil, nil, ErrNoTable
		} else if (i == 0 || column.Required) && !given {
			return nil, nil, fmt.Errorf("row %d has the headings, but no column %s", header.Number, column.Key)
		}
	}
	return columns, warnings, nil
}

func (l List) readRow(sheet spreadsheet.Sheet, columns []string, record spreadsheet.Row) (Entry, error) {
	entry := Entry{sheets.Given{}, record.Number}
	wrong := func(column int, problem string) error {
		return fmt.Errorf("row %d, column %d (%s): it %s", record.Number, column+1, sheet.Header.Cells[column], problem)
	}
	for i, key := range columns {
		spec := l.column(key)
		text, err := sheet.AsTyped(spec, record.Cells[i])
		if err != nil {
			return entry, wrong(i, err.Error())
		}
		switch match := facesAlone.FindStringSubmatch(text); {
		case key == "":
		case key == keyFaces && match == nil:
			return entry, wrong(i, fmt.Sprintf("must be faces such as 1-8, not %q", text))
		case key == keyFaces:
			entry.Given[keyFrom], entry.Given[keyTo] = face(match[1]), face(match[2])
		case l.IsTables() && spec.Kind.IsNumber():
			entry.Given[key] = face(text)
		default:
			entry.Given[key] = text
		}
	}
	entry, err := l.tidy(entry)
	if field, ok := errors.AsType[*sheets.FieldError](err); ok {
		column := slices.Index(columns, field.Key)
		if column < 0 {
			column = max(0, slices.Index(columns, keyFaces))
		}
		return entry, wrong(column, field.Problem)
	}
	return entry, err
}

func (l List) column(key string) sheets.Spec {
	if i := slices.IndexFunc(l.Columns, func(column sheets.Spec) bool { return column.Key == key }); i >= 0 {
		return l.Columns[i]
	}
	return sheets.Spec{}
}

// WriteCSV writes entries under their columns' keys.
func WriteCSV(list List, entries []Entry) ([]byte, error) {
	rows := make([][]sheets.Value, len(entries))
	for i, entry := range entries {
		for _, cell := range list.Cells(entry) {
			cell.Value.Blank = entry.Given[cell.Key] == ""
			if slices.Contains(list.keys(), cell.Key) {
				rows[i] = append(rows[i], cell.Value)
			}
		}
	}
	return spreadsheet.Write(list.keys(), rows)
}
