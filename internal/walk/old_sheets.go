package walk

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// The files in a game's folder that the walk reads.
const (
	sheetsFile     = "sheets.txt"
	vocabularyFile = "vocabulary.txt"
)

// What an old sheet is. Each line of a sheets file is one of these, a space, and the sheet's JSON.
const (
	Blank         = "blank"
	Sample        = "sample"
	Random        = "random"
	Foe           = "foe" // made by the board's recipe
	BlankSession  = "blank-session"
	SampleSession = "sample-session"
)

// OldSheets are a game's sheets as the first release wrote them, by what they are.
type OldSheets map[string][]*sheets.Document

// ReadSheets reads the old sheets in a game's folder of testdata.
func ReadSheets(games sheets.Games, folder string) (OldSheets, error) {
	path := filepath.Join(folder, sheetsFile)
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	kinds, old := session.AddTo(games), OldSheets{}
	for line := range strings.Lines(string(file)) {
		what, text, _ := strings.Cut(line, " ")
		doc, err := kinds.Decode([]byte(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, what, err)
		}
		old[what] = append(old[what], doc)
	}
	return old, nil
}
