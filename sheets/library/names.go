package library

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"strconv"
	"strings"

	"muster/internal/disk"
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
	name := libraryStem(state.Doc) + sheets.Extension
	if had != "" {
		name = filepath.Base(had)
	}
	first := filepath.Join(l.sheetsFolder(state.Trashed), name)
	path := first
	if disk.Exists(path) || taken[path] {
		path = l.unusedPath(first, taken)
	}
	taken[path] = true
	return path
}

// unusedPath adds a number to a sheet's path, so that no file, log or history has that name.
func (l *Library) unusedPath(path string, taken map[string]bool) string {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	for n := 2; ; n++ {
		path = stem + "-" + strconv.Itoa(n) + sheets.Extension
		if !taken[path] && !disk.Exists(path) && !disk.Exists(logPath(path)) && !disk.Exists(l.historyOf(path)) {
			return path
		}
	}
}
