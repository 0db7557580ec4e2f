// Package library keeps sheets on disk: one file each, with a log beside it and
// a history. A sheet is its id, whatever its file is called. Every change is a
// Step. A command saves one at once through a Library; the window keeps them
// for undo in a Workspace, which saves behind it.
package library

import (
	"cmp"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"

	"muster/internal/disk"
	"muster/internal/index"
	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/session"
)

// The library's folders.
const (
	trashFolder   = "trash"
	historyFolder = "history"
	copiesFolder  = "copies" // versions that wait to be merged or dropped
	sharedFolder  = "shared" // versions that were sent or taken in
)

const (
	journalName  = ".journal"
	lockPatience = 30 * time.Second
)

// A Library is a folder of sheets.
type Library struct {
	dir      string
	games    sheets.Games
	kinds    sheets.Games // the games, their sessions and the book
	bookKind *sheets.Game
	now      func() time.Time

	index    *index.Index
	computer func() string // names this computer, as against others that share the folder
	lastBook atomic.Pointer[summedBook]
	// versionOwners has the sheet's id for each path in a history that has been read.
	versionOwners sync.Map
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
	l := &Library{dir: disk.RealPath(dir), games: games, bookKind: book.Kind(games), now: now}
	l.kinds = append(session.AddTo(games), l.bookKind)
	l.useCache()
	finishInterrupted(l.folder())
	return l, nil
}

// finishInterrupted is for a reader. If it fails, as on a full disk, the sheets can still be read,
// and the next writer meets the error and reports it.
func finishInterrupted(folder disk.Folder) {
	if folder.IsInterrupted() {
		_ = folder.Locked(lockPatience, func() error { return nil })
	}
}

// Dir is the library's folder.
func (l *Library) Dir() string { return l.dir }

// Games lists the games whose sheets the library reads.
func (l *Library) Games() sheets.Games { return l.games }

func (l *Library) folder() disk.Folder { return disk.Folder{Dir: l.dir, Journal: journalName} }

// folderAround is where the writers of a file outside the library take turns.
func folderAround(path string) disk.Folder {
	return disk.Folder{Dir: filepath.Dir(path), Journal: ".muster-journal"}
}

// locked runs work while no other Muster can write to the library, which it makes if need be.
func (l *Library) locked(work func() error) error {
	if err := disk.MakeFolder(l.dir); err != nil {
		return err
	}
	return l.folder().Locked(lockPatience, work)
}

// lockedWith is locked for work that also writes a file that may be outside the library.
func (l *Library) lockedWith(path string, work func() error) error {
	target := disk.RealPath(path)
	if l.holds(target) {
		return l.locked(work)
	}
	return l.locked(func() error { return folderAround(target).Locked(lockPatience, work) })
}

// sheetsFolder is the library's own folder, or its trash.
func (l *Library) sheetsFolder(trashed bool) string {
	if trashed {
		return filepath.Join(l.dir, trashFolder)
	}
	return l.dir
}

// resolve spells a path as the library does, without following a link in its last part.
func (l *Library) resolve(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	dir := disk.RealPath(filepath.Dir(absolute))
	if dir != l.dir && dir == disk.RealPath(l.sheetsFolder(true)) {
		dir = l.sheetsFolder(true)
	}
	return filepath.Join(dir, filepath.Base(absolute))
}

// holds reports whether a resolved path is among the library's sheets, or in its trash.
func (l *Library) holds(path string) bool { return filepath.Dir(path) == l.dir || l.isTrashed(path) }

func (l *Library) isTrashed(path string) bool { return filepath.Dir(path) == l.sheetsFolder(true) }
