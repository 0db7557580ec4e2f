package library

import (
	"errors"
	"iter"
	"maps"
	"path/filepath"
	"slices"

	"muster/sheets"
	"muster/sheets/session"
)

// Log returns a sheet's log, oldest first. What is on disk follows with a
// Changed, once it has been read.
func (w *Workspace) Log(id string) []LogEntry {
	written, waiting := w.logParts(id)
	return marked(slices.Concat(written, waiting))
}

// Latest is Log newest first. It costs only as much as is read.
func (w *Workspace) Latest(id string) iter.Seq[LogEntry] {
	written, waiting := w.logParts(id)
	return func(yield func(LogEntry) bool) {
		later := newHindsight()
		for _, part := range [][]LogEntry{waiting, written} {
			for _, entry := range slices.Backward(part) {
				if !yield(later.mark(entry)) {
					return
				}
			}
		}
	}
}

func (w *Workspace) logParts(id string) (written, waiting []LogEntry) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, followed := w.logs[id]; !followed {
		w.logs[id] = logTail{}
		w.saver.syncNow()
	}
	return w.logs[id].entries, w.item(id).unlogged
}

// WholeLog is Log with every archive, for a sheet that may not be on show. It reads the disk, so
// it is not for the UI thread.
func (w *Workspace) WholeLog(id string) ([]LogEntry, error) {
	w.saver.mu.Lock() // so that no entry moves to the disk meanwhile
	defer w.saver.mu.Unlock()
	entries, err := readWholeLog(w.logFile(id))
	w.mu.Lock()
	defer w.mu.Unlock()
	return marked(append(entries, w.item(id).unlogged...)), err
}

// KeepLogs stops following every log but those of the given sheets.
func (w *Workspace) KeepLogs(ids ...string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.logs, func(id string, _ logTail) bool { return !slices.Contains(ids, id) })
}

// Record logs a roll that changes no sheet.
func (w *Workspace) Record(id string, outcome sheets.Outcome) { w.record(id, entryFor(outcome)) }

// RecordAtTable is Record for a session, whose players see the roll unless it is hidden.
func (w *Workspace) RecordAtTable(id string, outcome sheets.Outcome, hidden bool) {
	entry := entryFor(outcome)
	entry.Hidden = hidden
	if !hidden && len(outcome.Dice) > 0 {
		entry.Public = &session.Notice{Title: outcome.Title, Text: outcome.Text}
	}
	w.record(id, entry)
}

func (w *Workspace) record(id string, entry LogEntry) {
	w.mu.Lock()
	it := w.load(id)
	w.note(it, entry)
	w.link(it)
	w.mu.Unlock()
	w.saver.syncSoon()
	w.views.Changed()
}

func (w *Workspace) note(it *item, entry LogEntry) {
	entry.Time = w.lib.now()
	it.unlogged = append(it.unlogged, entry)
}

// trayPath is that of a sheet that does not exist, beside which rolls are logged while none is open.
func (l *Library) trayPath() string { return filepath.Join(l.dir, "tray") }

// logFile is where a sheet's log is, or "" if the sheet was never saved.
func (w *Workspace) logFile(id string) string {
	if path := w.pathOf(id); path != "" {
		return logOf(path)
	}
	return ""
}

// readLogs brings the logs that are being shown up to date.
func (w *Workspace) readLogs() error {
	w.mu.Lock()
	ids := slices.Collect(maps.Keys(w.logs))
	w.mu.Unlock()
	var errs []error
	for _, id := range ids {
		errs = append(errs, w.readLog(id, 0))
	}
	return errors.Join(errs...)
}

// readLog reads on in a log, if it is being shown. So many of the entries that were waiting have
// just been written to it; they are let go in the same moment, so that none is seen twice or not at all.
func (w *Workspace) readLog(id string, written int) (err error) {
	w.mu.Lock()
	before, followed := w.logs[id]
	w.mu.Unlock()
	tail := before
	if followed {
		tail, err = before.readOn(w.logFile(id))
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, still := w.logs[id]; followed && still {
		w.logs[id] = tail
		w.news = w.news || len(tail.entries) != len(before.entries)
	}
	w.item(id).unlogged = w.item(id).unlogged[written:]
	return err
}
