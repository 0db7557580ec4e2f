package export

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"

	"muster/internal/campaign"
	"muster/sheets"
	"muster/sheets/library"
)

const maxImportSize = 200 << 20

// embeddedFile matches the start of an attachment, as gofpdf writes it.
var embeddedFile = regexp.MustCompile(`<< /Type /EmbeddedFile [^\n]*\s+stream\r?\n`)

// An Import is what some files bring to a library.
type Import struct {
	Sheets []*sheets.Document
	// Logs are by the id of their sheet. Only a whole campaign has any.
	Logs map[string][]library.LogEntry
}

// ReadImport reads sheets' files, whole campaigns, and the sheets attached to PDFs from Muster.
// The content says which a file is, whatever its extension.
func ReadImport(games sheets.Games, paths ...string) (Import, error) {
	games = library.Kinds(games)
	all := Import{Logs: map[string][]library.LogEntry{}}
	for _, path := range paths {
		data, err := library.ReadFile(path, maxImportSize)
		if err != nil {
			return Import{}, err
		}
		one, err := decodeImport(data, games)
		if err != nil {
			return Import{}, fmt.Errorf("%s cannot be read: %w", path, err)
		}
		all.Sheets = append(all.Sheets, one.Sheets...)
		maps.Copy(all.Logs, one.Logs)
	}
	return all, nil
}

// ReadSheets is ReadImport without the logs.
func ReadSheets(games sheets.Games, paths ...string) ([]*sheets.Document, error) {
	all, err := ReadImport(games, paths...)
	return all.Sheets, err
}

func decodeImport(data []byte, games sheets.Games) (Import, error) {
	if library.IsZip(data) {
		whole, err := campaign.Unpack(data, games)
		return Import(whole), err
	}
	docs, err := decodeSheets(data, games)
	return Import{Sheets: docs}, err
}

func decodeSheets(data []byte, games sheets.Games) ([]*sheets.Document, error) {
	if !bytes.HasPrefix(data, []byte("%PDF-")) {
		doc, err := games.Decode(data)
		return []*sheets.Document{doc}, err
	}
	if !bytes.Contains(data[max(0, len(data)-1024):], []byte("%%EOF")) {
		return nil, errors.New("the PDF is cut off")
	}
	var docs []*sheets.Document
	for _, match := range embeddedFile.FindAllIndex(data, -1) {
		doc, err := decodeAttachment(data[match[1]:], games)
		if err != nil {
			return nil, fmt.Errorf("its attachment %d is unusable: %w", len(docs)+1, err)
		}
		docs = append(docs, doc)
	}
	if len(docs) == 0 {
		return nil, errors.New("the PDF has no sheets attached; only one exported by Muster, and not saved again since, does")
	}
	return docs, nil
}

func decodeAttachment(stream []byte, games sheets.Games) (*sheets.Document, error) {
	inflater, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(inflater, sheets.MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	return games.Decode(content)
}
