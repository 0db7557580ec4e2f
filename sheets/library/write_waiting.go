package library

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"muster/internal/disk"
	"muster/sheets"
)

// hasNewSheets reports whether a sheet that has no file waits to be saved. Only a look at the whole library can tell that its id is free.
func (w *Workspace) hasNewSheets() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, waiting := range w.batches {
		if slices.ContainsFunc(waiting.items, func(it *item) bool { return it.saved.Doc == nil && it.now.Doc != nil }) {
			return true
		}
	}
	return false
}

// writeWaiting commits each batch. Its error is the first, and says how many more have failed.
func (s *saver) writeWaiting(r round) error {
	w := s.workspace
	w.mu.Lock()
	var firsts []*item // since batches may join while others are being written
	for _, waiting := range w.batches {
		firsts = append(firsts, waiting.items[:min(1, len(waiting.items))]...)
	}
	w.batches = slices.DeleteFunc(w.batches, func(waiting *batch) bool { return len(waiting.items) == 0 })
	w.mu.Unlock()

	var errs []error
	for _, it := range firsts {
		if err := s.writeBatchOf(it, r); err != nil {
			errs = append(errs, err)
		}
		if w.lib.folder().IsInterrupted() {
			break // another journal would take its place
		}
	}
	if i := slices.IndexFunc(errs, func(err error) bool { return errors.Is(err, errChanged) }); i >= 0 {
		return errs[i]
	}
	if len(errs) > 1 {
		return fmt.Errorf("%w (and %d more)", errs[0], len(errs)-1)
	}
	return errors.Join(errs...)
}

// An outgoing is a batch that is being written, and its items' drafts as they were.
type outgoing struct {
	*batch
	commit commit
	drafts []draft
}

func (s *saver) writeBatchOf(it *item, r round) error {
	w := s.workspace
	out, err := s.takeOut(it, r)
	if out == nil {
		return err
	}
	for _, doc := range out.givenBack {
		if s.retired[doc] {
			out.commit.offers[w.lib.copyPath(doc, conflicted)] = doc
		}
	}
	isFromOutside := func(doc *sheets.Document) bool { return len(w.lib.copiesLike(s.stock.copies, doc)) == 0 }
	retiring := slices.DeleteFunc(slices.Clone(out.takenIn), isFromOutside)
	results, err := w.lib.commit(w.lib.folder(), out.commit)
	if results == nil {
		w.putBack(out)
		return err
	}
	for _, doc := range out.givenBack {
		delete(s.retired, doc)
	}
	for _, doc := range retiring {
		s.retired[doc] = true
	}
	if len(out.commit.offers)+len(retiring) > 0 {
		s.mustLook.Store(true) // to list the copies anew
	}
	return errors.Join(err, w.markSaved(out, results))
}

// takeOut takes an item's batch to be written, or returns nil if it has none or must wait.
func (s *saver) takeOut(first *item, r round) (*outgoing, error) {
	w := s.workspace
	w.mu.Lock()
	defer w.mu.Unlock()
	waiting := first.batch
	if waiting == nil {
		return nil, nil
	}
	for _, it := range waiting.items {
		switch why := it.heldUp(); {
		case why == nil:
		case r.impatient || w.isLongAway(it):
			return nil, why
		default:
			return nil, nil
		}
	}
	out := &outgoing{batch: waiting}
	out.commit = commit{takenIn: waiting.takenIn, offers: maps.Clone(waiting.offers), bases: waiting.bases, copies: s.stock.copies}
	for _, it := range waiting.items {
		next := save{was: it.saved, now: it.now, lineage: it.lineage, log: it.unlogged, finishesDraft: it.draft.superseded}
		out.commit.saves, out.drafts = append(out.commit.saves, next), append(out.drafts, it.draft)
		it.batch = nil
		if it.now != it.saved.State {
			it.draft.savedIn, it.draft.superseded = it.draft.typedIn, false
		}
	}
	w.batches = slices.DeleteFunc(w.batches, func(other *batch) bool { return other == waiting })
	return out, nil
}

// putBack has a batch that could not be written wait again, with whatever has been done to its sheets meanwhile.
func (w *Workspace) putBack(out *outgoing) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.link(out.items...).absorb(out.batch)
	for i, it := range out.items {
		it.draft.savedIn, it.draft.superseded = out.drafts[i].savedIn, out.drafts[i].superseded
	}
}

func (w *Workspace) markSaved(out *outgoing, results []stored) error {
	w.mu.Lock()
	for i, it := range out.items {
		// The sheet may have taken in or given back another copy while it was being written.
		it.savedAt = time.Now()
		it.saved, it.lineage = results[i], it.lineage.Join(results[i].lineage.Beyond(out.commit.saves[i].lineage))
	}
	w.mu.Unlock()
	var errs []error
	for i, it := range out.items {
		if results[i].path != "" {
			errs = append(errs, w.readLog(it.id, len(out.commit.saves[i].log)))
		}
	}
	return errors.Join(errs...)
}

// setUnsavedAside keeps what could not be saved in its own file as second copies, for the next start to offer.
func (s *saver) setUnsavedAside() error {
	w := s.workspace
	offers := map[string]*sheets.Document{}
	w.mu.Lock()
	for _, it := range w.items {
		if it.now.Doc != nil && it.now.Doc != it.saved.Doc {
			path := w.lib.copyPath(it.now.Doc, unsaved)
			offers[path] = w.lib.branch(it.now.Doc, it.lineage, path)
			it.saved.Doc = it.now.Doc // so that closing twice keeps it once
		}
		if it.batch != nil {
			maps.Copy(offers, it.batch.offers)
		}
	}
	w.mu.Unlock()
	if len(offers) == 0 || !disk.Exists(w.lib.dir) {
		return nil
	}
	return w.lib.folder().Locked(lockPatience, func() error {
		_, err := w.lib.commit(w.lib.folder(), commit{offers: offers})
		return err
	})
}
