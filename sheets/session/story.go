package session

import (
	"fmt"
	"slices"
	"strings"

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

// A story gathers what a step has to tell, a line for each thing that happens.
type story struct {
	lines, news []string
	publicity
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
		s.publish(m, target, outcome, line)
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

func (t *table) event(outcome sheets.Outcome) (Event, error) {
	outcome.Text, outcome.News = strings.Join(t.lines, "\n"), strings.Join(t.news, "\n")
	event := Event{Outcome: outcome, Hidden: t.hidden, Note: t.note}
	if !t.hidden {
		event.Public = t.notice(outcome.Title)
	}
	var err error
	event.Changes, err = t.changes()
	return event, err
}
