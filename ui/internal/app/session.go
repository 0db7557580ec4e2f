package app

import (
	"cmp"
	"errors"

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
