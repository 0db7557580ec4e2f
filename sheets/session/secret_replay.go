package session

import (
	"slices"

	"muster/rules/dice"
	"muster/sheets"
)

// A game words an action with the names on the sheets. So the players' account of one that concerns a foe
// with another name, or none, comes of playing it again under the names that they know, with the same dice.

// A performance is a sheet's action with all that is needed to play it again.
type performance struct {
	event int // the place among the step's events of the one that tells of it
	// cast are the actor, any allies, and then the targets. before has their sheets as they were.
	cast    []*Member
	allies  int
	before  []*sheets.Document
	request sheets.Request
	dice    replayedDice
}

// keepPerformance is called when an action has been played, while the members still have their sheets from before it.
func (t *step) keepPerformance(source *memberDice, allies, targets []*Member, request sheets.Request) {
	if !t.hasSecrets() {
		return
	}
	cast := slices.Concat([]*Member{source.actor}, allies, targets)
	source.actor.performances = append(source.actor.performances, performance{
		event:   len(t.events),
		cast:    cast,
		allies:  len(allies),
		before:  sheetsOf(cast),
		request: request,
		dice:    replayedDice{Typed: dice.Typed{Left: request.Dice.Rolled()}, totalsAt: source.totalsAt},
	})
}

// performanceAt returns the member's performance of which an event tells, or nil.
func (m *Member) performanceAt(event int) *performance {
	for i, performed := range slices.Backward(m.performances) {
		if performed.event == event {
			return &m.performances[i]
		}
	}
	return nil
}

// underPublicNames is the account that the action has as the players know the cast.
func (p *performance) underPublicNames(s *Session) (sheets.Account, error) {
	renamed := make([]*sheets.Document, len(p.cast))
	for i, m := range p.cast {
		sheet, err := p.before[i].Set(sheets.Edit{Key: sheets.KeyName, Text: s.PublicName(m)})
		if err != nil {
			return sheets.Account{}, err
		}
		renamed[i] = sheet
	}
	request, source := p.request, p.dice
	source.all = len(source.Left)
	request.Dice = dice.NewRoller(&source)
	played, err := play(renamed[0], request, renamed[1:1+p.allies], renamed[1+p.allies:])
	return played.Account, err
}

// replayedDice show what dice showed before. Where a player gave only a total, so do they.
type replayedDice struct {
	dice.Typed
	all      int
	totalsAt []int // the places of those totals among all the faces
}

func (d *replayedDice) Total() (total int, known bool) {
	if !slices.Contains(d.totalsAt, d.all-len(d.Left)) {
		return 0, false
	}
	total, d.Left = d.Left[0], d.Left[1:]
	return total, true
}
