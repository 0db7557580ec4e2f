package session

import (
	"errors"
	"strconv"

	"muster/sheets"
)

// Round is the number of the round, or 0 outside a fight.
func (s *Session) Round() int { return s.round }

// Acting is whose turn it is, or nil.
func (s *Session) Acting() *Member { return s.acting }

// HasTurn reports whether it is a member's turn, or that of its side.
func (s *Session) HasTurn(m *Member) bool {
	return m == s.acting || s.acting != nil && s.book.turnOrder.sharesTurn(s.acting, m)
}

// TurnName is who has the turn: a member, or a side. It is "" for nobody.
func (s *Session) TurnName() string {
	if s.acting == nil {
		return ""
	}
	return s.book.turnOrder.turnName(s.acting)
}

// Stage says where the fight stands: "Round 2, declaring". It is "" outside one.
func (s *Session) Stage() string {
	if s.round == 0 {
		return ""
	}
	return sheets.Listed("Round "+strconv.Itoa(s.round), phaseWords[s.phase])
}

// An Intent is an action that a member has declared, and has yet to perform.
type Intent struct {
	Label string // without the target: "Axe"
	Call  sheets.Call
	// Target is nil for an action that has none.
	Target *Member
}

// Intent returns what a member has declared, unless its target has left.
func (s *Session) Intent(m *Member) (intent Intent, declared bool) {
	if !m.hasSheet() {
		return Intent{}, false
	}
	own, declared := m.Sheet.Intent()
	if !declared {
		return Intent{}, false
	}
	target := s.withSheet(own.TargetID)
	if target == nil && own.TargetID != "" {
		return Intent{}, false
	}
	return Intent{Label: own.Label, Call: own.Call, Target: target}, true
}

func (t *step) nextRound(p *sheets.Play) error {
	if situationArg.IsDeclared(p) && situationArg.IsGiven(p) {
		t.situation = situationArg.Of(p)
	}
	if len(t.members) == 0 {
		return errors.New("there is nobody in the session to fight: add someone first")
	}
	if err := t.cutRoundShort(); err != nil {
		return err
	}
	t.announceTurn()
	return nil
}

func (t *step) nextTurn(p *sheets.Play) error {
	if t.round == 0 {
		return t.nextRound(p)
	}
	if err := t.endCurrentTurn(); err != nil {
		return err
	}
	t.announceTurn()
	return nil
}

// announceTurn says whose turn it now is, and who was skipped on the way.
func (t *step) announceTurn() {
	passed := turnPassed{to: t.TurnName(), declaring: t.Declaring()}
	if t.round > t.before.round {
		passed.newRound = t.round
	}
	t.noteLapses()
	t.retireTally()
	t.title = passed
	t.record(passed)
	var passedOver []string
	for _, e := range t.events {
		if skip, isSkip := e.(skipped); isSkip {
			passedOver = append(passedOver, skip.member.Name())
		}
	}
	t.result = sheets.Result{
		{Key: "round", Value: sheets.WholeValue(t.round)},
		{Key: "turn", Value: sheets.TextValue(passed.to)},
		{Key: "skipped", Value: wordsValue(passedOver)},
	}
}
