package library

import (
	"fmt"
	"slices"
	"sync"

	"muster/sheets"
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

	mu       sync.Mutex // guards what follows, which the saver shares
	items    map[string]*item
	damaged  []Entry
	trouble  error
	logID    string // the sheet whose log is being shown
	log      logTail
	settings *Settings // waiting to be written
}

// NoSheet is the id under which rolls are logged while no sheet is open.
const NoSheet = ""

// An item is one sheet, in memory and on disk.
type item struct {
	now, saved State
	path       string // where it is, or last was
	unlogged   []LogEntry
}

// OpenWorkspace reads the library and starts saving to it. If the library
// cannot be used, Trouble says why.
func (l *Library) OpenWorkspace(views Views) *Workspace {
	w := &Workspace{lib: l, views: views, items: map[string]*item{NoSheet: {}}}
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
	var docs []*sheets.Document
	for _, it := range w.items {
		if it.now.Doc != nil && it.now.Trashed == trashed {
			docs = append(docs, it.now.Doc)
		}
	}
	sortByKey(docs, func(doc *sheets.Document) *sheets.Document { return doc })
	return docs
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
	w.mu.Lock()
	defer w.mu.Unlock()
	if id != w.logID {
		w.logID, w.log = id, logTail{}
		w.saver.syncNow()
	}
	return slices.Concat(w.log.entries, w.item(id).unlogged)
}

// Record logs a roll that changes no sheet.
func (w *Workspace) Record(id string, outcome sheets.Outcome) {
	w.mu.Lock()
	w.note(id, entryFor(outcome))
	w.mu.Unlock()
	w.saver.syncSoon()
	w.views.Changed()
}

func (w *Workspace) item(id string) *item {
	if w.items[id] == nil {
		w.items[id] = &item{}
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
			w.note(change.ID(), step.Entry)
		}
	}
	return nil
}
