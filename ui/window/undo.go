package window

import (
	"strings"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
)

func (w *Window) undo() { w.turnBack(w.workspace.Undo) }
func (w *Window) redo() { w.turnBack(w.workspace.Redo) }

// undoInPlace is Ctrl+Z. The focused field's own typing comes before the window's history, and under a prompt is all that there is.
func (w *Window) undoInPlace() {
	undid := w.stage.UndoTyping()
	if !undid && !w.stage.Busy() {
		w.undo()
	}
}

func (w *Window) redoInPlace() {
	redid := w.stage.RedoTyping()
	if !redid && !w.stage.Busy() {
		w.redo()
	}
}

// turnBack undoes or redoes, and shows the sheet that changed.
func (w *Window) turnBack(turn func() (library.Step, error)) {
	step, err := turn()
	if !w.report(err) {
		return
	}
	first, news := step.Changes[0], step.Label()
	if doc := first.After.Doc; doc != nil && doc.ID() != w.shown.id && !strings.Contains(news, doc.Title()) {
		news = doc.Title() + ": " + news
	}
	w.stage.Toast(sheets.FullStop(news))
	switch {
	case w.shows(step), first.ID() == book.ID && (w.editor != nil || w.shown.book):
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
