package window

import (
	"strings"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
)

func (w *Window) undo() {
	label, _ := w.workspace.Labels()
	w.turnBack(w.workspace.Undo, label, true)
}

func (w *Window) redo() {
	_, label := w.workspace.Labels()
	w.turnBack(w.workspace.Redo, label, false)
}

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

// turnBack undoes or redoes, says what changed, and shows it. label is that of the step as it was first made.
func (w *Window) turnBack(turn func() (library.Step, error), label string, undoing bool) {
	step, err := turn()
	if !w.report(err) {
		return
	}
	changes := w.changesIn(step)
	edit := editIn(changes, label, undoing)
	w.stage.Toast(w.newsOf(step, label, edit, undoing))

	first := step.Changes[0]
	switch {
	case first.ID() == book.ID:
		w.showBookChange(first)
	case edit != nil:
		w.showEdit(first.ID(), edit.sheetChange, edit.key)
	default:
		w.showStep(step)
		w.revealAny(changes)
	}
}

// A fieldEdit is a change that was made in one field.
type fieldEdit struct {
	sheetChange
	key string
}

// editIn returns nil unless the step with the label is the edit of one field.
func editIn(changes []sheetChange, label string, undoing bool) *fieldEdit {
	for _, change := range changes {
		if key := change.editedKey(label, undoing); key != "" {
			return &fieldEdit{change, key}
		}
	}
	return nil
}

// newsOf words an undo or a redo. It names the sheet, unless that is the one on show.
func (w *Window) newsOf(step library.Step, label string, edit *fieldEdit, undoing bool) string {
	news := step.Label()
	doc := step.Changes[0].After.Doc
	if edit != nil {
		verb := strings.TrimSuffix(news, label)
		news = verb + edit.describe(edit.key, undoing)
		doc = edit.after
	}
	onShow := doc == nil || w.doc() != nil && w.doc().ID() == doc.ID() || doc.ID() == w.shown.id
	if !onShow && !strings.Contains(news, doc.Title()) {
		news = doc.Title() + ": " + news
	}
	return sheets.FullStop(news)
}
