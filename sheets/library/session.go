package library

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// ShelfOf is the library as a session sees it, given its sheets by id. It finds
// a sheet by id alone.
func ShelfOf(known func(id string) State) session.Shelf {
	get := func(id string) *sheets.Document {
		if state := known(id); !state.Trashed {
			return state.Doc
		}
		return nil
	}
	return session.Shelf{Get: get, Find: func(id string) (*sheets.Document, error) {
		if doc := get(id); doc != nil {
			return doc, nil
		}
		return nil, errors.New("that sheet is no longer in the library")
	}}
}

// Played is the step that saves and logs an event at the table.
func Played(event session.Event) Step {
	step := Step{Entry: entryFor(event.Outcome), Parts: map[string]LogEntry{}}
	step.Entry.Text, step.Entry.Hidden, step.Entry.Note, step.Entry.Public = event.News, event.Hidden, event.Note, event.Public
	for i, change := range event.Changes {
		step.Changes = append(step.Changes, Change{State{Doc: change.Before}, State{Doc: change.After}})
		if change.Outcome != nil {
			step.Parts[change.After.ID()] = entryFor(*change.Outcome)
		} else if i > 0 {
			step.Parts[change.After.ID()] = LogEntry{Title: event.Title, Edit: true}
		}
	}
	return step
}

// EditSession is the step that sets fields of a session or of its members.
func EditSession(s *session.Session, edits ...sheets.Edit) (Step, error) {
	event, err := s.Set(edits...)
	step := Played(event)
	step.Entry.Text, step.Entry.Edit, step.Parts = strings.TrimSpace(event.Text), true, nil
	return step, err
}

// Session returns a session with its members as the library now has them.
func (l *Library) Session(doc *sheets.Document) (*session.Session, error) {
	var stock stock
	read := func() (err error) {
		stock, err = l.takeStock()
		return err
	}
	// The lock keeps a step from being seen in part. A library that cannot be locked is not being written.
	if exists(l.dir) && l.locked(read) != nil {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return session.Open(doc, ShelfOf(stock.state))
}

// UpdateSession makes a step on the session at a path and on its members, and
// saves it whole. It returns the session as it is afterwards.
func (l *Library) UpdateSession(path string, makeStep func(*session.Session) (Step, error)) (after *session.Session, err error) {
	if path, err = filepath.Abs(realPath(path)); err != nil {
		return nil, err
	}
	update := func() (err error) {
		after, err = l.updateSession(path, makeStep)
		return err
	}
	err = l.locked(func() error {
		if dir := realPath(filepath.Dir(path)); dir != l.dir {
			return withLock(dir, update)
		}
		return update()
	})
	return after, err
}

func (l *Library) updateSession(path string, makeStep func(*session.Session) (Step, error)) (*session.Session, error) {
	entry := l.readEntry(path, Entry{})
	stock, err := l.takeStock()
	if err = cmp.Or(entry.Err, err); err != nil {
		return nil, err
	}
	shelf := ShelfOf(stock.state)
	shelf.Find = func(ref string) (*sheets.Document, error) {
		found, err := l.Find(ref)
		return found.Doc, err
	}
	before, err := session.Open(entry.Doc, shelf)
	if err != nil {
		return nil, err
	}
	step, err := makeStep(before)
	if err != nil {
		return nil, err
	}
	for _, change := range step.Changes[1:] {
		if stock.states[change.ID()].Trashed {
			return nil, fmt.Errorf("%s is in the library's trash: restore it in the window, or import it with --replace", change.sheet().Title())
		}
		stock.states[change.ID()] = change.After
	}
	stock.paths[entry.Doc.ID()] = path
	if _, err := l.saveStep(step, stock.paths); err != nil {
		return nil, err
	}
	return before.Reopen(step.Changes[0].After.Doc, shelf)
}
