package library

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/internal/index"
	"muster/internal/merge"
	"muster/sheets"
)

// This file takes what others have written into a Workspace.

// A rival is the version from elsewhere that was last set aside for a sheet.
type rival struct {
	path   string
	run    run    // of keystrokes that it lost to
	values string // names those in conflict
}

// passOver lists the copies that may not take the place of an open sheet's file, which a sync tool
// may take away for a moment.
func (w *Workspace) passOver() map[string]bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	paths := map[string]bool{}
	for _, entry := range w.aside {
		if entry.Copy != nil && w.item(entry.Copy.ID).saved.Doc != nil && !w.isLongAway(w.item(entry.Copy.ID)) {
			paths[entry.Path] = true
		}
	}
	return paths
}

func (w *Workspace) isLongAway(it *item) bool {
	return !it.awaySince.IsZero() && time.Since(it.awaySince) >= w.saver.grace
}

// readChanged reads the sheets that are in memory and have changed on disk.
func (w *Workspace) readChanged(found stock) map[string]stored {
	var changed []*index.File
	w.mu.Lock()
	for id, it := range w.items {
		file := found.inUse[id]
		if it.loaded && file != nil && file.Header != nil && (file.Sum != it.saved.sum || file.Path != it.saved.path) {
			changed = append(changed, file)
		}
	}
	w.mu.Unlock()
	read := map[string]stored{}
	for _, file := range changed {
		if sheet := w.lib.readStored(file.Path); sheet.Doc != nil && sheet.Doc.ID() == file.Header.ID {
			read[file.Header.ID] = sheet
		}
	}
	return read
}

// absorb takes in the library as it is on disk, and returns what the user should be told. If
// impatient, it does not wait for the missing file of a sheet that has changes to be saved.
func (w *Workspace) absorb(found stock, impatient bool) (notices []string) {
	changed := w.readChanged(found)
	w.mu.Lock()
	defer w.mu.Unlock()
	for id := range found.inUse {
		w.item(id)
	}
	for id, it := range w.items {
		file := found.inUse[id]
		w.news = w.news || !isSameListing(file, it.file)
		it.file, it.trashed = file, file != nil && w.lib.isTrashed(file.Path)
		theirs, hasChanged := changed[id]
		switch {
		case !it.loaded:
		case hasChanged:
			notices, w.news = append(notices, w.combine(it, theirs)...), true
		case file != nil && file.Header != nil:
			it.awaySince, it.awayErr = time.Time{}, nil
		default:
			w.noteAway(it, impatient)
		}
	}
	w.useBook()
	w.listAside(found)
	return notices
}

func isSameListing(a, b *index.File) bool {
	return a == b || a != nil && b != nil && a.Path == b.Path && a.Header == b.Header
}

// noteAway deals with a sheet whose file is missing or cannot be read. It stays open for a while,
// and for as long as it has changes to be saved.
func (w *Workspace) noteAway(it *item, impatient bool) {
	gone := stored{path: it.saved.path, lineage: it.saved.lineage}
	if it.file != nil {
		gone.path, gone.sum, gone.err = it.file.Path, it.file.Sum, it.file.Err
	}
	if it.saved.Doc == nil {
		it.saved = gone
		return
	}
	if it.awaySince.IsZero() {
		it.awaySince = time.Now()
	}
	it.awayErr = gone.err
	switch {
	case it.batch == nil && w.isLongAway(it):
		*it, w.news = item{id: it.id, file: it.file, trashed: it.trashed, saved: gone, unlogged: it.unlogged, header: it.header}, true
	case it.batch != nil && gone.err == nil && (impatient || w.isLongAway(it)):
		it.saved, it.awaySince = gone, time.Time{}
	}
}

// listAside leaves out the file of an open sheet while there is hope that it is only half written.
func (w *Workspace) listAside(found stock) {
	waitedFor := map[string]bool{}
	for _, it := range w.items {
		if it.awayErr != nil && !w.isLongAway(it) {
			waitedFor[it.file.Path] = true
		}
	}
	aside := slices.DeleteFunc(w.lib.setAside(found), func(entry Entry) bool { return waitedFor[entry.Path] })
	w.news = w.news || !slices.EqualFunc(aside, w.aside, func(a, b Entry) bool {
		return a.Path == b.Path && a.Copy == b.Copy && a.Err.Error() == b.Err.Error()
	})
	w.aside = aside
}

