// Package library keeps sheets on disk: one file each, written atomically, with
// a log beside it. Every change is a Step. A command saves one at once through
// a Library; the window keeps them for undo in a Workspace, which saves behind it.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"muster/sheets"
	"muster/sheets/book"
)

const trashFolder = "trash"

// A Library is a folder of sheets.
type Library struct {
	dir   string
	games sheets.Games
	kinds sheets.Games // the games, their sessions, and last the book
	now   func() time.Time
}

// DefaultDir is MUSTER_HOME, or else the muster folder among the user's data.
func DefaultDir() string {
	return cmp.Or(os.Getenv("MUSTER_HOME"), filepath.Join(xdg.DataHome, "muster"))
}

// Open returns the library in dir, which is made when it is first written to.
// It finishes any step that was cut short.
func Open(dir string, games sheets.Games, now func() time.Time) (*Library, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	l := &Library{dir: realPath(dir), games: games, kinds: Kinds(games), now: now}
	if exists(filepath.Join(l.dir, journalName)) {
		err = l.locked(func() error { return nil })
	}
	return l, err
}

// Dir is the library's folder.
func (l *Library) Dir() string { return l.dir }

// Games lists the games whose sheets the library reads.
func (l *Library) Games() sheets.Games { return l.games }

// locked runs work while no other Muster can write to the library.
func (l *Library) locked(work func() error) error {
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return writeError(l.dir, err)
	}
	return withLock(l.dir, func() error {
		if err := replayJournal(l.dir); err != nil {
			return err
		}
		return work()
	})
}

// An Entry is a file in the library.
type Entry struct {
	Path  string
	State       // without a Doc if the file cannot be read
	Err   error // why it cannot

	info fs.FileInfo
	sum  uint64
}

// Entries lists the library and its trash, by game and then by name. It leaves out the book.
func (l *Library) Entries() ([]Entry, error) {
	entries, err := l.scan(nil)
	entries = slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Doc != nil && entry.Doc.ID() == book.ID })
	sortByKey(entries, func(entry Entry) *sheets.Document { return entry.Doc })
	return entries, err
}

// sortKey orders sheets by game and then by name.
func sortKey(doc *sheets.Document) string {
	if doc == nil {
		return ""
	}
	return doc.Game().Key + "\x00" + Fold(doc.Title()) + "\x00" + doc.ID()
}

func sortByKey[T any](items []T, docOf func(T) *sheets.Document) {
	keys := make(map[*sheets.Document]string, len(items))
	for _, item := range items {
		keys[docOf(item)] = sortKey(docOf(item))
	}
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(keys[docOf(a)], keys[docOf(b)]) })
}

// scan reads the files that have changed since they were known.
func (l *Library) scan(known map[string]Entry) ([]Entry, error) {
	var entries []Entry
	for _, trashed := range []bool{false, true} {
		files, err := os.ReadDir(l.folder(trashed))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, readError(l.folder(trashed), err)
		}
		for _, file := range files {
			if name := file.Name(); isSheetFile(name) {
				entries = append(entries, Entry{Path: filepath.Join(l.folder(trashed), name), State: State{Trashed: trashed}})
			}
		}
	}
	var readers sync.WaitGroup
	for share := range slices.Chunk(entries, len(entries)/runtime.GOMAXPROCS(0)+1) {
		readers.Go(func() {
			for i, listed := range share {
				share[i] = l.readListed(listed.Path, known[listed.Path])
				share[i].Trashed = listed.Trashed
			}
		})
	}
	readers.Wait()
	markTwins(entries, known)
	return entries, nil
}

func isSheetFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), sheets.Extension) && name[0] != '.'
}

// markTwins sets aside a file whose id another has, as when one is copied in a
// file manager. The file that was known keeps the id, or else the older.
func markTwins(entries []Entry, known map[string]Entry) {
	holders := map[string]*Entry{}
	for i := range entries {
		entry := &entries[i]
		if entry.Doc == nil {
			continue
		}
		holder, taken := holders[entry.Doc.ID()]
		if taken && known[holder.Path].Doc == nil && (known[entry.Path].Doc != nil || entry.info.ModTime().Before(holder.info.ModTime())) {
			holder, entry = entry, holder
		}
		if !taken {
			holders[entry.Doc.ID()] = entry
			continue
		}
		holders[entry.Doc.ID()] = holder
		entry.Doc, entry.Err = nil, fmt.Errorf("%s is a copy of %s: import it to keep both", entry.Path, filepath.Base(holder.Path))
	}
}

func (l *Library) folder(trashed bool) string {
	if trashed {
		return filepath.Join(l.dir, trashFolder)
	}
	return l.dir
}

// Find returns the sheet at a path, or the one in the library with that id or name.
func (l *Library) Find(ref string) (Entry, error) {
	if info, err := os.Stat(ref); err == nil && !info.IsDir() {
		entry := l.readEntry(ref, Entry{})
		return entry, entry.Err
	}
	entries, err := l.Entries()
	if err != nil {
		return Entry{}, err
	}
	var named []Entry
	var names, ids []string
	for _, entry := range entries {
		if entry.Doc == nil || entry.Trashed {
			continue
		}
		if entry.Doc.ID() == ref {
			return entry, nil
		}
		if Fold(entry.Doc.Title()) == Fold(ref) {
			named, ids = append(named, entry), append(ids, entry.Doc.ID())
		}
		names = append(names, entry.Doc.Title())
	}
	switch len(named) {
	case 0:
		return Entry{}, fmt.Errorf("there is no file %q, and no sheet in the library has that name or id%s", ref, sheets.Suggest(ref, names))
	case 1:
		return named[0], nil
	}
	return Entry{}, fmt.Errorf("%d sheets are called %q, so give an id: %s", len(named), ref, sheets.OneOf(ids))
}
