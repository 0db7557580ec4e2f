package library

import (
	"errors"
	"slices"
	"strings"
	"time"

	"muster/sheets"
)

// pause is how long a break in writing starts a new undo step.
const pause = 2 * time.Second

// A run is the keystrokes in one field, from the first until the field is left.
type run int

const noRun run = 0

// typing is the run that is under way, if any. The last step holds its latest keystrokes.
type typing struct {
	field field
	run   run
	runs  run // how many there have been
	// In a long text, each word is a step of its own.
	words int
	last  time.Time
}

type field struct{ id, key string }

// A draft keeps a half-typed value out of a sheet's history: a version that was saved in the
// middle of a run is replaced by the next.
type draft struct {
	typedIn    run  // the sheet's last change, if that was a keystroke
	savedIn    run  // its last save
	superseded bool // that run has gone on since
}

// Type sets a field as it is typed in. A run of keystrokes in one field is one
// step, and each is applied to the sheet as it was before the run, so what was
// typed on the way to a number leaves no trace. A long text is undone word by word.
func (w *Workspace) Type(id string, edit sheets.Edit) error {
	return w.TypeIn(id, edit.Key, func(doc *sheets.Document, _ func(string) State) (Step, error) { return Edit(doc, edit) })
}

// TypeIn is Type for a field whose edit may change other sheets too. makeStep
// is given the sheet and the library as they were before the run.
func (w *Workspace) TypeIn(id, key string, makeStep func(doc *sheets.Document, known func(id string) State) (Step, error)) error {
	current := w.Get(id)
	if current.Doc == nil || current.Trashed {
		return errors.New("this sheet is no longer in the library")
	}
	if w.history.typing.field != (field{id, key}) {
		return w.startRun(field{id, key}, makeStep)
	}
	if w.catchUp() {
		last := w.history.done[len(w.history.done)-1].Step
		known := last.before(w.Get)
		step, err := makeStep(known(id).Doc, known)
		if err != nil {
			return err
		}
		if !w.startsWord(step) {
			return w.retype(last, step)
		}
	}
	step, err := makeStep(current.Doc, w.Get)
	if err != nil {
		return err
	}
	// The run is in the log already.
	return w.applyKeystroke(step, Step{Changes: step.Changes}, func() { w.history.push(madeStep{Step: step}) })
}

func (w *Workspace) startRun(in field, makeStep func(*sheets.Document, func(string) State) (Step, error)) error {
	step, err := makeStep(w.Get(in.id).Doc, w.Get)
	if err != nil {
		return err
	}
	return w.applyKeystroke(step, step, func() {
		w.history.push(madeStep{Step: step})
		w.history.typing.runs++
		w.history.typing.field, w.history.typing.run = in, w.history.typing.runs
	})
}

// retype puts a step in the place of the last, which started from the same sheets.
func (w *Workspace) retype(last, step Step) error {
	var onward Step
	for _, change := range step.Changes {
		if i := last.indexOf(change.ID()); i >= 0 {
			change.Before = last.Changes[i].After
		}
		onward.Changes = append(onward.Changes, change)
	}
	return w.applyKeystroke(step, onward, func() { w.history.done[len(w.history.done)-1] = madeStep{Step: step} })
}

// applyKeystroke makes the changes in applied, and has remember put step in the undo history.
func (w *Workspace) applyKeystroke(step, applied Step, remember func()) error {
	return w.apply(applied, func(*batch) {
		remember()
		typed := &w.history.typing
		typed.words, typed.last = step.words(), w.lib.now()
		w.supersedeDrafts(applied, typed.run)
		for _, change := range applied.Changes {
			w.items[change.ID()].draft.typedIn = typed.run
		}
	})
}

// supersedeDrafts notes that a run has gone on, or been taken back. The caller holds the mutex.
func (w *Workspace) supersedeDrafts(step Step, typed run) {
	for _, change := range step.Changes {
		if draft := &w.items[change.ID()].draft; typed != noRun && draft.savedIn == typed {
			draft.superseded = true
		}
	}
}

func (w *Workspace) startsWord(step Step) bool {
	typed := w.history.typing
	return step.prose != nil && (step.words() != typed.words || w.lib.now().Sub(typed.last) >= pause)
}

func (s Step) words() (count int) {
	if s.prose == nil {
		return 0
	}
	for range strings.FieldsSeq(*s.prose) {
		count++
	}
	return count
}

// catchUp carries the last step over whatever has been changed outside the window since, so that
// typing can go on in it. It reports false if one of the same values has been.
func (w *Workspace) catchUp() bool {
	last := &w.history.done[len(w.history.done)-1]
	changes := slices.Clone(last.Changes)
	for i, change := range changes {
		now := w.Get(change.ID())
		before, err := Change{Before: change.After, After: change.Before}.madeOn(now)
		if err != nil {
			return false
		}
		changes[i] = Change{Before: before, After: now}
	}
	last.Changes = changes
	return true
}

func (s Step) indexOf(id string) int {
	return slices.IndexFunc(s.Changes, func(change Change) bool { return change.ID() == id })
}

// before looks sheets up as they were before the step.
func (s Step) before(now func(id string) State) func(id string) State {
	return func(id string) State {
		if i := s.indexOf(id); i >= 0 {
			return s.Changes[i].Before
		}
		return now(id)
	}
}

// CancelTyping undoes the run of keystrokes in a field, if one is under way.
func (w *Workspace) CancelTyping(id, key string) error {
	if w.history.typing.field != (field{id, key}) || !w.catchUp() {
		return nil
	}
	_, err := w.Undo()
	return err
}

// EndTyping makes the next keystroke start a new step.
func (w *Workspace) EndTyping() { w.history.typing = typing{runs: w.history.typing.runs} }
