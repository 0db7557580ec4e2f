package board

import (
	"slices"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

// A Move is a step at the table, as a button asks for it.
type Move struct {
	Title, About, Help string
	// Call is one of the session's own actions.
	Call sheets.Call
	// Request takes the place of Call if members are to perform a sheet's action. It has no dice yet.
	Request *session.Request
	// Ask are arguments to ask for first.
	Ask    []sheets.Spec
	Anchor widgets.Anchor
	// ComputerRolls is set if it takes too many dice to roll by hand.
	ComputerRolls bool
	Done          func()
}

// NewMove has members perform a sheet's action, toward a target if there is one,
// and leaves any damage waiting. With ask, it first asks for every argument that
// is not given. The first member must have a sheet.
func NewMove(call sheets.Call, ask bool, target *session.Member, who ...*session.Member) Move {
	return newMove(call, ask, only(target), who)
}

// newMove is NewMove for any number of targets.
func newMove(call sheets.Call, ask bool, targets, who []*session.Member) Move {
	doc, isGroup := who[0].FacingAll(targets), len(who) > 1
	if isGroup && doc.Joins(call) {
		call = withOwnWeapons(call)
	}
	action, _ := doc.Action(call.Action) // the session reports one that is not there
	move := Move{
		Title:   action.Label,
		About:   action.Chosen(call.Args),
		Help:    action.Help,
		Request: &session.Request{Request: sheets.Request{Call: call}, Who: idsOf(who), Targets: idsOf(targets), HoldDamage: true},
	}
	switch {
	case len(targets) > 0 && move.About == "":
		move.About = ": from " + describe(who) + " to " + describe(targets)
	case len(targets) > 0:
		move.About += " to " + describe(targets)
	case move.About == "" || call.Action == effectButton.Action: // when it ends is the board's choice, and no news to the GM
		move.About = ": " + describe(who)
	}
	for _, arg := range action.Args {
		eachOwn := isGroup && arg.Kind == sheets.KindRow && arg.Default != ""
		if ask && call.Args[arg.Key] == "" && !eachOwn {
			move.Ask = append(move.Ask, takingDice(call.Action, choiceFor(doc, arg, isGroup)))
		}
	}
	return move
}

// withOwnWeapons has each who joins in a call use their own best weapon, since a row's number means nothing on the others' sheets.
func withOwnWeapons(call sheets.Call) sheets.Call {
	call.Args = call.Args.With(nil)
	delete(call.Args, sheets.WeaponArg.Key)
	return call
}

// takingDice lets an amount of damage or healing be dice, which the session rolls.
func takingDice(action string, arg sheets.Spec) sheets.Spec {
	if arg.Key != sheets.AmountArg.Key || action != damageButton.Action && action != healButton.Action {
		return arg
	}
	asDice := sheets.Dice(arg.Key, arg.Label+", or dice")
	asDice.Required, asDice.Default = arg.Required, arg.Default
	return asDice
}

func describe(who []*session.Member) string {
	if len(who) == 1 {
		return who[0].Name()
	}
	return sheets.Count(len(who), "member")
}

// choiceFor is an argument as doc offers it. For a group, rows go by name, and
// what is true of doc alone is left out.
func choiceFor(doc *sheets.Document, arg sheets.Spec, isGroup bool) sheets.Spec {
	choice := doc.AsChoice(arg)
	if !isGroup {
		return choice
	}
	choice.Options = slices.Clone(choice.Options)
	for i, option := range choice.Options {
		choice.Options[i] = sheets.Option{Key: option.Key, Label: option.Label}
		if arg.Kind == sheets.KindRow {
			choice.Options[i].Key = option.Label
		}
	}
	return choice
}
