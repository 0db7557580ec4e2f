package library

import (
	"cmp"

	"muster/internal/lineage"
	"muster/sheets"
)

// A State is a sheet and where it is. With no Doc, the sheet does not exist.
type State struct {
	Doc     *sheets.Document
	Trashed bool
}

// A Change is one sheet before and after a step.
type Change struct{ Before, After State }

// ID is the id of the sheet that changes.
func (c Change) ID() string { return c.sheet().ID() }

func (c Change) sheet() *sheets.Document { return cmp.Or(c.After.Doc, c.Before.Doc) }

// brings is the lineage that the change brings in from another copy, if any.
func (c Change) brings() lineage.Lineage {
	if c.After.Doc == nil || c.Before.Doc != nil && c.Before.Doc.Lineage().Covers(c.After.Doc.Lineage()) {
		return nil
	}
	return c.After.Doc.Lineage()
}

// A Step is one thing that the user did: the unit of saving, logging and undo.
type Step struct {
	Changes []Change
	// Entry goes into the log of each sheet. Its title is the step's label.
	Entry LogEntry
	// Parts are, by id, what a sheet logs in place of Entry: its own part in the step.
	Parts map[string]LogEntry

	// isSecret is set if Entry may name what is kept from the players, and so must not reach the log of a sheet that has a part.
	isSecret bool
	takenIn  []*sheets.Document // the other copies that it merges, imports or drops
	prose    *string            // the long text that it sets, if that is all it does
}

func (s Step) entryOf(id string) LogEntry {
	if part, found := s.Parts[id]; found {
		part.ID = s.Entry.ID
		return part
	}
	return s.Entry
}

// Label names the step: "12 damage".
func (s Step) Label() string { return s.Entry.Title }

func (s Step) reversed() Step {
	back := Step{Entry: s.Entry}
	for _, change := range s.Changes {
		back.Changes = append(back.Changes, Change{Before: change.After, After: change.Before})
	}
	return back
}

// Revise is the step that replaces a sheet with an edited copy.
func Revise(label string, before, after *sheets.Document) Step {
	return Step{Changes: []Change{{State{Doc: before}, State{Doc: after}}}, Entry: LogEntry{Title: label, Edit: true}}
}

// Edit is the step that sets fields.
func Edit(doc *sheets.Document, edits ...sheets.Edit) (Step, error) {
	after, err := doc.Set(edits...)
	if err != nil {
		return Step{}, err
	}
	label, were := doc.DescribeEdits(after, edits)
	step := Revise("Edit "+label, doc, after)
	step.Entry.Text, step.prose = were, proseIn(edits, after.Values().Get)
	return step, nil
}

func proseIn(edits []sheets.Edit, cell func(key string) sheets.Cell) *string {
	if len(edits) != 1 || cell(edits[0].Key).Kind != sheets.KindLongText {
		return nil
	}
	return &edits[0].Text
}

// Act is the step that performs an action.
func Act(doc *sheets.Document, request sheets.Request) (Step, sheets.Outcome, error) {
	after, outcome, err := doc.Do(request)
	if err != nil {
		return Step{}, sheets.Outcome{}, err
	}
	step := Revise(outcome.Title, doc, after)
	step.Entry = entryFor(outcome)
	return step, outcome, nil
}

// Add is the step that puts new sheets in the library.
func Add(label string, docs ...*sheets.Document) Step {
	step := Step{Entry: LogEntry{Title: label, Edit: true}}
	for _, doc := range docs {
		step.Changes = append(step.Changes, Change{After: State{Doc: doc}})
	}
	return step
}

// Trash is the step that moves a sheet to the trash.
func Trash(doc *sheets.Document) Step {
	step := Revise("Delete "+doc.Title(), doc, doc)
	step.Changes[0].After.Trashed = true
	return step
}

// Restore is the step that brings a sheet back from the trash.
func Restore(doc *sheets.Document) Step {
	step := Trash(doc).reversed()
	step.Entry.Title = "Restore " + doc.Title()
	return step
}

// Purge is the step that removes sheets from the trash for good.
func Purge(docs ...*sheets.Document) Step {
	step := Step{Entry: LogEntry{Title: "Empty the trash", Edit: true}}
	for _, doc := range docs {
		step.Changes = append(step.Changes, Change{Before: State{Doc: doc, Trashed: true}})
	}
	return step
}
