package sheets

import "reflect"

// A Scratch is a private copy of a sheet that actions change in place, for play of which nothing is kept or told, such as a forecast.
// It runs the same rules as any sheet, without the cost of a new document, its checks, or an account's words. It is for one goroutine.
type Scratch struct {
	doc, original *Document
	detachers     []func() // one for each list, once it has been Reset

	// Each action uses these again.
	faced  facing
	args   parsedArgs
	play   Play
	result Result
}

// NewScratch returns a copy of a sheet.
func NewScratch(original *Document) *Scratch {
	original.fromRows() // once, and not at each Reset
	s := &Scratch{doc: original.openDraft(), original: original}
	s.doc.drafting.scratch = s
	return s
}

// Sheet is the same document however it has changed. It is for playing actions on, with others of its kind as targets,
// and never for saving. The Result and Targets of an action on it hold only until its next.
func (s *Scratch) Sheet() *Document { return s.doc }

// Reset makes it as the original is again. Any copy that was made of its Sheet is spoilt.
func (s *Scratch) Reset() {
	// The character stays where it is, so that its lists stay bound to it.
	reflect.ValueOf(s.doc.character).Elem().Set(reflect.ValueOf(s.original.character).Elem())
	s.doc.base().doc = s.doc
	if s.detachers == nil {
		s.detachers = each(s.doc.keptLists(), func(list List) func() { return list.rows.redetacher() })
	}
	for _, detach := range s.detachers {
		detach()
	}
	s.doc.rowModifiers.Store(s.original.fromRows())
}

// scratch is nil unless the document is the Sheet of one.
func (d *Document) scratch() *Scratch {
	if d == nil || d.drafting == nil {
		return nil
	}
	return d.drafting.scratch
}

// playAction is that of a Document, with no drafts to make or finish.
func (s *Scratch) playAction(request Request, targets []*Document, find func(draft *Document) (Action, error)) (Played, error) {
	s.faced.targets = append(s.faced.targets[:0], targets...)
	s.doc.faced = &s.faced
	defer s.conclude()
	s.doc.settle()
	settle(targets)
	action, err := find(s.doc)
	if err != nil {
		return Played{}, err
	}
	account, err := action.perform(s.doc, request)
	if cap(account.Result) > cap(s.result) {
		s.result = account.Result
	}
	return Played{After: s.doc, Targets: s.faced.targets, Account: account}, err
}

// conclude does what finishing a draft would.
func (s *Scratch) conclude() {
	s.doc.faced = nil
	s.doc.settleInPlace()
	for _, target := range s.faced.targets {
		target.settleInPlace()
	}
}

func (d *Document) settleInPlace() {
	d.settle()
	if known := d.rowModifiers.Load(); known != nil && known.borrows {
		d.rowModifiers.Store(nil)
	}
}
