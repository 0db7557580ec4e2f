package session

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
)

// A Notice is a roll as the players see it, with no foe's numbers in it.
type Notice struct {
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
}

// A roll is an action with dice in it that the GM has been told of.
type roll struct {
	*acted
	text string // its working, which may have a foe's numbers in it
}

func isFoe(m *Member) bool { return m.Side() == sheets.Foes }

// isSecret reports whether it is a foe's roll with no verdict, whose title is one of the foe's numbers, such as its initiative.
func (r roll) isSecret() bool {
	return isFoe(r.actor) && r.account.Tone == sheets.Neutral && len(r.targets) == 0
}

// verdict is the roll's title, which says what came of it and never what it was against.
func (r roll) verdict() line {
	return line{who: r.actor.Name(), said: sheets.FullStop(r.account.Title())}
}

// working is as much of the roll as can have no foe's numbers in it.
func (r roll) working() line {
	switch {
	case isFoe(r.actor):
		return r.verdict()
	case slices.ContainsFunc(r.targets, isFoe):
		said := r.actor.Name() + " rolls " + dice.FormatFaces(r.account.Dice)
		if total := r.account.Result.Get("total"); total.Kind.IsNumber() {
			said += ": " + strconv.Itoa(total.Int()) + " to hit"
		}
		return line{said: said + "."}
	}
	return attribute(r.actor, r.text)
}

// noticeOf gives only the verdicts if many have rolled. It is nil if there is no roll that the players may see.
func noticeOf(title string, rolls []roll) *Notice {
	const mostWorked = 2
	rolls = slices.DeleteFunc(rolls, roll.isSecret)
	if len(rolls) == 0 {
		return nil
	}
	word := roll.working
	if len(rolls) > mostWorked {
		word = roll.verdict
	}
	texts := make([]string, len(rolls))
	for i, r := range rolls {
		shown := word(r)
		if len(rolls) == 1 && shown.repeats(title) {
			return &Notice{Title: title}
		}
		texts[i] = shown.String()
	}
	return &Notice{Title: title, Text: strings.Join(texts, "\n")}
}

func (l line) repeats(title string) bool {
	return strings.HasSuffix(sheets.FullStop(title), ": "+l.said)
}

// publicTitle is the step's own, unless the turn has passed: what was rolled on the way is not the doing of whoever is next.
func (t *step) publicTitle(title string) string {
	passed, hasPassed := t.title.(turnPassed)
	switch {
	case !hasPassed:
		return title
	case passed.newRound > 0:
		return "Round " + strconv.Itoa(passed.newRound) + " begins"
	}
	return "End of a turn"
}
