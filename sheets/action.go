package sheets

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/rules/dice"
)

// An Action is something that a character does, or has done to them. A
// calculator is an action without a sheet.
type Action struct {
	Key, Label string
	Help       string
	Group      string // of calculators
	Args       []Spec
	// Allowed says why the action is impossible, or returns nil. It runs before
	// Run, and also for buttons, when needed arguments may still be missing.
	Allowed func(Args) error
	// Chance is how likely the action is to succeed, from 0 to 1, or NoRoll.
	Chance func(Args) float64
	// Run does it, to a copy of the character.
	Run func(*Play) error
}

// NoRoll is the Chance of an action that, with these arguments, cannot fail.
const NoRoll = -1

func actionKey(a Action) string { return a.Key }

// Arg returns one of the action's arguments.
func (a Action) Arg(key string) (Spec, error) {
	return find(a.Args, func(spec Spec) string { return spec.Key }, key, a.Key+" has no argument")
}

// Given holds arguments as they were typed, by key.
type Given map[string]string

// With returns the arguments together with more, which take precedence.
func (g Given) With(more Given) Given {
	both := make(Given, len(g)+len(more))
	maps.Copy(both, g)
	maps.Copy(both, more)
	return both
}

// A Call names an action and its arguments.
type Call struct {
	Action string
	Args   Given
}

// A Request is a call together with the dice to make it with.
type Request struct {
	Call
	Dice *dice.Roller
	// Interactive is set if someone can answer a *Question. Otherwise choices
	// take their defaults, and nothing asks to be confirmed.
	Interactive bool
	Confirmed   bool
}

// A Question is an action's way of saying what it lacks. The caller makes the
// request again with the answers added, and the same dice.
type Question struct {
	Prompt string // a sentence, if the labels do not say enough
	// Ask lists the arguments wanted. If it is empty, the question is whether
	// to go on, and Request.Confirmed answers it.
	Ask []Spec
}

func (q *Question) Error() string {
	var needed []string
	for _, spec := range q.Ask {
		if spec.Required {
			needed = append(needed, fmt.Sprintf("%s (%s)", spec.Label, spec.Key))
		}
	}
	if len(needed) == 0 {
		return q.Prompt
	}
	return strings.TrimSpace(q.Prompt + " " + strings.Join(needed, " and ") + " must be given")
}

// Actions lists the game's actions and then those that every sheet has.
func (d *Document) Actions() []Action {
	cached := d.workedOut()
	cached.actionsOnce.Do(func() {
		if cached.actions = d.withDealings(d.character.Actions()); !d.game.Gathers {
			cached.actions = append(cached.actions, d.commonActions()...)
		}
	})
	return cached.actions
}

// Action returns the action with the given key.
func (d *Document) Action(key string) (Action, error) {
	return FindAction(d.Actions(), key, d.game.Name)
}

// FindAction returns the action with the given key. Its error names their owner.
func FindAction(actions []Action, key, owner string) (Action, error) {
	return find(actions, actionKey, key, owner+" has no action")
}

// Takes reports whether the sheet has an action with the argument.
func (d *Document) Takes(action, arg string) bool {
	return slices.ContainsFunc(d.Actions(), func(a Action) bool {
		return SameName(a.Key, action) && slices.ContainsFunc(a.Args, func(spec Spec) bool { return spec.Key == arg })
	})
}

// Chosen names the first choice among the arguments, to follow a title: ": Left arm".
func (a Action) Chosen(given Given) string {
	for _, arg := range a.Args {
		if option, chosen := arg.Option(given[arg.Key]); chosen && arg.Kind == KindChoice {
			return ": " + option.Label
		}
	}
	return ""
}

// Do performs an action, and returns the sheet as it is afterwards.
func (d *Document) Do(request Request) (*Document, Outcome, error) {
	return d.play(func(draft *Document) (Outcome, error) { return draft.perform(request) })
}

// play changes a copy of the sheet, which is settled before and after.
func (d *Document) play(run func(draft *Document) (Outcome, error)) (*Document, Outcome, error) {
	var outcome Outcome
	after, err := d.change(func(draft *Document) (err error) {
		if settler, ok := draft.character.(Settler); ok {
			settler.Settle()
			defer settler.Settle()
		}
		outcome, err = run(draft)
		return err
	})
	return after, outcome, err
}

func (d *Document) perform(request Request) (Outcome, error) {
	action, err := d.Action(request.Action)
	if err != nil {
		return Outcome{}, err
	}
	return action.perform(d, request)
}

// A Preview is what a button shows before it is pressed.
type Preview struct {
	Refusal error
	Chance  Maybe[float64]
}

// Preview says whether a call is possible, and how likely it is to succeed.
func (d *Document) Preview(call Call) Preview {
	action, err := d.Action(call.Action)
	if err != nil {
		return Preview{Refusal: err}
	}
	args, err := action.parse(d, call.Args)
	if err != nil {
		return Preview{Refusal: err}
	}
	if err := action.refusal(args); err != nil {
		return Preview{Refusal: err}
	}
	if action.Chance == nil || len(action.missing(args)) > 0 {
		return Preview{}
	}
	if chance := action.Chance(args); chance != NoRoll {
		return Preview{Chance: Some(chance)}
	}
	return Preview{}
}

func (a Action) refusal(args Args) error {
	if a.Allowed == nil {
		return nil
	}
	return a.Allowed(args)
}

// Perform does an action that needs no sheet.
func (a Action) Perform(request Request) (Outcome, error) { return a.perform(nil, request) }

func (a Action) perform(doc *Document, request Request) (Outcome, error) {
	args, err := a.parse(doc, request.Args)
	if err != nil {
		return Outcome{}, err
	}
	if err := a.refusal(args); err != nil {
		return Outcome{}, err
	}
	if missing := a.missing(args); len(missing) > 0 {
		return Outcome{}, &Question{Ask: missing}
	}
	play := &Play{Args: args, Dice: request.Dice, request: request, outcome: Outcome{Title: a.Label}}
	if err := a.Run(play); err != nil {
		return Outcome{}, err
	}
	return play.finish(), nil
}

// RollExpr rolls dice notation for its own sake. The outcome reports "total".
func RollExpr(text string, r *dice.Roller) (Outcome, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		if strings.TrimSpace(text) == "" {
			err = errors.New("there is nothing to roll: type dice such as 2d10+5")
		}
		return Outcome{}, err
	}
	result, err := r.Roll(expr, expr.String())
	if err != nil {
		return Outcome{}, err
	}
	total := WholeValue(result.Total)
	return Outcome{Title: "Rolled " + total.String(), Text: result.Text, Dice: r.Rolled(), Result: Result{{"total", total}}}, nil
}
