package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A typingHistory is the undo of a field whose text is no part of a sheet, such as the dice tray or a search.
// Fyne's Entry has one too, but does not say whether it has anything to undo, and takes two steps over a replacement.
type typingHistory struct {
	done, undone []snapshot
	last         change
	lastResult   snapshot
}

// A snapshot is an entry's text and caret.
type snapshot struct {
	text        string
	row, column int
}

// A change is a way of changing text. A run of letters is one step, and so is a run of erasing.
type change int

const (
	wholeChange change = iota // such as a paste, which is a step by itself
	letterChange
	eraseChange
)

func (h *typingHistory) record(kind change, before, after snapshot) {
	if before.text == after.text {
		return
	}
	continues := kind != wholeChange && kind == h.last && before == h.lastResult
	startsWord := kind == letterChange && strings.HasSuffix(before.text, " ") && strings.HasPrefix(after.text, before.text)
	if !continues || startsWord {
		h.done = append(h.done, before)
	}
	h.undone, h.last, h.lastResult = nil, kind, after
}

func (e *Entry) snapshot() snapshot { return snapshot{e.Text, e.CursorRow, e.CursorColumn} }

// recording runs something that may change the text, and keeps the change for undo.
func (e *Entry) recording(kind change, edit func()) {
	before := e.snapshot()
	edit()
	if !e.ofSheet {
		e.history.record(kind, before, e.snapshot())
	}
}

// SetText replaces the text. What was typed before can no longer be undone.
func (e *Entry) SetText(text string) {
	e.history = typingHistory{}
	e.Entry.SetText(text)
}

// turnBack goes back to the last snapshot of one stack, and keeps the present on the other.
func (e *Entry) turnBack(from, to *[]snapshot) (turned bool) {
	if len(*from) == 0 {
		return false
	}
	last := len(*from) - 1
	wanted := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, e.snapshot())
	e.history.last = wholeChange

	// Home drops the selection, unless the entry knows of the Shift in Ctrl+Shift+Z.
	e.Entry.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	e.Entry.SetText(wanted.text)
	e.CursorRow, e.CursorColumn = wanted.row, wanted.column
	e.Refresh()
	e.revealCaret()
	return true
}

// UndoTyping takes back typing in the focused field that has not reached a sheet, and reports whether there was any.
func (s *Stage) UndoTyping() (undid bool) {
	switch field := s.canvas.Focused().(type) {
	case *Entry:
		return field.turnBack(&field.history.done, &field.history.undone) || field.undoRefused()
	case *largeEntry:
		return field.undoRefused()
	}
	return false
}

// RedoTyping reverses UndoTyping, and reports whether there was anything to redo.
func (s *Stage) RedoTyping() (redid bool) {
	field, isEntry := s.canvas.Focused().(*Entry)
	return isEntry && field.turnBack(&field.history.undone, &field.history.done)
}
