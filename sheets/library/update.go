package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"muster/sheets"
)

// Update makes a step on the sheet that ref names, as for Find, and saves it.
// It holds the lock from read to write, so no other change is lost.
func (l *Library) Update(ref string, makeStep func(*sheets.Document) (Step, error)) error {
	found, err := l.Find(ref)
	if err != nil {
		return err
	}
	path, err := filepath.Abs(realPath(found.Path))
	if err != nil {
		return err
	}
	update := func() error {
		entry := l.readEntry(path, Entry{})
		if entry.Err != nil {
			return entry.Err
		}
		step, err := makeStep(entry.Doc)
		if err != nil {
			return err
		}
		_, err = l.saveStep(step, map[string]string{entry.Doc.ID(): path})
		return err
	}
	if dir := realPath(filepath.Dir(path)); dir != l.dir {
		return withLock(dir, update)
	}
	return l.locked(update)
}

// Import brings sheets into the library, all of them or none, and returns them
// as they were stored.
func (l *Library) Import(docs []*sheets.Document, clash Clash) (stored []Entry, err error) {
	err = l.locked(func() error {
		stock, err := l.takeStock()
		if err != nil {
			return err
		}
		step, err := Import(docs, clash, stock.state)
		if err != nil {
			return err
		}
		stored, err = l.saveStep(step, stock.paths)
		return err
	})
	return stored, err
}

// A stock is the library's sheets and where they are, by id.
type stock struct {
	states map[string]State
	paths  map[string]string
}

func (s stock) state(id string) State { return s.states[id] }

func (l *Library) takeStock() (stock, error) {
	entries, err := l.scan(nil)
	s := stock{map[string]State{}, map[string]string{}}
	for _, entry := range entries {
		if entry.Doc != nil {
			s.states[entry.Doc.ID()], s.paths[entry.Doc.ID()] = entry.State, entry.Path
		}
	}
	return s, err
}

// saveStep writes a step, given the paths of the sheets that exist, and logs it.
func (l *Library) saveStep(step Step, paths map[string]string) ([]Entry, error) {
	if len(step.Changes) == 0 {
		return nil, nil
	}
	saves, stored, taken := make([]save, len(step.Changes)), make([]Entry, len(step.Changes)), map[string]bool{}
	for i, change := range step.Changes {
		var err error
		if saves[i], err = l.plan(change, paths[change.ID()], taken); err != nil {
			return nil, err
		}
		stored[i] = Entry{Path: saves[i].to, State: change.After}
	}
	if err := l.commit(saves); err != nil {
		return nil, err
	}
	for _, entry := range stored {
		logged := step.entryOf(entry.Doc.ID())
		logged.Time = l.now()
		if err := appendLog(logPath(entry.Path), []LogEntry{logged}); err != nil {
			return nil, fmt.Errorf("the change was saved, but %w", err)
		}
	}
	// Another Muster may be writing a file of its own beside a sheet, without the lock.
	return stored, errors.Join(l.keepSaved(saves), sweep(filepath.Dir(stored[0].Path), staleAfter))
}

const staleAfter = time.Hour

// plan works out the save for a change to the sheet that is, or last was, at path.
func (l *Library) plan(change Change, path string, taken map[string]bool) (save, error) {
	var s save
	if change.Before.Doc != nil {
		s.from, s.to = path, path
	}
	if change.After.Doc == nil {
		return save{from: s.from}, nil
	}
	if s.from == "" || change.After.Trashed != change.Before.Trashed {
		s.to = l.freePath(change.After, path, taken)
	}
	var err error
	if s.data, err = change.After.Doc.Encode(); err != nil {
		return save{}, writeError(s.to, err)
	}
	return s, nil
}
