package sheets

import (
	"fmt"
	"slices"
	"strings"
)

// A Dealer is a Character with actions between two sheets.
type Dealer interface {
	// Dealings are the actions toward another character of the same game, and
	// may change both. Each takes the place of any action with its key.
	Dealings(other Character) []Action
}

// A Spreader is a Character with actions toward several sheets at once, such as a blast.
type Spreader interface {
	// Spreads are the actions toward one or more characters of the same game, in the order named,
	// and may change them all. Each takes the place of any other action with its key.
	Spreads(targets []Character) []Action
}

// A Leader is a Character who can do something as one with others, such as laying down fire together.
type Leader interface {
	// Joins reports whether several who make the call do it as one.
	Joins(call Call) bool
	// Joint is that action, and may change all concerned.
	Joint(allies, targets []Character) Action
}

// Joins reports whether several who make the call do it as one.
func (d *Document) Joins(call Call) bool {
	leader, leads := d.character.(Leader)
	return leads && leader.Joins(call)
}

// PlayJointly is Play for a call that the sheet Joins its allies in. In what it returns, they follow the Targets.
func (d *Document) PlayJointly(request Request, allies, targets []*Document) (Played, error) {
	if !d.Joins(request.Call) {
		return Played{}, notJoint(request.Call)
	}
	return d.playAction(request, slices.Concat(targets, allies), func(draft *Document) (Action, error) {
		others := charactersOf(draft.faced.targets)
		return draft.character.(Leader).Joint(others[len(targets):], others[:len(targets)]), nil
	})
}

// PreviewJointly is Preview for a call that the sheet Joins its allies in.
func (d *Document) PreviewJointly(call Call, allies, targets []*Document) Preview {
	if !d.Joins(call) {
		return Preview{Refusal: notJoint(call)}
	}
	action := d.character.(Leader).Joint(charactersOf(allies), charactersOf(targets))
	return NewPreviewer(call.Args).Preview(d, &action)
}

func notJoint(call Call) error {
	return fmt.Errorf("%s is not something that several do as one", call.Action)
}

type facing struct{ targets []*Document }

// Facing returns the sheet as it stands toward another, for looking at its
// actions and their odds.
func (d *Document) Facing(other *Document) *Document {
	if other == nil {
		return d
	}
	return d.FacingAll([]*Document{other})
}

// FacingAll is Facing for any number of targets.
func (d *Document) FacingAll(targets []*Document) *Document {
	view := &Document{game: d.game, character: d.character, faced: &facing{targets}}
	view.lists.Store(d.lists.Load()) // they are bound to the character, which the two share
	return view
}

// Spreads reports whether an action can be toward several targets.
func (d *Document) Spreads(action string) bool {
	spreader, spreads := d.character.(Spreader)
	// What a character can do does not depend on whom to, so it is asked as if toward itself.
	return spreads && slices.ContainsFunc(spreader.Spreads([]Character{d.character}), hasKey(action))
}

// An aimedFinder is a Dealer or a Spreader that can make one of those actions without the rest.
type aimedFinder interface {
	ActionToward(key string, targets []Character) (action Action, found bool)
}

// findTowardFaced returns one of the actions that towardFaced lists.
func (d *Document) findTowardFaced(key string) (action Action, found bool) {
	if finder, finds := d.character.(aimedFinder); finds && d.faced != nil && len(d.faced.targets) > 0 {
		return finder.ActionToward(strings.TrimSpace(key), charactersOf(d.faced.targets))
	}
	for _, list := range []func() []Action{d.spreadsOnFaced, d.dealingsWithFaced} {
		toward := list()
		if i := slices.IndexFunc(toward, hasKey(key)); i >= 0 {
			return toward[i], true
		}
	}
	return Action{}, false
}

func charactersOf(docs []*Document) []Character {
	return each(docs, func(doc *Document) Character { return doc.character })
}

// towardFaced lists the actions toward whomever the sheet faces.
func (d *Document) towardFaced() []Action {
	return withOthers(d.spreadsOnFaced(), d.dealingsWithFaced())
}

func (d *Document) spreadsOnFaced() []Action {
	if spreader, spreads := d.character.(Spreader); spreads && d.faced != nil && len(d.faced.targets) > 0 {
		return spreader.Spreads(charactersOf(d.faced.targets))
	}
	return nil
}

func (d *Document) dealingsWithFaced() []Action {
	if dealer, deals := d.character.(Dealer); deals && d.faced != nil && len(d.faced.targets) == 1 {
		return dealer.Dealings(d.faced.targets[0].character)
	}
	return nil
}

// withOthers adds to actions those of the others whose keys it lacks.
func withOthers(actions, others []Action) []Action {
	if len(actions) == 0 {
		return others
	}
	return append(actions, slices.DeleteFunc(others, func(other Action) bool { return slices.ContainsFunc(actions, hasKey(other.Key)) })...)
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
