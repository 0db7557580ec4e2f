package app

import (
	"cmp"
	"errors"
	"slices"

	"muster/internal/index"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

// Shelf is the library as a session sees it.
func (e *Env) Shelf() session.Shelf { return library.ShelfOf(e.Workspace.Get) }

// OpenSession reads the session with the given id, and its members' sheets. earlier may be nil. Otherwise it is
// that session as it was last read, and what has not changed is reused.
func (e *Env) OpenSession(id string, earlier *session.Session) (*session.Session, error) {
	state := e.Workspace.Get(id)
	if state.Doc == nil || state.Trashed {
		return nil, errors.New("the session is no longer in the library")
	}
	return cmp.Or(earlier, &session.Session{}).Reopen(state.Doc, e.Shelf())
}

// OverrulingSeat finds a session that seats the sheet with an id under house rules other than its own.
// The window shows the sheet as it is there, so that it has one state everywhere.
func (e *Env) OverrulingSeat(id string) (sessionID, seatID string, found bool) {
	for _, header := range e.Workspace.Headers(false) {
		if !slices.Contains(header.Party, id) {
			continue
		}
		table, sheet := e.Workspace.Get(header.ID).Doc, e.Workspace.Get(id).Doc
		if table == nil || sheet == nil {
			continue
		}
		if seatID, overrules := session.Overrules(table, sheet); overrules {
			return header.ID, seatID, true
		}
	}
	return "", "", false
}

// StatusOf is a sheet's status, by the house rules of any session that overrules its own.
func (e *Env) StatusOf(sheet *index.Header) sheets.Option {
	if sheet.Status.Tone == sheets.Good || sheet.Status.Key == "" {
		return sheet.Status // house rules only say how bad a wound is
	}
	sessionID, seatID, overruled := e.OverrulingSeat(sheet.ID)
	if !overruled {
		return sheet.Status
	}
	table, err := e.OpenSession(sessionID, nil)
	if err != nil {
		return sheet.Status // the session's own screen says why
	}
	return table.Member(seatID).Status()
}
