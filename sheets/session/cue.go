package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// An OfferedCue is something that the rules call for, which waits for the GM to take it or drop it.
type OfferedCue struct {
	ID, Label string
	// NeedsTargets is set if the GM must say whom it is on.
	NeedsTargets bool
	// DueIn is how many more rounds must begin first.
	DueIn int
}

// A cue is an OfferedCue as it is stored.
type cue struct {
	sheets.Record
	label string
	who   []string // seats' ids; with none, the call is of an action of the session's
	call  string   // written as a blow's hits are
	dueIn int
	// partlyDone is set once any of those whom it was for have done it by hand.
	partlyDone bool
	// blow is the id of the one that it is a defense against, if it is one. halves is then as in a sheets.Cue.
	blow, halves string
}

var (
	cueLabelSpec   = sheets.Text("label", "Called for")
	cueWhoSpec     = sheets.Words("who", "Ids of those who do it")
	cueCallSpec    = sheets.Text("call", "Action")
	dueInSpec      = sheets.Whole("due_in", "Due in").In("rounds").AtLeast(0)
	partlyDoneSpec = sheets.Flag("partly_done", "Some have done it")
	cueBlowSpec    = sheets.Text("hit", "Id of the hit that it answers")
	halvesSpec     = sheets.Text("halves", "What it halves")

	cueArg = rule.Text(sheets.Text("cue", "Which cue"))
)

func (c *cue) Title() string { return c.label }

func (c *cue) Fields() []sheets.Field {
	return []sheets.Field{
		cueLabelSpec.At(&c.label),
		cueWhoSpec.At(&c.who),
		cueCallSpec.At(&c.call),
		dueInSpec.At(&c.dueIn),
		partlyDoneSpec.At(&c.partlyDone).Sparse(),
		cueBlowSpec.At(&c.blow).Sparse(),
		halvesSpec.At(&c.halves).Sparse(),
	}
}

var cueActions = rule.Rules[*step]{
	{
		Key:   ActionTakeCue,
		Label: "Take a cue",
		Help:  "Does something that the rules have called for, by its number. A blast needs its targets.",
		Args:  []sheets.Spec{cueArg.Spec, onArg.Spec, hiddenArg.Spec, applyArg.Spec},
		Run:   (*step).takeCue,
	},
	{
		Key:   ActionDropCue,
		Label: "Drop a cue",
		Help:  "Passes over something that the rules have called for.",
		Args:  []sheets.Spec{cueArg.Spec},
		Run:   (*step).dropCue,
	},
}

// Cues lists what the rules have called for, oldest first. It is for the GM alone.
func (s *Session) Cues() []OfferedCue {
	offered := make([]OfferedCue, len(s.cues))
	for i, c := range s.cues {
		offered[i] = OfferedCue{ID: c.ID, Label: c.label, NeedsTargets: s.needsTargets(c), DueIn: c.dueIn}
		if c.partlyDone {
			offered[i].Label += " (" + strconv.Itoa(len(c.who)) + " left)"
		}
	}
	return offered
}

func (s *Session) needsTargets(c cue) bool {
	if len(c.who) > 0 {
		return false
	}
	call := readCall(c.call)
	return call.Args[onArg.Key] == "" && s.doc.Takes(call.Action, onArg.Key)
}

// pickCue removes the cue with the id or number given, or else the only one.
func (t *step) pickCue(p *sheets.Play) (cue, error) {
	which := cueArg.Of(p)
	switch {
	case len(t.cues) == 0:
		return cue{}, errors.New("the rules call for nothing just now")
	case which == "" && len(t.cues) > 1:
		return cue{}, fmt.Errorf("%d cues are waiting, so say which cue", len(t.cues))
	}
	for i, c := range t.cues {
		if which == "" || which == c.ID || which == strconv.Itoa(i+1) {
			t.cues = slices.Concat(t.cues[:i], t.cues[i+1:])
			return c, nil
		}
	}
	return cue{}, fmt.Errorf("there is no cue %q: the last is number %d", which, len(t.cues))
}

// takeCue adds any further arguments to the cue's own, so that its action can ask a question.
func (t *step) takeCue(p *sheets.Play) error {
	c, err := t.pickCue(p)
	if err != nil {
		return err
	}
	if c.dueIn > 0 {
		return fmt.Errorf("%s is not due for %s", c.label, sheets.Count(c.dueIn, "more round"))
	}
	call := readCall(c.call)
	call.Args = call.Args.With(t.forwarded)
	if len(c.who) > 0 {
		call.Args[whoArg.Key], call.Args[actionArg.Key] = strings.Join(c.who, ","), call.Action
		call.Action = ActionAct
	}
	for _, arg := range []sheets.Spec{onArg.Spec, hiddenArg.Spec, applyArg.Spec} {
		if value, given := p.Read(arg.Key); given && t.doc.Takes(call.Action, arg.Key) {
			call.Args[arg.Key] = value.String()
		}
	}
	t.say("%s", sheets.FullStop(c.label))
	if err := t.run(call); err != nil {
		return err
	}
	t.defend(c, t.result)
	return nil
}

func (t *step) dropCue(p *sheets.Play) error {
	c, err := t.pickCue(p)
	if err != nil {
		return err
	}
	t.setTitle("Drop %s", c.label)
	t.say("Not taken: %s", sheets.FullStop(c.label))
	return nil
}

func (t *step) dropAllCues() {
	for _, c := range t.cues {
		t.say("Not taken: %s", sheets.FullStop(c.label))
	}
	t.cues = nil
}

// dropFromCues leaves out those who have gone, and any cue that was for them alone.
func (t *step) dropFromCues(gone map[string]bool) {
	var kept []cue
	for _, c := range t.cues {
		isSessions := len(c.who) == 0
		c.who = slices.DeleteFunc(slices.Clone(c.who), func(id string) bool { return gone[id] })
		if isSessions || len(c.who) > 0 {
			kept = append(kept, c)
		}
	}
	t.cues = kept
}

// bringCuesNearer announces each cue whose round has come.
func (t *step) bringCuesNearer(rounds int) {
	if !slices.ContainsFunc(t.cues, func(c cue) bool { return c.dueIn > 0 }) {
		return
	}
	t.cues = slices.Clone(t.cues)
	for i := range t.cues {
		c := &t.cues[i]
		if c.dueIn > 0 && c.dueIn <= rounds {
			t.say("Now due: %s", sheets.FullStop(c.label))
		}
		c.dueIn = max(0, c.dueIn-rounds)
	}
}
