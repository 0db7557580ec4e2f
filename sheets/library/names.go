package library

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/book"
)

// Fold strips letter case and accents.
func Fold(text string) string { return sheets.Fold(text) }

// FileStem makes a file name, without its extension, that is safe on any
// system whatever the sheet is called.
func FileStem(doc *sheets.Document) string {
	const longest = 40
	return strings.TrimPrefix(slug(doc.Name(), longest)+"-"+doc.Game().Key, "-")
}

func slug(text string, longest int) string {
	letters := []rune(strings.Join(sheets.FoldedWords(text), "-"))
	return strings.TrimSuffix(string(letters[:min(len(letters), longest)]), "-")
}

func libraryStem(doc *sheets.Document) string {
	if doc.ID() == book.ID {
		return book.ID
	}
	// A hash of the id keeps two sheets of one name from sharing a log.
	id := sha256.Sum256([]byte(doc.ID()))
	return FileStem(doc) + "-" + hex.EncodeToString(id[:3])
}

// freePath picks an unused path for a sheet: under the name it had, if any. A
// file keeps its name when the sheet is renamed, so that scripts can hold on to it.
func (l *Library) freePath(state State, had string, taken map[string]bool) string {
	stem := libraryStem(state.Doc)
	if had != "" && stem != book.ID {
		stem = strings.TrimSuffix(filepath.Base(had), filepath.Ext(had))
	}
	path := filepath.Join(l.folder(state.Trashed), stem+sheets.Extension)
	for n := 2; exists(path) || taken[path]; n++ {
		path = filepath.Join(l.folder(state.Trashed), stem+"-"+strconv.Itoa(n)+sheets.Extension)
	}
	taken[path] = true
	return path
}
