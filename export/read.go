package export

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"regexp"

	"muster/sheets"
	"muster/sheets/library"
)

const maxImportSize = 200 << 20

// embeddedFile matches the start of an attachment, as gofpdf writes it.
var embeddedFile = regexp.MustCompile(`<< /Type /EmbeddedFile [^\n]*\s+stream\r?\n`)

// ReadSheets reads sheets' files, and the sheets attached to PDFs from Muster.
// The content says which a file is, whatever its extension.
func ReadSheets(games sheets.Games, paths ...string) ([]*sheets.Document, error) {
	games = library.Kinds(games)
	var all []*sheets.Document
	for _, path := range paths {
		data, err := library.ReadFile(path, maxImportSize)
		if err != nil {
			return nil, err
		}
		docs, err := decodeSheets(data, games)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", path, err)
		}
		all = append(all, docs...)
	}
	return all, nil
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
