package export

import (
	"fmt"
	"maps"

	"muster/internal/campaign"
	"muster/internal/pdffile"
	"muster/sheets"
	"muster/sheets/library"
)

const maxImportSize = 200 << 20

// An Import is what some files bring to a library.
type Import struct {
	Sheets []*sheets.Document
	// Logs are by the id of their sheet. Only a whole campaign has any.
	Logs     map[string][]library.LogEntry
	Warnings []string
}

// ReadImport reads sheets' files, whole campaigns, and the sheets in PDFs from Muster, with what has been typed into those.
// The content says which a file is, whatever its extension. If only typed values are wrong, the error is a *TypingError.
func ReadImport(games sheets.Games, paths ...string) (Import, error) {
	return ReadImportSince(noBase, games, paths...)
}

// A BaseFinder returns the version at which a copy parted from the library's sheet, or nil, as [library.Workspace.Base] does.
type BaseFinder func(theirs *sheets.Document) *sheets.Document

func noBase(*sheets.Document) *sheets.Document { return nil }

// ReadImportSince is ReadImport for PDFs that may have come back before. In the Rest of a *TypingError,
// a field that cannot be read has what it had at the last import, so that a merge finds no change in it.
func ReadImportSince(findBase BaseFinder, games sheets.Games, paths ...string) (Import, error) {
	games = library.Kinds(games)
	all := Import{Logs: map[string][]library.LogEntry{}}
	var problems []string
	for _, path := range paths {
		data, err := library.ReadFile(path, maxImportSize)
		if err != nil {
			return Import{}, err
		}
		one, refused, err := decodeImport(data, games, findBase)
		if err != nil {
			return Import{}, fmt.Errorf("%s cannot be read: %w", path, err)
		}
		all.Sheets = append(all.Sheets, one.Sheets...)
		all.Warnings = append(all.Warnings, one.Warnings...)
		maps.Copy(all.Logs, one.Logs)
		problems = append(problems, refused...)
	}
	if len(problems) > 0 {
		return Import{}, &TypingError{Problems: problems, Rest: all}
	}
	return all, nil
}

// ReadSheets is ReadImport without the logs.
func ReadSheets(games sheets.Games, paths ...string) ([]*sheets.Document, error) {
	all, err := ReadImport(games, paths...)
	return all.Sheets, err
}

func decodeImport(data []byte, games sheets.Games, findBase BaseFinder) (found Import, problems []string, err error) {
	switch {
	case pdffile.Is(data):
		return decodePDF(data, games, findBase)
	case library.IsZip(data):
		whole, err := campaign.Unpack(data, games)
		return Import{Sheets: whole.Sheets, Logs: whole.Logs}, nil, err
	}
	doc, err := games.Decode(data)
	return Import{Sheets: []*sheets.Document{doc}}, nil, err
}
