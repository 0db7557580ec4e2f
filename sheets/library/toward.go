package library

import "muster/sheets"

// ActToward is the step that performs an action between two sheets outside any session. Both log it.
func ActToward(doc, other *sheets.Document, request sheets.Request) (Step, error) {
	after, otherAfter, outcome, err := doc.DoTo(other, request)
	if err != nil {
		return Step{}, err
	}
	changes := []Change{{State{Doc: doc}, State{Doc: after}}, {State{Doc: other}, State{Doc: otherAfter}}}
	return Step{Changes: changes, Entry: entryFor(outcome)}, nil
}
