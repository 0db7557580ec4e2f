// Package resources holds the files that are built into the program.
package resources

import (
	"embed"
	"encoding/csv"
	"fmt"
	"io/fs"
	"path"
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

//go:embed tables samples
var files embed.FS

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
