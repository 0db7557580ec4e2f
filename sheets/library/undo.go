package library

import (
	"errors"
	"fmt"

	"muster/sheets/session"
)

const maxUndo = 1000

type history struct {
	done, undone []madeStep
	typing       typing
}

// A madeStep is a step as it was made, with what undoing it must take back besides its changes.
type madeStep struct {
	Step
	joins []join
}

// Commit makes a step, as one that can be undone.
func (w *Workspace) Commit(step Step) error {
	step = step.identified()
	return w.apply(step, func(waiting *batch) {
		w.history.push(madeStep{step, w.takeIn(step, waiting)})
		w.EndTyping()
	})
}

func (h *history) push(step madeStep) {
	h.done, h.undone = append(h.done[max(0, len(h.done)+1-maxUndo):], step), nil
}

// Labels names the steps that Undo and Redo would take, or gives "" for none.
func (w *Workspace) Labels() (undo, redo string) {
	top := func(steps []madeStep) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].Label()
	}
	return top(w.history.done), top(w.history.undone)
}

// Undo takes back the last step, and returns the changes that it made to do so.
func (w *Workspace) Undo() (Step, error) {
	if len(w.history.done) == 0 {
		return Step{}, errors.New("there is nothing to undo")
	}
	made := pop(&w.history.done)
	back := Step{Changes: made.reversed().Changes, Entry: made.entryAfter("Undid")}
	back.Entry.Undoes = made.Entry.ID
	if back.Entry.Public.HasRoll() {
		back.Entry.Public = &session.Notice{Title: "The last roll is taken back"}
	}
	back.Parts = made.partsAfter("Undid", back.Entry)
	return w.turn("undo", made, back, func(waiting *batch) {
		for _, joined := range made.joins {
			joined.item.lineage = joined.item.lineage.Unjoin(joined.other, joined.before)
		}
		waiting.giveBack(made.takenIn)
		w.history.undone = append(w.history.undone, made)
	})
}

// Redo makes the last undone step again.
func (w *Workspace) Redo() (Step, error) {
	if len(w.history.undone) == 0 {
		return Step{}, errors.New("there is nothing to redo")
	}
	made := pop(&w.history.undone)
	again := Step{Changes: made.Changes, Entry: made.entryAfter("Redid")}
	again.Entry.Redoes = made.Entry.ID
	again.Parts = made.partsAfter("Redid", again.Entry)
	return w.turn("redo", made, again, func(waiting *batch) {
		w.history.done = append(w.history.done, madeStep{made.Step, w.takeIn(made.Step, waiting)})
	})
}

func pop(steps *[]madeStep) madeStep {
	last := len(*steps) - 1
	step := (*steps)[last]
	*steps = (*steps)[:last]
	return step
}

// entryAfter is what is logged when the step is undone or redone.
func (s Step) entryAfter(verb string) LogEntry {
	return LogEntry{Title: verb + " " + s.Label(), Edit: s.Entry.Edit, Hidden: s.Entry.Hidden, Public: s.Entry.Public}
}

// turn makes the step that undoes or redoes another. If that is refused, the other stays off its
// stack, so that those under it can still be reached.
func (w *Workspace) turn(verb string, made madeStep, step Step, after func(*batch)) (Step, error) {
	run := w.history.typing.run
	w.EndTyping()
	err := w.apply(step, func(waiting *batch) {
		w.supersedeDrafts(step, run)
		after(waiting)
	})
	if err != nil {
		w.views.Changed()
		return Step{}, fmt.Errorf("cannot %s %q: %w", verb, made.Label(), err)
	}
	return step, nil
}
