// Package spreadsheet reads CSV files as people and their programs save them,
// and writes ones in which no text runs as a formula.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"muster/sheets"
)

// A Sheet is a file's headings, and the rows under them that are not empty.
type Sheet struct {
	Separator rune
	Header    Row
	Rows      []Row // from Read, each is as long as the header
}

// A Row has its number in the file, from 1, and its cells without the space around them.
type Row struct {
	Number int
	Cells  []string
}

// ErrNoHeader is a file with no row of headings near its top.
var ErrNoHeader = errors.New("it has no row of headings")

// Read finds the separator and the header: those that give the most known headings.
func Read(data []byte, isHeading func(string) bool) (Sheet, error) {
	text, err := decode(data)
	if err != nil {
		return Sheet{}, err
	}
	sheet, found := findHeader(text, func(cells []string) int {
		return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isHeading(cell) }))
	})
	if !found {
		return sheet, ErrNoHeader
	}
	err = sheet.readRows(text, unlimited)
	width := len(sheet.Header.Cells)
	for i, row := range sheet.Rows {
		sheet.Rows[i].Cells = append(row.Cells, make([]string, width)...)[:width]
	}
	return sheet, err
}

// findHeader takes the row near the top, and the separator, in which headings counts the most.
func findHeader(text string, headings func(cells []string) int) (sheet Sheet, found bool) {
	const searched = 30 // rows
	best := 0
	lines := strings.SplitN(text, "\n", searched+1)
	for i, line := range lines[:min(len(lines), searched)] {
		for _, separator := range []rune{',', ';', '\t', '|'} {
			rows, _ := parse(line, separator, true, unlimited) // a title may be anything
			for _, row := range rows {
				if known := headings(row.Cells); known > best {
					best, sheet = known, Sheet{Separator: separator, Header: Row{i + 1, row.Cells}}
				}
			}
		}
	}
	return sheet, best > 0
}

// readRows reads the rows under the header, and gives up if there are more than most, the header included.
func (s *Sheet) readRows(text string, most int) error {
	// The lines down to the header are blanked, so that a title's quotes do not matter.
	lines := strings.SplitAfterN(text, "\n", s.Header.Number)
	rows, err := split(strings.Repeat("\n", len(lines)-1)+lines[len(lines)-1], s.Separator, most)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Number <= s.Header.Number || slices.Equal(row.Cells, s.Header.Cells) {
			continue
		}
		for i, cell := range row.Cells {
			if cell != "" && (i >= len(s.Header.Cells) || s.Header.Cells[i] == "" && i > 0) {
				return fmt.Errorf("row %d, column %d: %q is under no heading; a cell with a %q in it needs quotation marks",
					row.Number, i+1, sheets.Shorten(cell, 30), s.Separator)
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return nil
}

// ErrTooManyRows is text with more rows than were allowed.
var ErrTooManyRows = errors.New("it has too many rows")

const unlimited = math.MaxInt

// split returns the rows that are not empty. With an error, it returns those that came before.
func split(text string, separator rune, most int) ([]Row, error) {
	rows, err := parse(text, separator, false, most)
	if errors.Is(err, csv.ErrBareQuote) { // as in 6" knife
		rows, err = parse(text, separator, true, most)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		err = fmt.Errorf("row %d has a quotation mark that is not closed, or has text after it", broken.StartLine)
	}
	return rows, err
}

// noContent matches an empty row, or a code fence left by copying from a forum.
var noContent = regexp.MustCompile("^(`*|```[a-z]+)$")

func parse(text string, separator rune, lazy bool, most int) (rows []Row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.LazyQuotes = lazy
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, err
		}
		for i, cell := range cells {
			if cell = strings.TrimSpace(cell); guarded.MatchString(cell) {
				cell = cell[1:]
			}
			cells[i] = cell
		}
		if !noContent.MatchString(strings.Join(cells, "")) {
			line, _ := reader.FieldPos(0)
			rows = append(rows, Row{line, cells})
		}
		if len(rows) > most {
			return rows, ErrTooManyRows
		}
	}
}

// decode reads UTF-8 or UTF-16, with or without a byte order mark, and anything else as Windows-1252.
func decode(data []byte) (string, error) {
	var err error
	switch start := string(data[:min(2, len(data))]); {
	case len(bytes.TrimSpace(data)) == 0:
		return "", errors.New("it is empty")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "", errors.New("it is a workbook: save it as CSV")
	case start == "\xff\xfe" || len(start) == 2 && start[1] == 0:
		data, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case start == "\xfe\xff" || start[0] == 0:
		data, err = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return "", fmt.Errorf("row %d is not text: it has a NUL byte", 1+bytes.Count(data[:at], []byte("\n")))
	}
	return strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(data)), err
}

// A spreadsheet would run a formula, so it is written with a quote before it.
var (
	formula = regexp.MustCompile(`^'*\s*[-=+@]`)
	guarded = regexp.MustCompile(`^'+\s*[-=+@]`)
)

// Write makes a comma-separated UTF-8 file.
func Write(header []string, rows [][]sheets.Value) ([]byte, error) {
	records := [][]string{header}
	for _, row := range rows {
		record := make([]string, len(row))
		for i, value := range row {
			record[i] = value.String()
			if !value.Kind.IsNumber() && formula.MatchString(record[i]) {
				record[i] = "'" + record[i]
			}
		}
		records = append(records, record)
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	return out.Bytes(), err
}
