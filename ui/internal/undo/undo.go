// Package undo takes steps back and makes them again, and then says what changed and brings it into view.
package undo

import (
	"strings"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
)

// An Undoer moves through the workspace's history.
type Undoer struct {
	env   *app.Env
	frame screen.Frame
}

// New returns an Undoer.
func New(env *app.Env, frame screen.Frame) *Undoer { return &Undoer{env: env, frame: frame} }

// Undo takes back the last step.
func (u *Undoer) Undo() {
	label, _ := u.env.Workspace.Labels()
	u.apply(u.env.Workspace.Undo, label, true)
}

// Redo makes the last undone step again.
func (u *Undoer) Redo() {
	_, label := u.env.Workspace.Labels()
	u.apply(u.env.Workspace.Redo, label, false)
}

// UndoKey is Ctrl+Z. It first takes back the focused field's own typing, and under a prompt it does no more than that.
func (u *Undoer) UndoKey() {
	undid := u.env.Stage.UndoTyping()
	if !undid && !u.env.Stage.Busy() {
		u.Undo()
	}
}

// RedoKey is the same for Ctrl+Y.
func (u *Undoer) RedoKey() {
	redid := u.env.Stage.RedoTyping()
	if !redid && !u.env.Stage.Busy() {
		u.Redo()
	}
}

// apply undoes or redoes, says what changed, and shows it. label is that of the step as it was first made.
func (u *Undoer) apply(undoOrRedo func() (library.Step, error), label string, undoing bool) {
	step, err := undoOrRedo()
	if err != nil {
		u.env.Report(err)
		return
	}
	changes := u.changesIn(step)
	edit := editIn(changes, label, undoing)
	u.env.Stage.Toast(u.describe(step, label, edit, undoing))

	first := step.Changes[0]
	switch {
	case first.ID() == book.ID:
		u.showBookChange(first)
	case edit != nil:
		u.showEdit(first.ID(), edit)
	default:
		u.showStep(step)
		u.revealAny(changes)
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

// describe words an undo or a redo. It names the sheet, unless that is the one on show.
func (u *Undoer) describe(step library.Step, label string, edit *fieldEdit, undoing bool) string {
	text := step.Label()
	doc := step.Changes[0].After.Doc
	if edit != nil {
		verb := strings.TrimSuffix(text, label)
		text = verb + edit.describe(edit.key, undoing)
		doc = edit.after
	}
	if doc != nil && !u.isOnShow(doc.ID()) && !strings.Contains(text, doc.Title()) {
		text = doc.Title() + ": " + text
	}
	return sheets.FullStop(text)
}

func (u *Undoer) isOnShow(id string) bool {
	open := screen.OpenDoc(u.frame)
	return open != nil && open.ID() == id || screen.IDOf(u.frame.Place()) == id
}
