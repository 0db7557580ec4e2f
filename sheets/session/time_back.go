package session

import (
	"errors"
	"fmt"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// Going back undoes nothing. What has happened at the end of a turn or of a round stands, and
// is counted in endsAhead or roundsAhead, so that it does not happen again when play gets there.
// Only effects and conditions that ran out come back, and they run out again at the same moment.

var goingBackActions = rule.Rules[*step]{
	{
		Key:   ActionTurnTo,
		Label: "Give the turn",
		Help:  "Gives a member the turn. It ends nobody else's, so whoever had it gets it back.",
		Args:  []sheets.Spec{whoArg.Spec},
		Run:   (*step).turnTo,
	},
	{
		Key:   ActionPrevious,
		Label: "Previous turn",
		Help:  "Goes back one turn. Every roll stands, and nobody's turn ends twice. What ran out as this turn began comes back.",
		Run:   (*step).previousTurn,
	},
}

var errNoTurns = errors.New("there are no turns until a round has started")

// errRoundBegun says why there is no going back to the round before, and what the GM can do instead.
func errRoundBegun(round int, why string) error {
	const instead = "Undo until round %d is back, or give the turn to whoever missed theirs"
	return fmt.Errorf("round %d has begun, and %s. "+instead, round, why, round-1)
}

func (t *step) turnTo(p *sheets.Play) error {
	m, err := t.findOne(whoArg.Of(p))
	switch {
	case err != nil:
		return err
	case t.round == 0:
		return errNoTurns
	case t.HasTurn(m):
		return fmt.Errorf("%s already has the turn", m.Name())
	}
	return t.handTurn(m)
}

func (t *step) previousTurn(*sheets.Play) error {
	if t.round == 0 {
		return errNoTurns
	}
	left := t.turnOf(t.acting)
	m := t.lastToAct()
	if m == nil {
		if err := t.book.turnOrder.reopenPass(t); err != nil {
			return err
		}
		m = t.lastToAct()
	}
	if m == nil {
		return errors.New("nobody who had a turn before this one can act")
	}
	if err := t.handTurn(t.leaderOf(m)); err != nil {
		return err
	}
	return t.reviveLapses(left)
}

// leaderOf is the member by whom a turn that m may share with others is known: the first of them who can act.
func (s *Session) leaderOf(m *Member) *Member {
	for _, other := range s.Order() {
		if s.book.turnOrder.sharesTurn(m, other) && other.isAble() {
			return other
		}
	}
	return m
}

// lastToAct is the nearest above the one acting who can act and was not skipped, or else one below who has had a turn.
// It is nil at the start of a pass.
func (s *Session) lastToAct() *Member {
	order := s.Order()
	at := slices.Index(order, s.acting)
	above, below := order[:max(0, at)], order[at+1:]
	below = slices.DeleteFunc(below, func(m *Member) bool { return !m.done })
	for _, m := range slices.Backward(slices.Concat(below, above)) {
		wasSkipped := m.done && m.lastTurn == turnLost
		if !wasSkipped && !s.HasTurn(m) && m.isAble() {
			return m
		}
	}
	return nil
}

// handTurn gives a member the turn out of order.
func (t *step) handTurn(m *Member) error {
	if err := t.reach(t.turnOf(m)); err != nil {
		return err
	}
	if why := m.CanAct(); why != nil {
		return why
	}
	t.reopenTurn(m)
	t.giveTurn(m)
	t.roundBegun, t.actedThisTurn, t.actionsSpent = true, false, 0
	if t.Declaring() {
		t.lastDeclared = t.highestDeclared()
	}
	t.announceTurn()
	return nil
}

// makeUpTurn gives the turn back to one who did nothing in it, and is now below the one acting.
func (t *step) makeUpTurn(m *Member) {
	order := t.Order()
	isBelow := t.acting != nil && slices.Index(order, m) > slices.Index(order, t.acting)
	if m.done && m.lastTurn == turnPassedOver && isBelow {
		t.reopenTurn(m)
		t.say("%s was passed over, and acts there in this round.", m.Name())
	}
}

// reopenTurn lets a member, and any who share their turn, have it again.
func (t *step) reopenTurn(of *Member) {
	for _, m := range t.members {
		if m != of && !t.book.turnOrder.sharesTurn(of, m) {
			continue
		}
		t.countEndAhead(m)
		m.done, m.lastTurn = false, ""
	}
}

// countEndAhead notes that a member's turn has ended, if it has. Declaring takes no time, and so does not count.
func (t *step) countEndAhead(m *Member) {
	if m.done && !t.Declaring() {
		m.endsAhead++
	}
}

// rewindPass goes back to the end of the pass before this one, which was of the given phase.
func (t *step) rewindPass(phase string) {
	for _, m := range t.members {
		t.countEndAhead(m)
		m.done = true
	}
	t.phase = phase
	t.giveTurn(nil)
}

// reopenRound goes back to the end of the round before this one.
func (t *step) reopenRound() {
	t.rewindPass("")
	t.keepOrder()
	t.round--
	t.resumeOrder()
	t.roundsAhead++
	t.say("Back to round %d.", t.round)
}
