package session

import (
	"slices"
	"strings"

	"muster/sheets"
)

// An Event is one step at the table, in words: what happened, and all that it changed.
type Event struct {
	sheets.Outcome
	// Changes starts with the session's own document.
	Changes []Change
	// Hidden is set for what the GM keeps from the players, and Note for a note.
	Hidden, Note bool
	// Tallied is set if the session's Tally is this step's outcome.
	Tallied bool
	// Public is what the players may see of its rolls, if anything.
	Public *Notice
	// Harms are the damage and healing that it did. TakesBack is the id of an earlier one that it reverses.
	Harms     []Harm
	TakesBack string
	// MovesTo names the member who takes that one instead, if anyone does.
	MovesTo string
	// Summary has a line for each target, if there were several.
	Summary []SummaryLine
}

// HideRolls keeps from the players whatever was rolled in a step that was not played as hidden, such as a new round.
func (e *Event) HideRolls() {
	e.Hidden = e.Hidden || len(e.Dice) > 0
	e.Public = nil
}

// Event puts the step into words.
func (p Played) Event() Event {
	t := p.step
	var told story
	for _, e := range t.events {
		e.tell(&told)
	}
	title := t.wordTitle()
	worded := Event{
		Outcome: sheets.Outcome{
			Title:  title,
			Text:   strings.Join(told.lines, "\n"),
			News:   strings.Join(told.news, "\n"),
			Tone:   t.tone,
			Dice:   p.Dice,
			Result: p.Result,
		},
		Changes: p.listChanges(p.Changes[0].After, told.logs),
		Hidden:  t.hidden,
		Note:    told.isNote,
		Tallied: t.tallied,
	}
	if !t.hidden {
		worded.Public = noticeOf(t.publicTitle(title), told.rolls)
	}
	if t.request.Dice != nil { // an edit has none, and harms nobody
		worded.Harms, worded.Summary = t.harms(), t.summary()
	}
	if t.takenBack != nil {
		worded.TakesBack, worded.MovesTo = t.takenBack.ID, t.takenBack.MovedTo
	}
	return worded
}

func (t *step) wordTitle() string {
	if t.title == nil {
		return t.label
	}
	return t.title.String()
}

func inWords(played Played, err error) (Event, error) {
	if err != nil {
		return Event{}, err
	}
	return played.Event(), nil
}

// A story is a step's events in the GM's words, a line for each.
type story struct {
	lines []string
	news  []string // the lines, but for those that the title says too
	// logs has each member's own part, for the log of a sheet in the library.
	logs   map[*Member]*sheets.Outcome
	rolls  []roll
	isNote bool
}

func (s *story) addRoutine(line string) { s.lines = append(s.lines, line) }

func (s *story) addNews(line string) {
	s.lines = append(s.lines, line)
	s.news = append(s.news, line)
}

// addToLog starts a member's own part with an account, or adds the account's text and dice to it.
func (s *story) addToLog(m *Member, account sheets.Account, text string) {
	if m.foe != nil {
		return // it has no log of its own
	}
	if own := s.logs[m]; own != nil {
		own.Text += " " + text
		own.Dice = slices.Concat(own.Dice, account.Dice)
		return
	}
	if s.logs == nil {
		s.logs = map[*Member]*sheets.Outcome{}
	}
	own := account.Outcome()
	own.Text = text
	s.logs[m] = &own
}

// A deedTitle is that of a step in which one member acts: "Al on Bo: Knife: miss".
type deedTitle struct{ *acted }

func (d deedTitle) String() string {
	who, title := d.actor.Name(), d.account.Title()
	if len(d.allies) > 0 {
		who += " and " + sheets.Count(len(d.allies), "other")
	}
	startsTitle := func(m *Member) bool { return strings.HasPrefix(title, m.Name()) }
	switch {
	case len(d.targets) == 0:
		return who + ": " + title
	case startsTitle(d.actor) || slices.ContainsFunc(d.targets, startsTitle):
		return title
	}
	return who + " on " + targetList(d.targets).String() + ": " + title
}

// A targetList names a few targets, and counts any more.
type targetList []*Member

func (l targetList) String() string {
	const mostNamed = 3
	if len(l) > mostNamed {
		return sheets.Count(len(l), "target")
	}
	return commaList(names(l)).String()
}

// A groupTitle is that of a step in which several were to act: "Check: Agility, for 3 members".
type groupTitle struct {
	done []*acted
	call sheets.Call
}

func (g groupTitle) String() string {
	first := g.done[0]
	action, _ := first.actor.Sheet.FacingAll(sheetsOf(first.targets)).Action(g.call.Action) // it has just been performed
	who := first.actor.Name()
	if len(g.done) > 1 {
		who = sheets.Count(len(g.done), "member")
	}
	return action.Label + action.Chosen(g.call.Args) + ", for " + who
}

// A commaList is joined when it is worded.
type commaList []string

func (l commaList) String() string { return strings.Join(l, ", ") }
