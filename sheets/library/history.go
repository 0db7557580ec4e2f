package library

import (
	"errors"
	"fmt"
	"slices"

	"muster/sheets"
	"muster/sheets/session"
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
	return w.TypeIn(id, edit.Key, func(doc *sheets.Document, _ func(string) State) (Step, error) { return Edit(doc, edit) })
}

// TypeIn is Type for a field whose edit may change other sheets too. makeStep
// is given the sheet and the library as they were before the run.
func (w *Workspace) TypeIn(id, key string, makeStep func(doc *sheets.Document, known func(id string) State) (Step, error)) error {
	typing, known := field{id, key}, w.Get
	if current := w.Get(id); current.Doc == nil || current.Trashed {
		return errors.New("this sheet is no longer in the library")
	}
	last, running := len(w.history.done)-1, w.isTypingIn(typing)
	if running {
		known = w.history.done[last].before(w.Get)
	}
	step, err := makeStep(known(id).Doc, known)
	if err != nil {
		return err
	}
	if !running {
		return w.apply(step, func() { w.history.push(step, typing) })
	}
	var unlogged Step
	for _, change := range step.Changes {
		unlogged.Changes = append(unlogged.Changes, Change{w.Get(change.ID()), change.After})
	}
	return w.apply(unlogged, func() { w.history.done[last] = step })
}

// before looks sheets up as they were before the step.
func (s Step) before(now func(id string) State) func(id string) State {
	return func(id string) State {
		if i := slices.IndexFunc(s.Changes, func(change Change) bool { return change.ID() == id }); i >= 0 {
			return s.Changes[i].Before
		}
		return now(id)
	}
}

// isTypingIn reports whether the last step is a run of keystrokes in the field that can go on.
func (w *Workspace) isTypingIn(f field) bool {
	return w.history.typing == f && !slices.ContainsFunc(w.history.done[len(w.history.done)-1].Changes, func(change Change) bool {
		return change.After != w.Get(change.ID())
	})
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
	logged := Step{Changes: back.Changes, Entry: LogEntry{Title: past + " " + back.Label(), Edit: back.Entry.Edit, Hidden: back.Entry.Hidden}}
	if logged.Entry.Public = back.Entry.Public; logged.Entry.Public != nil && to == &w.history.undone {
		logged.Entry.Public = &session.Notice{Title: "The last roll is taken back"}
	}
	if err := w.apply(logged, func() { *to = append(*to, back) }); err != nil {
		w.views.Changed()
		return Step{}, fmt.Errorf("cannot %s %q: %w", verb, back.Label(), err)
	}
	return logged, nil
}
