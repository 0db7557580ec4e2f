package library

import (
	"fmt"

	"muster/internal/lineage"
	"muster/internal/merge"
)

// apply is the one door for change. It makes a step's changes, logs them, has after take note
// while the saver is still held off, saves, and tells the views.
//
// A sheet may have been changed outside the window since the step found it. The step is then made
// on the sheet as it is, and refused only if that change was to one of the same values.
func (w *Workspace) apply(step Step, after func(waiting *batch)) error {
	if err := w.swap(step, after); err != nil {
		return err
	}
	w.saver.syncSoon()
	w.views.Changed()
	return nil
}

func (w *Workspace) swap(step Step, after func(waiting *batch)) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	items, states := make([]*item, len(step.Changes)), make([]State, len(step.Changes))
	for i, change := range step.Changes {
		items[i] = w.load(change.ID())
		var err error
		if states[i], err = change.madeOn(items[i].now); err != nil {
			return err
		}
	}
	for i, it := range items {
		it.loaded, it.now, it.draft.typedIn = true, states[i], noRun
		if step.Entry.Title != "" {
			w.note(it, step.entryOf(it.id))
		}
	}
	after(w.link(items...))
	w.useBook()
	return nil
}

// madeOn returns what the change makes of a sheet as it is now.
func (c Change) madeOn(now State) (State, error) {
	if now == c.Before {
		return c.After, nil
	}
	if now.Doc != nil && c.Before.Doc != nil && c.After.Doc != nil && now.Trashed == c.Before.Trashed {
		if doc, err := merge.Replay(c.Before.Doc, c.After.Doc, now.Doc); err == nil {
			return State{doc, c.After.Trashed}, nil
		}
	}
	return State{}, fmt.Errorf("%s has since been changed outside this window", c.sheet().Title())
}

// A join is another copy's lineage that a step gave a sheet, and the sheet's own before that.
type join struct {
	item          *item
	other, before lineage.Lineage
}

// takeIn has a step's sheets descend from the copies that it brings in. The caller holds the mutex.
func (w *Workspace) takeIn(step Step, waiting *batch) (joins []join) {
	for _, change := range step.Changes {
		if other := change.brings(); other != nil {
			it := w.items[change.ID()]
			joins = append(joins, join{it, other, it.lineage})
			it.lineage = it.lineage.Join(other)
		}
	}
	waiting.takeIn(step.takenIn)
	return joins
}
