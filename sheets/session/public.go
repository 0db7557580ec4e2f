package session

import (
	"cmp"
	"fmt"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
)

// A Notice is a roll as the players see it, with no foe's numbers in it.
type Notice struct {
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
}

// publicity gathers what the players may see of a step's rolls.
type publicity struct {
	publicTitle    string // if not the step's own
	working, brief []string
}

// publish gives the working only where no foe's numbers can be in it. A title
// says what came of a roll, and never what it was against.
func (p *publicity) publish(m, target *Member, outcome sheets.Outcome, line string) {
	brief := m.Name() + ": " + sheets.FullStop(outcome.Title)
	switch {
	case m.Side() == sheets.Foes && outcome.Tone == sheets.Neutral && target == nil:
		return // no verdict, so the title is a number of the foe's, such as its initiative
	case m.Side() == sheets.Foes:
		line = brief
	case target != nil && target.Side() == sheets.Foes:
		line = fmt.Sprintf("%s rolls %s", m.Name(), dice.FormatFaces(outcome.Dice))
		if total := outcome.Result.Get("total"); total.Kind.IsNumber() {
			line += fmt.Sprintf(": %d to hit", total.Int())
		}
		line += "."
	}
	p.working, p.brief = append(p.working, line), append(p.brief, brief)
}

// notice leaves out the working if many have rolled. It is nil if nobody has.
func (p *publicity) notice(title string) *Notice {
	const mostWorked = 2
	lines := p.working
	switch {
	case len(lines) == 0:
		return nil
	case len(lines) > mostWorked:
		lines = p.brief
	}
	notice := &Notice{cmp.Or(p.publicTitle, title), strings.Join(lines, "\n")}
	if _, said, _ := strings.Cut(notice.Text, ": "); strings.HasSuffix(sheets.FullStop(notice.Title), ": "+said) {
		notice.Text = "" // it would only repeat the title
	}
	return notice
}
