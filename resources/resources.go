// Package resources holds the files that are built into the program.
package resources

import (
	"cmp"
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
)

// The fonts for PDFs. Their license is fonts/OFL.txt.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	RegularFont []byte
	//go:embed fonts/NotoSans-Bold.ttf
	BoldFont []byte
)

// Icon is the program's icon, as SVG.
//
//go:embed icon.svg
var Icon []byte

// IconPNG is the same at 256 pixels.
//
//go:embed icon.png
var IconPNG []byte

//go:embed tables samples fonts/display fonts/OFL.txt
var files embed.FS

// DisplayFont returns a font for headings. Its license is beside it.
func DisplayFont(name string) ([]byte, error) {
	return files.ReadFile(path.Join("fonts", "display", name+".ttf"))
}

// Bestiary returns the text of a game's built-in foes.
func Bestiary(game string) (string, error) {
	text, err := files.ReadFile(path.Join("tables", game, "bestiary.txt"))
	return string(text), err
}

// Table returns the records of one of a game's tables, without its heading.
func Table(game, name string) ([][]string, error) {
	file, err := files.Open(path.Join("tables", game, name+".csv"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("table %s/%s: %w", game, name, err)
	}
	return records[1:], nil
}

// Rows reads one of a game's tables, parsing each record.
func Rows[T any](game, name string, parse func(*Record) T) ([]T, error) {
	records, err := Table(game, name)
	if err != nil {
		return nil, err
	}
	rows := make([]T, len(records))
	for i, cells := range records {
		record := &Record{cells: cells}
		rows[i] = parse(record)
		if record.err != nil {
			return nil, fmt.Errorf("table %s/%s, row %d: %w", game, name, i+1, record.err)
		}
	}
	return rows, nil
}

// A Record is a row of a table, read from left to right.
type Record struct {
	cells []string
	err   error
}

// Text returns the next cell.
func (r *Record) Text() string {
	if len(r.cells) == 0 {
		r.err = errors.New("it has too few columns")
		return ""
	}
	text := r.cells[0]
	r.cells = r.cells[1:]
	return text
}

// Int returns the next cell as a whole number. An empty cell is 0.
func (r *Record) Int() int {
	n, err := strconv.Atoi(cmp.Or(r.Text(), "0"))
	r.err = cmp.Or(r.err, err)
	return n
}

// Flag reports whether the next cell is "yes".
func (r *Record) Flag() bool { return r.Text() == "yes" }

// SampleFiles are all the samples. Its folder "campaign" is what the file of a whole campaign holds.
func SampleFiles() (fs.FS, error) { return fs.Sub(files, "samples") }

// SampleSession returns the contents of a game's sample session.
func SampleSession(game string) ([]byte, error) {
	return files.ReadFile(path.Join("samples", "sessions", game+".muster"))
}

// Samples returns the contents of a game's sample sheets.
func Samples(game string) ([][]byte, error) {
	names, err := fs.Glob(files, path.Join("samples", game, "*.muster"))
	if err != nil {
		return nil, err
	}
	samples := make([][]byte, len(names))
	for i, name := range names {
		if samples[i], err = files.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return samples, nil
}
