package library

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"muster/sheets"
)

// absorb takes in the library as it is on disk. Where both sides have changed
// a sheet, both versions are kept, and the notices say so.
func (w *Workspace) absorb(entries []Entry) (notices []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.damaged = nil
	onDisk := map[string]State{}
	for _, entry := range entries {
		if entry.Doc == nil {
			w.damaged = append(w.damaged, entry)
			continue
		}
		onDisk[entry.Doc.ID()] = entry.State
		w.item(entry.Doc.ID()).path = entry.Path
	}
	var theirs []State
	for id, it := range w.items {
		switch disk := onDisk[id]; {
		case disk == it.saved:
		case it.now == it.saved, disk.Doc != nil && it.now.Doc != nil && disk.Trashed == it.now.Trashed && disk.Doc.Equal(it.now.Doc):
			it.now, it.saved = disk, disk
		default:
			it.saved = disk
			if disk.Doc != nil {
				theirs = append(theirs, disk)
			}
		}
	}
	for _, other := range theirs {
		kept := other.Doc.Duplicate(other.Doc.Title() + " (changed elsewhere)")
		w.item(kept.ID()).now = State{kept, other.Trashed}
		notices = append(notices, fmt.Sprintf("%s was changed here and elsewhere at once. The other version is kept as %q.", other.Doc.Title(), kept.Title()))
	}
	w.useBook()
	return notices
}

// Unsaved lists the sheets whose latest changes are not on disk.
func (w *Workspace) Unsaved() (docs []*sheets.Document) {
	for _, it := range w.waiting() {
		if it.now.Doc != nil && it.now.Doc != it.saved.Doc {
			docs = append(docs, it.now.Doc)
		}
	}
	return docs
}

// waiting returns a copy of each item that has something to be written.
func (w *Workspace) waiting() map[string]item {
	w.mu.Lock()
	defer w.mu.Unlock()
	waiting := map[string]item{}
	for id, it := range w.items {
		if it.now != it.saved || len(it.unlogged) > 0 {
			waiting[id] = *it
		}
	}
	return waiting
}

// writeWaiting saves all waiting changes in one commit, so that no step is ever
// on disk in part, and then logs them.
func (s *saver) writeWaiting() error {
	w := s.workspace
	waiting, planned, taken := w.waiting(), map[string]save{}, map[string]bool{}
	var saves []save
	for id, it := range waiting {
		if it.now != it.saved {
			plan, err := w.lib.plan(Change{it.saved, it.now}, it.path, taken)
			if err != nil {
				return err
			}
			planned[id], saves = plan, append(saves, plan)
		}
	}
	if err := w.lib.commit(saves); err != nil {
		return err
	}
	errs := []error{w.lib.keepSaved(saves)}
	for id, plan := range planned {
		errs = append(errs, s.markSaved(id, waiting[id].now, plan))
	}
	for id, it := range waiting {
		errs = append(errs, w.writeLog(id, it.unlogged))
	}
	return errors.Join(errs...)
}

func (s *saver) markSaved(id string, state State, plan save) error {
	w := s.workspace
	w.mu.Lock()
	if w.items[id].saved = state; plan.to != "" {
		w.items[id].path = plan.to
	}
	w.mu.Unlock()
	if plan.to == "" {
		return nil
	}
	info, err := os.Stat(plan.to)
	if err != nil {
		return readError(plan.to, err)
	}
	s.files[plan.to] = Entry{Path: plan.to, State: state, info: info, sum: checksum(plan.data)}
	return nil
}

// logFile is where a sheet's log is, or "" if the sheet was never saved.
func (w *Workspace) logFile(id string) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if id == NoSheet {
		return filepath.Join(w.lib.dir, "tray.log")
	}
	if path := w.item(id).path; path != "" {
		return logPath(path)
	}
	return ""
}

func (w *Workspace) writeLog(id string, entries []LogEntry) error {
	path := w.logFile(id)
	if path == "" || len(entries) == 0 {
		return nil
	}
	if err := appendLog(path, entries); err != nil {
		return err
	}
	return w.readLog(id, func() { w.items[id].unlogged = w.items[id].unlogged[len(entries):] })
}

// readLogs brings the logs that are being shown up to date.
func (w *Workspace) readLogs() error {
	w.mu.Lock()
	ids := slices.Collect(maps.Keys(w.logs))
	w.mu.Unlock()
	var errs []error
	for _, id := range ids {
		errs = append(errs, w.readLog(id, func() {}))
	}
	return errors.Join(errs...)
}

// readLog reads on in a log, if it is being shown. Whatever must change with
// it, so that no entry is seen twice or not at all, goes in together.
func (w *Workspace) readLog(id string, together func()) (err error) {
	w.mu.Lock()
	tail, followed := w.logs[id]
	w.mu.Unlock()
	if followed {
		tail, err = tail.readOn(w.logFile(id))
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, still := w.logs[id]; followed && still {
		w.logs[id] = tail
	}
	together()
	return err
}
