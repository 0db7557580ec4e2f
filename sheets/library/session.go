package library

import (
	"errors"
	"fmt"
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
	step := Step{Entry: entryFor(event.Outcome), Parts: map[string]LogEntry{}, isSecret: event.PartyTitle != event.Title}
	step.Entry.Text, step.Entry.Hidden, step.Entry.Note, step.Entry.Public = event.News, event.Hidden, event.Note, event.Public
	for i, change := range event.Changes {
		step.Changes = append(step.Changes, Change{State{Doc: change.Before}, State{Doc: change.After}})
		if change.Before == nil {
			step.takenIn = append(step.takenIn, change.After)
		}
		if change.Outcome != nil {
			step.Parts[change.After.ID()] = entryFor(*change.Outcome)
		} else if i > 0 {
			step.Parts[change.After.ID()] = LogEntry{Title: event.PartyTitle, Edit: true}
		}
	}
	step.Entry.Summary, step.Entry.Night = event.Summary, event.Night()
	step.logHarms(event)
	return step
}

// EditSession is the step that sets fields of a session or of its members.
func EditSession(s *session.Session, edits ...sheets.Edit) (Step, error) {
	event, err := s.Set(edits...)
	step := Played(event)
	step.Entry.Text, step.Entry.Edit = strings.TrimSpace(event.Text), true
	if !step.isSecret || len(edits) == 1 { // one edit that changes a sheet is about that sheet alone
		step.Parts = nil
	}
	step.prose = proseIn(edits, s.Cell)
	return step, err
}

// Session returns a session with its members as the library now has them.
func (l *Library) Session(doc *sheets.Document) (table *session.Session, err error) {
	open := func() error {
		found, err := l.look(survey{})
		if err == nil {
			table, err = session.Open(doc, ShelfOf(l.shelve(found).state))
		}
		return err
	}
	// The lock keeps a step from being seen in part. A library that cannot be locked is not being written.
	if l.folder().Locked(lockPatience, open) != nil {
		err = open()
	}
	return table, err
}

// UpdateSession makes a step on the session that ref names, as for Find, and on its members, and
// saves it whole. It returns the session as it is afterwards.
func (l *Library) UpdateSession(ref string, makeStep func(*session.Session) (Step, error)) (after *session.Session, err error) {
	path, err := l.pathOf(ref)
	if err != nil {
		return nil, err
	}
	err = l.lockedWith(path, l.stocked(func(books shelf) (err error) {
		after, err = l.updateSession(books, books.withFile(ref, path), makeStep)
		return err
	}))
	return after, err
}

func (l *Library) updateSession(books shelf, own stored, makeStep func(*session.Session) (Step, error)) (*session.Session, error) {
	if own.err != nil {
		return nil, own.err
	}
	members := ShelfOf(books.state)
	members.Find, members.ReadHandout = books.find, ReadHandout
	before, err := session.Open(own.Doc, members)
	if err != nil {
		return nil, err
	}
	step, err := makeStep(before)
	if err != nil {
		return nil, err
	}
	for _, change := range step.Changes[1:] {
		if books.state(change.ID()).Trashed {
			title := change.sheet().Title()
			return nil, fmt.Errorf("%s is in the library's trash: restore it in the window, or import it with --replace", title)
		}
	}
	if _, err := l.saveStep(l.folder(), step, books); err != nil {
		return nil, err
	}
	for _, change := range step.Changes {
		books.read[change.ID()] = stored{State: change.After}
	}
	return before.Reopen(step.Changes[0].After.Doc, members)
}

// find is Library.Find for the holder of the lock.
func (s shelf) find(ref string) (*sheets.Document, error) {
	if isFile(ref) {
		sheet := s.lib.readLoose(ref)
		return sheet.Doc, sheet.err
	}
	file, err := s.lib.named(s.stock, ref)
	if err != nil {
		return nil, err
	}
	sheet := s.stored(file.Header.ID)
	return sheet.Doc, sheet.err
}
