package session

import (
	"slices"
	"strings"

	"muster/sheets"
)

// What the GM does by hand answers the oldest cue that calls for it, so that it is not done twice.

// crossOff takes a member who has made a call off its cue.
func (t *step) crossOff(m *Member, call sheets.Call, result sheets.Result) {
	i := t.findDueCue(func(c cue) bool { return slices.Contains(c.who, m.ID) && c.isAnsweredBy(call, m.Sheet.Action) })
	if i < 0 {
		return
	}
	t.defend(t.cues[i], result)
	c := t.cues[i]
	c.who = slices.DeleteFunc(slices.Clone(c.who), func(id string) bool { return id == m.ID })
	c.partlyDone = true
	t.cues = slices.Clone(t.cues)
	t.cues[i] = c
	if len(c.who) == 0 {
		t.cues = slices.Delete(t.cues, i, i+1)
	}
}

// crossOffBlast drops the cue for the blast that this step is.
func (t *step) crossOffBlast() {
	i := t.findDueCue(func(c cue) bool { return len(c.who) == 0 && c.isAnsweredBy(t.request.Call, t.Action) })
	if i >= 0 {
		t.cues = slices.Delete(slices.Clone(t.cues), i, i+1)
	}
}

// findDueCue returns an index, or -1. A step that takes one cue answers no other.
func (t *step) findDueCue(wanted func(cue) bool) int {
	if len(t.cues) == 0 || sheets.SameName(t.request.Action, ActionTakeCue) {
		return -1
	}
	return slices.IndexFunc(t.cues, func(c cue) bool { return c.dueIn == 0 && wanted(c) })
}

// isAnsweredBy reports whether a call is the cue's own, however it is spelt and whatever it adds, such as a modifier.
// A defense is answered by its action alone, since the GM may judge the roll.
func (c cue) isAnsweredBy(call sheets.Call, findAction func(key string) (sheets.Action, error)) bool {
	wanted := readCall(c.call)
	action, err := findAction(call.Action)
	if err != nil || action.Key != wanted.Action {
		return false
	}
	if c.blow != "" {
		return true
	}
	given := readArgs(action, call.Args)
	for key, value := range readArgs(action, wanted.Args) {
		if !strings.EqualFold(given[key], value) {
			return false
		}
	}
	return true
}

// readArgs gives the action's own arguments one spelling, and leaves out any others.
func readArgs(action sheets.Action, typed sheets.Given) sheets.Given {
	read := sheets.Given{}
	for key, text := range typed {
		arg, err := action.Arg(key)
		if err != nil {
			continue
		}
		if value, err := arg.Parse(text); err == nil {
			text = value.String()
		}
		read[arg.Key] = strings.ReplaceAll(text, " ", "")
	}
	return read
}
