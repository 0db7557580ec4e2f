package library

import (
	"path/filepath"
	"slices"

	"muster/internal/disk"
	"muster/internal/index"
	"muster/sheets"
)

// This file brings logs and histories into step with files that something other than Muster has
// renamed or replaced. Each file is inspected once, when it is new to the index.

// needsMending inspects the files that are new, and reports whether any needs more than a look.
func (l *Library) needsMending(found stock) (needed bool) {
	// While a step is being written, its sheets are ahead of their histories.
	midStep := l.folder().IsInterrupted()
	strays := l.strayFinder(found)
	for id, file := range found.inUse {
		switch {
		case file.Inspected || file.Header == nil:
		case l.isOutOfStep(found, file) || strays(id) != "":
			needed = true
		case !midStep:
			l.index.MarkInspected(file)
		}
	}
	return needed
}

func (l *Library) isOutOfStep(found stock, file *index.File) bool {
	if l.hasAnothersHistory(found, file) || l.strandedLog(file.Path) != "" {
		return true
	}
	versions, _ := listVersions(l.historyOf(file.Path)) // if they cannot be listed, the next save says so
	// Whatever has been seen in the file is kept, in case a late copy comes next.
	return len(versions) > 0 && !isNamedForContent(versions[0].mark) && l.lastOwn(versions).mark.String() != file.Header.Mark
}

// mend is for the holder of the lock.
func (l *Library) mend(found stock) error {
	var files []*index.File
	for _, file := range found.inUse {
		if !file.Inspected && file.Header != nil {
			files = append(files, file)
		}
	}
	// Names are freed first, since two files may have swapped theirs.
	for _, file := range files {
		if l.hasAnothersHistory(found, file) {
			if err := l.moveRecords(filepath.Base(file.Path), l.unusedPath(file.Path, nil)); err != nil {
				return err
			}
		}
	}
	strays := l.strayFinder(found)
	for _, file := range files {
		if err := l.mendFile(found, file, strays(file.Header.ID)); err != nil {
			return err
		}
		l.index.MarkInspected(file)
	}
	return nil
}

func (l *Library) mendFile(found stock, file *index.File, formerName string) error {
	if formerName == "" {
		formerName = filepath.Base(file.Path) // it may have been moved to or from the trash
	}
	if err := l.moveRecords(formerName, file.Path); err != nil {
		return err
	}
	data, err := disk.Read(file.Path, sheets.MaxFileSize)
	if err != nil {
		return nil //nolint:nilerr // it has changed again, and will be inspected again
	}
	batch, sheet := l.folder().NewBatch(), l.decodeStored(file.Path, data)
	past := l.openPast(batch, file.Path)
	if lost, isLost := l.overwrittenIn(sheet, past.versions); isLost {
		isKept := func(other *index.File) bool {
			return other.Header.ID == file.Header.ID && l.readStored(other.Path).lineage.Has(lost.mark)
		}
		if !slices.ContainsFunc(found.copies, isKept) {
			l.offer(batch, l.copyPath(lost.Doc, overwritten), lost.Doc)
		}
		past.add(data, l.foundIn(sheet)) // so that it is offered only once
	}
	if sheet.Doc != nil && len(past.versions) > 0 {
		past.addIfNew(data, l.foundIn(sheet))
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	return past.thin()
}

// overwrittenIn returns the last version that this computer had of a sheet, if its file has since
// been replaced by one that does not descend from it, as by a sync tool's late copy.
func (l *Library) overwrittenIn(sheet stored, versions []Version) (lost Version, isLost bool) {
	lost = l.lastOwn(versions)
	if sheet.Doc == nil || isNamedForContent(lost.mark) || sheet.lineage.Has(lost.mark) {
		return Version{}, false
	}
	lost.Doc = l.readStored(lost.Path).Doc
	return lost, lost.Doc != nil && lost.Doc.ID() == sheet.Doc.ID() && !lost.Doc.Equal(sheet.Doc)
}

// hasAnothersHistory reports whether a file has taken a name that another sheet has left.
func (l *Library) hasAnothersHistory(found stock, file *index.File) bool {
	dir := l.historyOf(file.Path)
	versions, _ := listVersions(dir) // if they cannot be listed, the next save says so
	if len(versions) == 0 || file.Header.Mark != "" && versions[0].mark.String() == file.Header.Mark {
		return false
	}
	owner := l.ownerOf(dir)
	ownersFile := found.inUse[owner]
	return owner != "" && (ownersFile == nil || l.historyOf(ownersFile.Path) != dir)
}

// strayFinder returns what finds the name under which a sheet has left a history, or "".
func (l *Library) strayFinder(found stock) func(id string) (name string) {
	var names map[string]string
	return func(id string) string {
		if names == nil {
			names = l.strayHistories(found)
		}
		return names[id]
	}
}

// strayHistories maps ids to the names of histories that belong to no file.
func (l *Library) strayHistories(found stock) map[string]string {
	taken := map[string]bool{}
	for _, file := range slices.Concat(found.damaged, found.copies) {
		taken[filepath.Base(file.Path)] = true
	}
	for _, file := range found.inUse {
		taken[filepath.Base(file.Path)] = true
	}
	strays := map[string]string{}
	names, _ := disk.Names(filepath.Join(l.dir, historyFolder)) // if it cannot be listed, the next save says so
	for _, name := range names {
		if !taken[name] {
			strays[l.ownerOf(l.historyOf(name))] = name
		}
	}
	return strays
}

// strandedLog is the path beside which a file has left its log, by being moved to or from the trash; or "".
func (l *Library) strandedLog(path string) string {
	former := filepath.Join(l.sheetsFolder(!l.isTrashed(path)), filepath.Base(path))
	if disk.Exists(logPath(former)) && !disk.Exists(former) && !disk.Exists(logPath(path)) {
		return former
	}
	return ""
}

// moveRecords has the history and the log that go by a file name follow the sheet at a path.
func (l *Library) moveRecords(name, to string) error {
	batch := l.folder().NewBatch()
	former := filepath.Join(filepath.Dir(to), name)
	if !disk.Exists(logPath(former)) {
		former = filepath.Join(l.sheetsFolder(!l.isTrashed(to)), name)
	}
	isOwn := name != filepath.Base(to) || l.strandedLog(to) != ""
	if isOwn {
		moveLog(batch, former, to)
	}
	l.moveHistory(batch, name, to)
	if err := batch.Commit(); err != nil {
		return err
	}
	l.dropEmptyHistory(name)
	return nil
}
