package sheets

import (
	"fmt"
	"slices"
)

// A Dealer is a Character with actions between two sheets.
type Dealer interface {
	// Dealings are the actions toward another character of the same game, and
	// may change both. Each takes the place of any action with its key.
	Dealings(other Character) []Action
}

// Facing returns the sheet as it stands toward another, for looking at its
// actions and their odds.
func (d *Document) Facing(other *Document) *Document {
	if other == nil {
		return d
	}
	return &Document{game: d.game, character: d.character, faced: other}
}

func (d *Document) withDealings(actions []Action) []Action {
	dealer, deals := d.character.(Dealer)
	if !deals || d.faced == nil {
		return actions
	}
	dealings := dealer.Dealings(d.faced.character)
	return append(dealings, slices.DeleteFunc(actions, func(action Action) bool {
		return slices.Contains(keysOf(dealings, actionKey), action.Key)
	})...)
}

// DoTo performs an action toward another sheet, and returns both as they are afterwards.
func (d *Document) DoTo(other *Document, request Request) (after, otherAfter *Document, outcome Outcome, err error) {
	if other.game.Key != d.game.Key {
		return nil, nil, Outcome{}, fmt.Errorf("%s is not a %s sheet", other.Title(), d.game.Name)
	}
	otherAfter, outcome, err = other.play(func(faced *Document) (outcome Outcome, err error) {
		after, outcome, err = d.play(func(draft *Document) (Outcome, error) {
			draft.faced = faced
			return draft.perform(request)
		})
		return outcome, err
	})
	return after, otherAfter, outcome, err
}

// Assuming returns the action with a default for an argument, such as the AC
// of the one who is attacked.
func (a Action) Assuming(key string, value Value) Action {
	a.Args = slices.Clone(a.Args)
	for i := range a.Args {
		if a.Args[i].Key == key {
			a.Args[i].Default = value.String()
		}
	}
	return a
}
