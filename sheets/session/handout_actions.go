package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The actions on handouts.
const (
	ActionHandout       = "handout"
	ActionEditHandout   = "edit_handout"
	ActionRemoveHandout = "remove_handout"
	ActionShowHandout   = "show_handout"
	ActionTakeDown      = "take_down"
)

// These are in characters. The longest text still fits on the players' screen.
const (
	longestHandoutName = 100
	longestHandoutText = 5000
)

var (
	handoutArg     = rule.Text(sheets.Text("handout", "Handout").Needed())
	handoutNameArg = rule.Text(handoutNameSpec)
	handoutTextArg = rule.Text(handoutTextSpec)
	handoutFileArg = rule.Text(sheets.Text("file", "Picture or text file"))
)

var handoutActions = rule.Rules[*step]{
	{
		Key:   ActionHandout,
		Label: "Add a handout",
		Help:  "Keeps a text, or a file that is a picture or a text, for showing to the players.",
		Args:  []sheets.Spec{handoutNameArg.Spec, handoutTextArg.Spec, handoutFileArg.Spec},
		Run:   (*step).addHandoutAsTyped,
	},
	{
		Key:   ActionEditHandout,
		Label: "Edit a handout",
		Help:  "Gives a handout another name, or another text.",
		Args:  []sheets.Spec{handoutArg.Spec, handoutNameArg.Spec, handoutTextArg.Spec},
		Run:   (*step).editHandout,
	},
	{
		Key:   ActionRemoveHandout,
		Label: "Remove a handout",
		Help:  "Takes a handout out of the session.",
		Args:  []sheets.Spec{handoutArg.Spec},
		Run:   (*step).removeHandout,
	},
	{
		Key:   ActionShowHandout,
		Label: "Show a handout",
		Help:  "Fills the players' view with a handout, until it is taken down.",
		Args:  []sheets.Spec{handoutArg.Spec},
		Run:   (*step).showHandout,
	},
	{
		Key:   ActionTakeDown,
		Label: "Take down the handout",
		Help:  "Gives the players their usual view again.",
		Run:   (*step).takeDown,
	},
}

// AddHandout is the action "handout", for one whose file has been read already. A name that is taken gets a number.
func (s *Session) AddHandout(handout Handout) (Event, error) {
	t := s.beginStep(sheets.Request{})
	stem := handout.name
	for number := 2; s.handoutCalled(handout.name) >= 0; number++ {
		handout.name = stem + " " + strconv.Itoa(number)
	}
	if err := t.addHandout(handout); err != nil {
		return Event{}, err
	}
	return inWords(t.finish())
}

func (t *step) addHandoutAsTyped(p *sheets.Play) (err error) {
	var handout Handout
	switch {
	case !handoutFileArg.IsGiven(p):
	case t.shelf.ReadHandout == nil:
		return errors.New("a file cannot be read from here")
	default:
		handout, err = t.shelf.ReadHandout(handoutFileArg.Of(p))
	}
	if err != nil {
		return err
	}
	return t.addHandout(handout.asGiven(p))
}

// asGiven returns the handout with any name or text that the arguments have.
func (h *Handout) asGiven(p *sheets.Play) Handout {
	given := *h
	given.name = cmp.Or(strings.TrimSpace(handoutNameArg.Of(p)), h.name)
	given.text = cmp.Or(handoutTextArg.Of(p), h.text)
	return given
}

func (t *step) addHandout(handout Handout) error {
	handout.Record = sheets.NewRecord()
	if err := t.checkHandout(handout); err != nil {
		return err
	}
	t.setTitle("Add the handout %s", handout.name)
	t.say("The handout %s is ready to show.", handout.name)
	return t.changeHandouts(func(handouts []Handout) []Handout { return append(handouts, handout) })
}

func (t *step) checkHandout(handout Handout) error {
	namesake := t.handoutCalled(handout.name)
	switch {
	case strings.TrimSpace(handout.text) == "" && !handout.HasPicture():
		return errors.New("a handout needs a text or a picture")
	case handout.name == "":
		return errors.New("a handout needs a name")
	case utf8.RuneCountInString(handout.name) > longestHandoutName:
		return fmt.Errorf("a handout's name can have at most %d characters", longestHandoutName)
	case utf8.RuneCountInString(handout.text) > longestHandoutText:
		return fmt.Errorf("a handout's text can have at most %d characters, so that it fits on the screen", longestHandoutText)
	case namesake >= 0 && t.Handouts()[namesake].ID != handout.ID:
		return fmt.Errorf("there is a handout called %s already", handout.name)
	}
	return nil
}

// changeHandouts gives change a list that is its own.
func (t *step) changeHandouts(change func([]Handout) []Handout) (err error) {
	t.doc, err = sheets.Change(t.doc, func(draft *state) { draft.handouts = change(slices.Clone(draft.handouts)) })
	return err
}

func (t *step) editHandout(p *sheets.Play) error {
	i, err := t.findHandout(handoutArg.Of(p))
	if err != nil {
		return err
	}
	edited := t.Handouts()[i].asGiven(p)
	if err := t.checkHandout(edited); err != nil {
		return err
	}
	t.setTitle("Edit the handout %s", edited.name)
	t.say("The handout %s is changed.", edited.name)
	return t.changeHandouts(func(handouts []Handout) []Handout { return slices.Replace(handouts, i, i+1, edited) })
}

func (t *step) removeHandout(p *sheets.Play) error {
	i, err := t.findHandout(handoutArg.Of(p))
	if err != nil {
		return err
	}
	name := t.Handouts()[i].name
	t.setTitle("Remove the handout %s", name)
	t.say("The handout %s is removed.", name)
	return t.changeHandouts(func(handouts []Handout) []Handout { return slices.Delete(handouts, i, i+1) })
}

func (t *step) showHandout(p *sheets.Play) error {
	i, err := t.findHandout(handoutArg.Of(p))
	if err != nil {
		return err
	}
	handout := t.Handouts()[i]
	t.setTitle("Show %s", handout.name)
	t.say("The players see the handout %s.", handout.name)
	t.announce("%s", strings.TrimSpace("Handout: "+handout.name+"\n"+handout.text))
	return t.putOnShow(handout.ID)
}

func (t *step) takeDown(*sheets.Play) error {
	shown := t.OnShow()
	if shown == nil {
		return errors.New("no handout is on show")
	}
	t.setTitle("Take down %s", shown.name)
	t.say("The players have their usual view again.")
	return t.putOnShow("")
}

// putOnShow takes down every handout but the one with an id.
func (t *step) putOnShow(id string) error {
	return t.changeHandouts(func(handouts []Handout) []Handout {
		for i := range handouts {
			handouts[i].shown = handouts[i].ID == id
		}
		return handouts
	})
}
