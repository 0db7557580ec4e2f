package library

import (
	"errors"
	"path/filepath"

	"muster/internal/disk"
	"muster/sheets"
)

// Update makes a step on the sheet that ref names, as for Find, and saves it.
// It holds the lock from read to write, so no other change is lost.
func (l *Library) Update(ref string, makeStep func(*sheets.Document) (Step, error)) error {
	path, err := l.pathOf(ref)
	if err != nil {
		return err
	}
	update := func(folder disk.Folder, books shelf) error {
		sheet := books.withFile(ref, path)
		if sheet.err != nil {
			return sheet.err
		}
		step, err := makeStep(sheet.Doc)
		if err != nil {
			return err
		}
		_, err = l.saveStep(folder, step, books)
		return err
	}
	if l.holds(path) {
		return l.lockedWith(path, l.stocked(func(books shelf) error { return update(l.folder(), books) }))
	}
	folder := folderAround(path)
	return folder.Locked(lockPatience, func() error {
		if err := update(folder, l.shelve(stock{})); err != nil {
			return err
		}
		return disk.Sweep(folder.Dir)
	})
}

// pathOf is where the sheet that ref names is written. A link in the library is the library's sheet.
func (l *Library) pathOf(ref string) (string, error) {
	if !isFile(ref) {
		entry, err := l.Find(ref)
		return entry.Path, err
	}
	path := l.resolve(ref)
	if l.holds(path) {
		return path, nil
	}
	return l.resolve(disk.RealPath(path)), nil
}

// stocked returns work for the holder of the lock, which starts from the library as it is then.
func (l *Library) stocked(work func(shelf) error) func() error {
	return func() error {
		defer l.saveIndex()
		found, err := l.takeStockLocked(survey{})
		if err != nil {
			return err
		}
		if err := work(l.shelve(found)); err != nil || !found.littered {
			return err
		}
		return errors.Join(disk.Sweep(l.dir), disk.Sweep(l.sheetsFolder(true)), disk.Sweep(filepath.Join(l.dir, copiesFolder)))
	}
}

// withFile reads the sheet that ref names, which was at a path before the lock was taken. It has
// that file stand for its id, whether or not it is the library's own.
func (s shelf) withFile(ref, path string) stored {
	if !isFile(ref) && s.inUse != nil {
		file, err := s.lib.named(s.stock, ref)
		if err != nil {
			return stored{err: err}
		}
		path = file.Path
	}
	sheet := s.lib.readStored(path)
	if sheet.err != nil {
		return sheet
	}
	own := s.inUse[sheet.Doc.ID()]
	sheet.loose = own == nil || own.Path != path
	s.read[sheet.Doc.ID()] = sheet
	return sheet
}

// Import brings sheets into the library, all of them or none, and returns them
// as they were stored.
func (l *Library) Import(docs []*sheets.Document, clash Clash) ([]Entry, error) {
	return l.change(func(books shelf) (Step, error) { return Import(docs, clash, books.state) })
}

// change makes a step on the library as it is under the lock, and saves it.
func (l *Library) change(makeStep func(shelf) (Step, error)) (entries []Entry, err error) {
	err = l.locked(l.stocked(func(books shelf) error {
		step, err := makeStep(books)
		if err != nil {
			return err
		}
		entries, err = l.saveStep(l.folder(), step, books)
		return err
	}))
	return entries, err
}

// saveStep commits a step on sheets that were read from the shelf.
func (l *Library) saveStep(folder disk.Folder, step Step, books shelf) ([]Entry, error) {
	c := commit{takenIn: step.takenIn, copies: books.copies}
	for _, change := range step.Changes {
		was, entry := books.stored(change.ID()), step.entryOf(change.ID())
		entry.Time = l.now()
		s := save{was: was, now: change.After, lineage: was.lineage.Join(change.brings()), log: []LogEntry{entry}}
		if change.Before.Trashed == change.After.Trashed && change.Before.Doc != nil {
			s.now.Trashed = was.Trashed // a step on a file that is named in the trash leaves it there
		}
		c.saves = append(c.saves, s)
	}
	results, err := l.commit(folder, c)
	entries := make([]Entry, len(results))
	for i, sheet := range results {
		entries[i] = sheet.entry()
	}
	return entries, err
}
