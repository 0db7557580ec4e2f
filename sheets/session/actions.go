package session

import (
	"errors"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The session's actions.
const (
	ActionAdd        = "add"
	ActionRemove     = "remove"
	ActionRound      = "round"
	ActionNext       = "next"
	ActionAct        = "act"
	ActionApply      = "apply"
	ActionDismiss    = "dismiss"
	ActionInitiative = "initiative"
	ActionReorder    = "reorder"
	ActionNote       = "note"
	ActionWait       = "wait"
	ActionNewDay     = "new_day"
	ActionEndFight   = "end_fight"
	ActionBlast      = "blast"
	ActionAmend      = "amend"
	ActionTurnTo     = "turn_to"
	ActionPrevious   = "previous"
	ActionTakeCue    = "take_cue"
	ActionDropCue    = "drop_cue"
)

const mostAtOnce = 100

var (
	whoArg = rule.Text(sheets.Text("who", "Who").Needed())

	fileArg   = rule.Text(sheets.Text("file", "Sheet"))
	sideArg   = rule.Choice[sheets.Side](sideSpec)
	countArg  = rule.Int(sheets.Whole("count", "How many").AtLeast(1).AtMost(mostAtOnce).Or("1"))
	nameArg   = rule.Text(sheets.Text("name", "Called"))
	randomArg = rule.Flag(sheets.Flag("random", "At random").Or("false"))

	actionArg = rule.Text(sheets.Text("action", "Action").Needed())
	onArg     = rule.Text(sheets.Text("on", "Target"))
	otherArg  = rule.Text(sheets.Text("other", "With").Needed())
	hiddenArg = rule.Flag(sheets.Flag("hidden", "Hidden from the players").Or("false"))
	applyArg  = rule.Flag(sheets.Flag("apply", "Apply the damage at once").Or("true"))

	// In a game that has situations, the argument is declared as a choice of them.
	situationArg  = rule.Text(sheets.Text(KeySituation, "Situation"))
	blowArg       = rule.Text(sheets.Text("hit", "Which hit"))
	initiativeArg = rule.Int(sheets.Whole("value", "Initiative").Needed())
	positionArg   = rule.Int(sheets.Whole("position", "Position").AtLeast(1).Needed())
	noteArg       = rule.Text(sheets.LongText("text", "Note").Needed())
	minutesArg    = rule.Int(sheets.Whole("minutes", "Minutes").AtLeast(0).Needed())
)

var rosterActions = rule.Rules[*step]{
	{
		Key:   ActionAdd,
		Label: "Add",
		Help:  "Adds a member. Foes are numbered copies: of a file, from the bestiary, at random, or from numbers as further arguments.",
		Args:  addArgs,
		Run:   (*step).add,
	},
	{
		Key:   ActionRemove,
		Label: "Remove",
		Help:  "Takes members out of the session. The party's sheets stay in the library.",
		Args:  []sheets.Spec{whoArg.Spec},
		Run:   (*step).remove,
	},
}

func roundAction(args []sheets.Spec) rule.Rule[*step] {
	return rule.Rule[*step]{
		Key:   ActionRound,
		Label: "Next round",
		Help:  "Starts the next round, rolling initiative as the game asks.",
		Args:  args,
		Run:   (*step).nextRound,
	}
}

var turnActions = rule.Rules[*step]{
	{
		Key:   ActionNext,
		Label: "Next turn",
		Help:  "Ends this turn, and passes it on. After the last, it starts a round.",
		Run:   (*step).nextTurn,
	},
	{
		Key:   ActionAct,
		Label: "Act",
		Help:  "Performs a sheet's action, with any further arguments, for members or for party, foes or all.",
		Args:  []sheets.Spec{whoArg.Spec, actionArg.Spec, onArg.Spec, hiddenArg.Spec, applyArg.Spec},
		Run:   (*step).actAsTyped,
	},
	{
		Key:   ActionApply,
		Label: "Apply damage",
		Help:  "Applies hits that are waiting: one, a comma list, or all of them.",
		Args:  []sheets.Spec{blowArg.Spec},
		Run:   (*step).applyBlows,
	},
	{
		Key:   ActionDismiss,
		Label: "Dismiss damage",
		Help:  "Drops hits that are waiting: one, a comma list, or all of them.",
		Args:  []sheets.Spec{blowArg.Spec},
		Run:   (*step).dismissBlows,
	},
	{
		Key:   ActionInitiative,
		Label: "Set initiative",
		Help:  "Takes a player's own roll, as its total. Before a fight, it stands for the first round.",
		Args:  []sheets.Spec{whoArg.Spec, initiativeArg.Spec},
		Run:   (*step).typeInitiative,
	},
	{
		Key:   ActionReorder,
		Label: "Move",
		Help:  "Moves a member in the order. One who was passed over, and is moved below whoever is acting, gets that turn back.",
		Args:  []sheets.Spec{whoArg.Spec, positionArg.Spec},
		Run:   (*step).reorder,
	},
}

func dealAction(deal sheets.Option) rule.Rule[*step] {
	return rule.Rule[*step]{
		Key:   deal.Key,
		Label: deal.Label,
		Help:  deal.Detail,
		Args:  []sheets.Spec{whoArg.Spec, otherArg.Spec, hiddenArg.Spec},
		Run:   func(t *step, p *sheets.Play) error { return t.dealAsTyped(deal.Key, p) },
	}
}

var tableActions = rule.Rules[*step]{
	{
		Key:   ActionNote,
		Label: "Note",
		Help:  "Writes in the log.",
		Args:  []sheets.Spec{noteArg.Spec},
		Run:   (*step).writeNote,
	},
	{
		Key:   ActionWait,
		Label: "Wait",
		Help:  "Passes minutes for everyone.",
		Args:  []sheets.Spec{minutesArg.Spec},
		Run:   (*step).wait,
	},
	{
		Key:   ActionNewDay,
		Label: "New day",
		Help:  "Ends the day, and passes 1,440 minutes for everyone.",
		Run:   (*step).newDay,
	},
	{
		Key:   ActionEndFight,
		Label: "End the fight",
		Help:  "Clears the order, and whatever carries over from round to round.",
		Run:   (*step).endFight,
	},
}

func (b *rulebook) declareActions(roundArgs []sheets.Spec, saves []sheets.BlastSave, deals []sheets.Option, journeys rule.Rules[*step]) {
	b.actions = slices.Concat(
		rosterActions,
		rule.Rules[*step]{roundAction(roundArgs)},
		turnActions,
		rule.Rules[*step]{autoAction},
		goingBackActions,
		rule.Rules[*step]{blastAction(saves), amendAction},
		cueActions,
		encounterActions(roundArgs),
		secretActions,
		handoutActions,
	)
	b.forwarding = []string{ActionAdd, ActionAct, ActionBlast, ActionTakeCue, ActionRest}
	for _, deal := range deals {
		b.actions = append(b.actions, dealAction(deal))
		b.forwarding = append(b.forwarding, deal.Key)
	}
	b.actions = slices.Concat(b.actions, tableActions, aftermathActions, rule.Rules[*step]{restAction, newNightAction}, journeys)
	b.listed = b.actions.Actions(nil)
	for i := range b.listed {
		b.listed[i].Run = func(*sheets.Play) error { return errors.New("a session is played together with its library") }
	}
}

func (t *step) writeNote(p *sheets.Play) error {
	t.record(noted{text: noteArg.Of(p)})
	t.remember("", "Note: "+noteArg.Of(p))
	return nil
}
