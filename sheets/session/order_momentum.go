package session

import "slices"

// momentum goes round the order again within a round, for as long as anyone goes on acting.
type momentum struct {
	turnOrder
	yield string // the action that ends each of a member's turns but the first
}

func (o *momentum) afterAction(s *Session, action string) {
	s.actedThisPass = true
	o.turnOrder.afterAction(s, action)
}

func (o *momentum) startNextPass(t *step) bool {
	started := o.turnOrder.startNextPass(t)
	if started || !t.actedThisPass || !slices.ContainsFunc(t.members, (*Member).isAble) {
		return started
	}
	t.startPass("")
	t.actedThisPass, t.isRepeatPass = false, true
	t.say("Play passes again to those who have actions left.")
	return true
}

func (o *momentum) reopenPass(t *step) error {
	switch {
	case t.isRepeatPass:
		t.rewindPass("")
		t.actedThisPass = true // or the order would not have gone round again
		return nil
	case t.round > 1:
		return errRoundBegun(t.round, "everyone has new actions")
	}
	return o.turnOrder.reopenPass(t)
}

// turnAction runs effects down only once a round.
func (o *momentum) turnAction(s *Session) string {
	if s.isRepeatPass {
		return o.yield
	}
	return o.turnOrder.turnAction(s)
}