// combine takes in a sheet that has changed on disk, together with any changes that wait to be saved.
func (w *Workspace) combine(it *item, theirs stored) (notices []string) {
	base, mine := it.saved, it.now
	it.saved, it.awaySince, it.awayErr = theirs, time.Time{}, nil
	if theirs.sum == base.sum { // it has only been moved
		it.saved.Doc = base.Doc
		if mine == base.State {
			it.now = it.saved.State
		}
		return nil
	}
	it.draft = draft{typedIn: it.draft.typedIn}
	if w.repair(it, base, theirs) {
		return nil
	}
	gained := it.lineage.Beyond(base.lineage)
	if mine == base.State || mine.Doc == nil {
		it.now, it.lineage = theirs.State, theirs.lineage.Join(gained)
		return nil
	}
	m, err := merge.Of(base.Doc, mine.Doc, theirs.Doc)
	var merged *sheets.Document
	if err == nil {
		merged, err = m.Prefer(sheets.Mine)
	}
	combined := err == nil && len(m.Conflicts()) == 0
	// The sheet does not descend from their version while a conflict with it, or with an earlier one, is unsettled.
	if combined && it.lineage.Covers(base.lineage) {
		it.lineage = theirs.lineage.Join(gained)
	} else {
		it.lineage = it.lineage.Meet(theirs.lineage).Join(gained)
	}
	it.now.Doc = cmp.Or(merged, mine.Doc).WithLineage(it.lineage)
	if combined {
		return madeTwice(base.Doc, m)
	}
	return w.setRivalAside(it, base, theirs.Doc, labelsOf(m.Conflicts()))
}

// repair deals with a file that has been put in the place of a later one while its sheet is being worked
// on. That is a sync tool's slip and not the user's wish, so the two are merged if that asks nothing.
func (w *Workspace) repair(it *item, overwritten, theirs stored) (repaired bool) {
	inUse := it.now != overwritten.State || time.Since(it.savedAt) < w.saver.grace
	if !inUse || it.now.Doc == nil || overwritten.Doc == nil || theirs.lineage.Has(overwritten.lineage.Last()) {
		return false
	}
	base := theirs.Doc
	if !it.lineage.Covers(theirs.lineage) {
		base = w.lib.baseIn(theirs.path, it.lineage, theirs.Doc.WithLineage(theirs.lineage))
	}
	m, err := merge.Of(base, it.now.Doc, theirs.Doc)
	if err != nil {
		return false
	}
	merged, err := m.Prefer(sheets.Both)
	if err != nil {
		return false
	}
	it.lineage = it.lineage.Join(theirs.lineage)
	it.now.Doc = merged.WithLineage(it.lineage)
	w.link(it).takeIn([]*sheets.Document{overwritten.Doc.WithLineage(overwritten.lineage)}) // so that it is not offered
	return true
}

// setRivalAside keeps the version from elsewhere as a copy to be offered. Within one run of
// keystrokes, a later one for the same values takes the place of the earlier, which is in the history.
func (w *Workspace) setRivalAside(it *item, base stored, theirs *sheets.Document, values string) (notices []string) {
	if it.rival.run == noRun || it.rival.run != it.draft.typedIn || it.rival.values != values {
		it.rival = rival{path: w.lib.copyPath(theirs, conflicted), run: it.draft.typedIn, values: values}
		what := strings.TrimSuffix(theirs.Title()+": "+sheets.Shorten(values, mostNamed), ": ")
		notices = []string{what + " was changed here and elsewhere at once. The other version is kept as a second copy."}
	}
	waiting := w.link(it)
	waiting.offers[it.rival.path] = theirs
	if base.Doc != nil {
		waiting.bases = append(waiting.bases, base.Doc.WithLineage(base.lineage))
	}
	return notices
}

// mostNamed is how many letters of labels go in a notice.
const mostNamed = 60

// madeTwice tells of a tally that both sides have moved alike. It counts once, but may have been two wounds.
func madeTwice(base *sheets.Document, m merge.Merge) (notices []string) {
	if base == nil {
		return nil
	}
	alike := slices.DeleteFunc(base.Compare(base, m.Mine), func(diff sheets.Difference) bool {
		return !diff.Tracked || slices.ContainsFunc(m.Differences, func(other sheets.Difference) bool { return other.Label == diff.Label })
	})
	if len(alike) == 0 {
		return nil
	}
	what := m.Mine.Title() + ": " + sheets.Shorten(labelsOf(alike), mostNamed)
	return []string{what + " was changed in the same way here and elsewhere at once, and is counted once."}
}

func labelsOf(differences []sheets.Difference) string {
	labels := make([]string, len(differences))
	for i, diff := range differences {
		labels[i] = diff.Label
	}
	return strings.Join(labels, ", ")
}

// heldUp says why an item cannot be saved while its file is away, or returns nil.
func (it *item) heldUp() error {
	switch {
	case it.awaySince.IsZero():
		return nil
	case it.awayErr != nil:
		return it.awayErr
	}
	return errors.New(filepath.Base(it.saved.path) + " is missing")
}
