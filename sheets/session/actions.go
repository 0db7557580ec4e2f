package session

import (
	"maps"
	"slices"

	"muster/sheets"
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
)

var (
	whoArg    = sheets.Text("who", "Who").Needed()
	hiddenArg = sheets.Flag("hidden", "Hidden from the players").Or("false")
	blowArg   = sheets.Text("hit", "Which hit")
)

// handingOn are the actions whose other arguments are for a sheet.
var handingOn = []string{ActionAct, ActionAdd, "swap", "barter"}

// actions lists them for a game, or for any if it is nil.
func (t *table) actions(game *sheets.Game) []sheets.Action {
	var situation []sheets.Spec
	if game == nil {
		situation = append(situation, sheets.Text(KeySituation, "Situation"))
	} else if len(game.Fight.Situations) > 0 {
		situation = append(situation, situationSpec(game))
	}
	between := []sheets.Spec{whoArg, sheets.Text("other", "With").Needed(), hiddenArg}
	return []sheets.Action{
		{
			Key: ActionAdd, Label: "Add", Run: t.add,
			Help: "Adds a member. Foes are numbered copies: of a file, at random, or from the game's few numbers, given as further arguments.",
			Args: []sheets.Spec{
				sheets.Text("file", "Sheet"), sideSpec, sheets.Whole("count", "How many").AtLeast(1).AtMost(mostAtOnce).Or("1"),
				sheets.Text("name", "Called"), sheets.Flag("random", "At random").Or("false"),
			},
		},
		{Key: ActionRemove, Label: "Remove", Help: "Takes members out of the session. The party's sheets stay in the library.", Args: []sheets.Spec{whoArg}, Run: t.remove},
		{Key: ActionRound, Label: "Next round", Help: "Starts the next round, rolling initiative as the game asks.", Args: situation, Run: t.nextRound},
		{Key: ActionNext, Label: "Next turn", Help: "Ends this turn, and passes it on. After the last, it starts a round.", Run: t.next},
		{
			Key: ActionAct, Label: "Act", Run: t.act,
			Help: "Performs a sheet's action, with any further arguments, for members or for party, foes or all.",
			Args: []sheets.Spec{
				whoArg, sheets.Text("action", "Action").Needed(), sheets.Text("on", "Target"), hiddenArg,
				sheets.Flag("apply", "Apply the damage at once").Or("true"),
			},
		},
		{Key: ActionApply, Label: "Apply damage", Help: "Applies a hit that is waiting, or all of them.", Args: []sheets.Spec{blowArg}, Run: t.applyBlows},
		{Key: ActionDismiss, Label: "Dismiss damage", Help: "Drops a hit that is waiting, or all of them.", Args: []sheets.Spec{blowArg}, Run: t.dismissBlows},
		{
			Key: ActionInitiative, Label: "Set initiative", Help: "Takes a player's own roll, as its total. Before a fight, it stands for the first round.",
			Args: []sheets.Spec{whoArg, sheets.Whole("value", "Initiative").Needed()}, Run: t.typeInitiative,
		},
		{
			Key: ActionReorder, Label: "Move", Help: "Moves a member in the order. Nobody gains or loses a turn by it.",
			Args: []sheets.Spec{whoArg, sheets.Whole("position", "Position").AtLeast(1).Needed()}, Run: t.reorder,
		},
		{Key: "swap", Label: "Swap", Help: "Swaps rations, in a game that has them. It also takes ration, other_ration and item.", Args: between, Run: t.deal},
		{Key: "barter", Label: "Barter", Help: "Two members barter, in a game that has it.", Args: between, Run: t.deal},
		{Key: ActionNote, Label: "Note", Help: "Writes in the log.", Args: []sheets.Spec{sheets.LongText("text", "Note").Needed()}, Run: t.writeNote},
		{Key: ActionWait, Label: "Wait", Help: "Passes minutes for everyone.", Args: []sheets.Spec{sheets.Whole("minutes", "Minutes").AtLeast(0).Needed()}, Run: t.wait},
		{Key: ActionNewDay, Label: "New day", Help: "Ends the day, and passes 1,440 minutes for everyone.", Run: t.newDay},
		{Key: ActionEndFight, Label: "End the fight", Help: "Clears the order, and whatever carries over from round to round.", Run: t.endFight},
	}
}

// Do performs one of the session's actions.
func (s *Session) Do(request sheets.Request) (Event, error) {
	t := s.sitDown(request)
	action, err := sheets.FindAction(t.actions(s.rules), request.Action, "a session")
	if err != nil {
		return Event{}, err
	}
	t.request.Call = sheets.Call{Action: action.Key, Args: sheets.Given{}}
	if slices.Contains(handingOn, action.Key) {
		request.Args = maps.Clone(request.Args)
		for key, text := range request.Args {
			if !slices.ContainsFunc(action.Args, func(arg sheets.Spec) bool { return sheets.SameName(arg.Key, key) }) {
				t.request.Args[key] = text
				delete(request.Args, key)
			}
		}
	}
	outcome, err := action.Perform(request)
	if err != nil {
		return Event{}, err
	}
	return t.event(outcome)
}

func (t *table) writeNote(p *sheets.Play) error {
	t.note, t.lines, t.news = true, []string{p.Text("text")}, []string{p.Text("text")}
	return nil
}
