package library

import (
	"cmp"
	"fmt"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/session"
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

// A Step is one thing that the user did: the unit of saving, logging and undo.
type Step struct {
	Changes []Change
	// Entry goes into the log of each sheet. Its title is the step's label.
	Entry LogEntry
	// Parts are, by id, what a sheet logs in place of Entry: its own part in the step.
	Parts map[string]LogEntry
}

func (s Step) entryOf(id string) LogEntry {
	if part, found := s.Parts[id]; found {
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
	step.Entry.Text = were
	return step, nil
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
	return Step{Changes: []Change{{State{Doc: doc}, State{Doc: doc, Trashed: true}}}, Entry: LogEntry{Title: "Delete " + doc.Title(), Edit: true}}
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

// A Clash says what an import does with a sheet that the library already has.
type Clash int

// The ways to settle a clash.
const (
	Refuse Clash = iota
	Replace
	KeepBoth
	// Merge takes the newcomer's changes, but for what the GM keeps in play.
	Merge
)

// A KnownError is an import refused because the library has that sheet.
type KnownError struct {
	Known    State
	Incoming *sheets.Document
}

func (e *KnownError) Error() string {
	if e.Known.Trashed {
		return e.Known.Doc.Title() + " is already in the library's trash"
	}
	return e.Known.Doc.Title() + " is already in the library"
}

// Import is the step that brings sheets in. known looks an id up in the library.
func Import(docs []*sheets.Document, clash Clash, known func(id string) State) (Step, error) {
	step := Step{Entry: LogEntry{Title: "Import " + sheets.Count(len(docs), "sheet"), Edit: true}}
	position := map[string]int{}
	for _, doc := range docs {
		if book.Is(doc) {
			if err := step.mergeBook(known(book.ID), doc); err != nil {
				return Step{}, err
			}
			continue
		}
		change := Change{Before: known(doc.ID()), After: State{Doc: doc}}
		earlier, repeated := position[doc.ID()]
		switch {
		case !repeated && change.Before.Doc == nil:
		case clash == KeepBoth:
			change = Change{After: State{Doc: doc.Duplicate(doc.Name())}}
		case clash == Refuse && repeated:
			return Step{}, &KnownError{step.Changes[earlier].After, doc}
		case clash == Refuse:
			return Step{}, &KnownError{change.Before, doc}
		case clash == Merge && repeated:
			return Step{}, fmt.Errorf("%s is given twice", doc.Title())
		case clash == Merge:
			var err error
			if change.After.Doc, err = merged(change.Before.Doc, doc); err != nil {
				return Step{}, err
			}
		case repeated:
			step.Changes[earlier] = change
			continue
		}
		position[change.ID()] = len(step.Changes)
		step.Changes = append(step.Changes, change)
	}
	return step, nil
}

func merged(mine, theirs *sheets.Document) (*sheets.Document, error) {
	if session.Is(mine) || mine.Game().Key != theirs.Game().Key {
		return nil, fmt.Errorf("%s cannot be updated from that file, only replaced", mine.Title())
	}
	return mine.Take(sheets.Untracked(mine.Differences(theirs)))
}
