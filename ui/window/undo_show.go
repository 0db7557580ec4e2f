package window

import (
	"maps"
	"slices"
	"strings"

	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/bookview"
)

// showEdit opens the sheet that a field is on, and brings the field into view. id is that of the step's first sheet.
func (w *Window) showEdit(id string, change sheetChange, key string) {
	next := screen{id: id, member: change.member}
	if m := w.seatOf(id); m != nil { // stay at the table
		next = screen{id: w.shown.id, member: m.ID}
	}
	if next != w.shown {
		w.show(next)
	}
	if w.editor != nil {
		w.editor.Reveal(append([]string{key}, change.keys...)...)
	} else if w.board != nil {
		w.board.RevealField(key)
	}
}

// seatOf is the member of the open session who has the library's sheet with the given id, or nil.
func (w *Window) seatOf(sheetID string) *session.Member {
	if w.table == nil {
		return nil
	}
	for _, m := range w.table.Members() {
		if m.SheetID() == sheetID {
			return m
		}
	}
	return nil
}

// showStep opens the sheet that a step changed, or leaves one that it took away.
func (w *Window) showStep(step library.Step) {
	first := step.Changes[0]
	switch {
	case w.shows(step):
	case first.After.Doc != nil && !first.After.Trashed:
		w.open(first.ID())
	case w.doc() == nil && first.Before.Doc != nil:
		w.show(w.neighborOf(first.Before.Doc))
	}
}

// shows reports whether the open session has what a step changed in view.
func (w *Window) shows(step library.Step) bool {
	if w.table == nil {
		return false
	}
	first := step.Changes[0].ID()
	if m := w.member(); m != nil {
		return first == m.SheetID() || first == w.shown.id && strings.Contains(step.Label(), m.Name())
	}
	return first == w.shown.id || session.Seats(w.table.Doc(), first)
}

// revealAny brings into view the first of the changes that the open screen has a place for.
func (w *Window) revealAny(changes []sheetChange) {
	for _, change := range changes {
		member := change.member
		if m := w.seatOf(change.after.ID()); m != nil {
			member = m.ID
		}
		switch {
		case len(change.keys) == 0:
		case w.editor != nil && member == w.shown.member:
			w.editor.Reveal(change.keys...)
			return
		case w.editor == nil && w.board != nil && member != "":
			w.board.RevealCard(member)
			return
		}
	}
}

// showBookChange opens the list of the book that changed. An open sheet stays, since a row can be saved from there.
func (w *Window) showBookChange(change library.Change) {
	if w.editor != nil {
		return
	}
	place, found := w.changedList(change)
	if found && place != w.bookPlace {
		w.bookPlace = place
		w.show(screen{book: true})
	} else if !w.shown.book && change.After.Doc != nil {
		w.show(screen{book: true})
	}
}

func (w *Window) changedList(change library.Change) (place bookview.Place, found bool) {
	after := w.workspace.Book()
	before := book.Open(change.Before.Doc, after.Doc().Game())
	same := func(a, b book.Entry) bool { return maps.Equal(a.Given, b.Given) }
	for _, game := range w.config.Library.Games() {
		for tab, list := range book.Lists(game) {
			if !slices.EqualFunc(before.Entries(list), after.Entries(list), same) {
				return bookview.Place{Game: game, Tab: tab}, true
			}
		}
	}
	return bookview.Place{}, false
}
