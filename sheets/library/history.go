package library

import (
	"errors"
	"fmt"

	"muster/sheets"
)

const maxUndo = 1000

type history struct {
	done, undone []Step
	typing       field // whose keystrokes the last step holds, if any
}

type field struct{ id, key string }

// Commit makes a step, as one that can be undone.
func (w *Workspace) Commit(step Step) error {
	return w.apply(step, func() { w.history.push(step, field{}) })
}

func (h *history) push(step Step, typing field) {
	h.done = append(h.done[max(0, len(h.done)+1-maxUndo):], step)
	h.undone, h.typing = nil, typing
}

// Type sets a field as it is typed in. A run of keystrokes in one field is one
// step, and each is applied to the sheet as it was before the run, so what was
// typed on the way to a number leaves no trace.
func (w *Workspace) Type(id string, edit sheets.Edit) error {
	current, typing := w.Get(id), field{id, edit.Key}
	if current.Doc == nil || current.Trashed {
		return errors.New("this sheet is no longer in the library")
	}
	last := len(w.history.done) - 1
	if !w.isTypingIn(typing) {
		step, err := Edit(current.Doc, edit)
		if err != nil {
			return err
		}
		return w.apply(step, func() { w.history.push(step, typing) })
	}
	step, err := Edit(w.history.done[last].Changes[0].Before.Doc, edit)
	if err != nil {
		return err
	}
	unlogged := Step{Changes: []Change{{current, step.Changes[0].After}}}
	return w.apply(unlogged, func() { w.history.done[last] = step })
}

// isTypingIn reports whether the last step is a run of keystrokes in the field that can go on.
func (w *Workspace) isTypingIn(f field) bool {
	return w.history.typing == f && w.history.done[len(w.history.done)-1].Changes[0].After == w.Get(f.id)
}

// CancelTyping undoes the run of keystrokes in a field, if one is under way.
func (w *Workspace) CancelTyping(id, key string) error {
	if !w.isTypingIn(field{id, key}) {
		return nil
	}
	_, err := w.Undo()
	return err
}

// EndTyping makes the next keystroke start a new step.
func (w *Workspace) EndTyping() { w.history.typing = field{} }

// Labels names the steps that Undo and Redo would take, or gives "" for none.
func (w *Workspace) Labels() (undo, redo string) {
	top := func(steps []Step) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].Label()
	}
	return top(w.history.done), top(w.history.undone)
}

// Undo takes back the last step, and returns the changes that it made to do so.
func (w *Workspace) Undo() (Step, error) {
	return w.turnBack(&w.history.done, &w.history.undone, "undo", "Undid")
}

// Redo makes the last undone step again.
func (w *Workspace) Redo() (Step, error) {
	return w.turnBack(&w.history.undone, &w.history.done, "redo", "Redid")
}

// turnBack reverses the top step of one stack onto the other. A step that is
// refused is dropped, so that those under it can still be reached.
func (w *Workspace) turnBack(from, to *[]Step, verb, past string) (Step, error) {
	if len(*from) == 0 {
		return Step{}, fmt.Errorf("there is nothing to %s", verb)
	}
	last := len(*from) - 1
	back := (*from)[last].reversed()
	*from = (*from)[:last]
	w.EndTyping()
	logged := Step{back.Changes, LogEntry{Title: past + " " + back.Label(), Edit: back.Entry.Edit}}
	if err := w.apply(logged, func() { *to = append(*to, back) }); err != nil {
		w.views.Changed()
		return Step{}, fmt.Errorf("cannot %s %q: %w", verb, back.Label(), err)
	}
	return logged, nil
}
