package library

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/session"
)

// Views is how a Workspace tells the window what has happened.
type Views struct {
	// Post runs a function on the UI thread. The others are called only there.
	Post    func(func())
	Changed func()
	Notice  func(text string)
}

// A Workspace is the library as a window has it open: every sheet in memory,
// one undo history, and a goroutine that saves and picks up others' changes.
// Its methods are for the UI thread, and apart from Flush and Close they do no
// disk work.
type Workspace struct {
	lib     *Library
	views   Views
	history history
	saver   *saver

	mu        sync.Mutex // guards what follows, which the saver shares
	items     map[string]*item
	sorted    []*item // as Sheets last found them
	damaged   []Entry
	trouble   error
	bookInUse *sheets.Document
	logs      map[string]logTail // of the sheets whose logs are being shown
	settings  *Settings          // waiting to be written
}

// NoSheet is the id under which rolls are logged while no sheet is open.
const NoSheet = ""

// An item is one sheet, in memory and on disk.
type item struct {
	now, saved State
	path       string // where it is, or last was
	unlogged   []LogEntry
	key        string // that it is sorted by
	keyed      *sheets.Document
}

// OpenWorkspace reads the library and starts saving to it. If the library
// cannot be used, Trouble says why.
func (l *Library) OpenWorkspace(views Views) *Workspace {
	w := &Workspace{lib: l, views: views, items: map[string]*item{NoSheet: {}}, logs: map[string]logTail{}}
	w.saver = startSaver(w)
	return w
}

// Flush saves everything now.
func (w *Workspace) Flush() error { return w.saver.sync() }

// Close saves everything, and stops saving.
func (w *Workspace) Close() error { return w.saver.stop() }

// Trouble is why changes are not being saved, or nil.
func (w *Workspace) Trouble() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.trouble
}

// Get returns the sheet with the given id.
func (w *Workspace) Get(id string) State {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.state(id)
}

func (w *Workspace) state(id string) State {
	if it := w.items[id]; it != nil {
		return it.now
	}
	return State{}
}

// Sheets lists the library, or its trash, by game and then by name.
func (w *Workspace) Sheets(trashed bool) []*sheets.Document {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sortItems()
	var docs []*sheets.Document
	for _, it := range w.sorted {
		if it.now.Doc != nil && it.now.Trashed == trashed && it.now.Doc.ID() != book.ID {
			docs = append(docs, it.now.Doc)
		}
	}
	return docs
}

// sortItems sorts only if a name has changed, or an item is new.
func (w *Workspace) sortItems() {
	inOrder := true
	for _, it := range w.sorted {
		if it.keyed != it.now.Doc {
			key := sortKey(it.now.Doc)
			inOrder, it.keyed, it.key = inOrder && key == it.key, it.now.Doc, key
		}
	}
	if !inOrder {
		slices.SortFunc(w.sorted, func(a, b *item) int { return cmp.Compare(a.key, b.key) })
	}
}

// Damaged lists the files in the library that cannot be read.
func (w *Workspace) Damaged() []Entry {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.damaged
}

// Log returns a sheet's log, oldest first. What is on disk follows with a
// Changed, once it has been read.
func (w *Workspace) Log(id string) []LogEntry {
	written, waiting := w.logParts(id)
	return slices.Concat(written, waiting)
}

// Latest is Log newest first. It costs only as much as is read.
func (w *Workspace) Latest(id string) iter.Seq[LogEntry] {
	written, waiting := w.logParts(id)
	return func(yield func(LogEntry) bool) {
		for _, part := range [][]LogEntry{waiting, written} {
			for _, entry := range slices.Backward(part) {
				if !yield(entry) {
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
	return append(entries, w.item(id).unlogged...), err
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
	if entry.Hidden = hidden; !hidden && len(outcome.Dice) > 0 {
		entry.Public = &session.Notice{Title: outcome.Title, Text: outcome.Text}
	}
	w.record(id, entry)
}

func (w *Workspace) record(id string, entry LogEntry) {
	w.mu.Lock()
	w.note(id, entry)
	w.mu.Unlock()
	w.saver.syncSoon()
	w.views.Changed()
}

func (w *Workspace) item(id string) *item {
	if w.items[id] == nil {
		w.items[id] = &item{}
		w.sorted = append(w.sorted, w.items[id])
	}
	return w.items[id]
}

func (w *Workspace) note(id string, entry LogEntry) {
	entry.Time = w.lib.now()
	w.item(id).unlogged = append(w.item(id).unlogged, entry)
}

// apply is the one door for change. It refuses a step whose sheets are no
// longer as the step found them. Otherwise it makes the changes, logs them,
// lets the history take note, saves, and tells the views.
func (w *Workspace) apply(step Step, remember func()) error {
	if err := w.swap(step); err != nil {
		return err
	}
	remember()
	w.saver.syncSoon()
	w.views.Changed()
	return nil
}

func (w *Workspace) swap(step Step) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, change := range step.Changes {
		if w.state(change.ID()) != change.Before {
			return fmt.Errorf("%s has since been changed outside this window", change.sheet().Title())
		}
	}
	for _, change := range step.Changes {
		w.item(change.ID()).now = change.After
		if step.Entry.Title != "" {
			w.note(change.ID(), step.entryOf(change.ID()))
		}
	}
	w.useBook()
	return nil
}
