package session

import (
	"fmt"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
)

// An Event is one step at the table: what happened, and all that it changed.
type Event struct {
	sheets.Outcome
	// Changes starts with the session's own document.
	Changes []Change
	// Hidden is set for what the GM keeps from the players, and Note for a note.
	Hidden, Note bool
	// Public is what the players may see of its rolls, if anything.
	Public *Notice
}

// A Change is one document before and after an Event. With no Before, it is new to the library.
type Change struct {
	Before, After *sheets.Document
	// Outcome is the sheet's own part in the event, if it had one.
	Outcome *sheets.Outcome
}

// A Notice is a roll as the players see it, with no foe's numbers in it.
type Notice struct {
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
}

// A story gathers what a step has to tell, a line for each thing that happens.
type story struct {
	lines, news  []string
	public       []string
	own          map[*Member]*sheets.Outcome
	hidden, note bool
}

func (s *story) say(format string, args ...any) {
	s.routine(format, args...)
	s.news = append(s.news, s.lines[len(s.lines)-1])
}

// routine says what the title says too.
func (s *story) routine(format string, args ...any) {
	s.lines = append(s.lines, sheets.Capitalize(fmt.Sprintf(format, args...)))
}

// tell adds a member's outcome to the story.
func (s *story) tell(m, target *Member, outcome sheets.Outcome) {
	line := outcome.Text
	if !strings.Contains(line, m.Name()) {
		line = m.Name() + ": " + line
	}
	s.lines, s.news = append(s.lines, line), append(s.news, line)
	if len(outcome.Dice) > 0 {
		s.public = append(s.public, publicLine(m, target, outcome, line))
	}
	for _, party := range []*Member{m, target} {
		if own := s.own[party]; own != nil {
			own.Text, own.Dice = own.Text+" "+outcome.Text, slices.Concat(own.Dice, outcome.Dice)
		} else if party != nil {
			s.own[party] = new(outcome)
		}
	}
}

func (s *story) tellNews(m *Member, outcome sheets.Outcome) {
	if outcome.Text = outcome.News; outcome.Text != "" {
		s.tell(m, nil, outcome)
	}
}

// publicLine gives the working only where no foe's numbers can be in it. A
// title says what came of a roll, and never what it was against.
func publicLine(m, target *Member, outcome sheets.Outcome, line string) string {
	switch {
	case m.Side() == sheets.Foes && outcome.Result.Get("total").Kind.IsNumber() && target == nil:
		return "" // a bare total is no more than the foe's bonus
	case m.Side() == sheets.Foes:
		return m.Name() + ": " + sheets.FullStop(outcome.Title)
	case target != nil && target.Side() == sheets.Foes:
		return fmt.Sprintf("%s rolls %s.", m.Name(), dice.FormatFaces(outcome.Dice))
	}
	return line
}

func (t *table) event(outcome sheets.Outcome) (Event, error) {
	outcome.Text, outcome.News = strings.Join(t.lines, "\n"), strings.Join(t.news, "\n")
	event := Event{Outcome: outcome, Hidden: t.hidden, Note: t.note}
	if public := slices.DeleteFunc(t.public, func(line string) bool { return line == "" }); len(public) > 0 && !t.hidden {
		event.Public = &Notice{outcome.Title, strings.Join(public, "\n")}
	}
	var err error
	event.Changes, err = t.changes()
	return event, err
}
