package session

import (
	"strconv"

	"muster/sheets"
)

// The phases of a round, in a game that has them.
const (
	declaring = "declare"
	resolving = "resolve"
)

var phaseWords = map[string]string{declaring: "declaring", resolving: "resolving"}

// Declaring reports whether the round is in its declaring phase.
func (s *Session) Declaring() bool { return s.phase == declaring }

// declareAndResolve has everyone declare, from the lowest initiative up, and then resolve from the highest down.
type declareAndResolve struct {
	turnOrder
	floorArg string // the argument that is given the initiative last declared
}

func (*declareAndResolve) firstPhase() string { return declaring }

func (o *declareAndResolve) startNextPass(t *step) bool {
	if !t.Declaring() {
		return o.turnOrder.startNextPass(t)
	}
	t.startPass(resolving)
	t.say("All have declared. Resolve, from the highest down.")
	return true
}

func (o *declareAndResolve) reopenPass(t *step) error {
	if t.Declaring() {
		if err := o.turnOrder.reopenPass(t); err != nil {
			return err
		}
		t.phase = resolving
		return nil
	}
	t.rewindPass(declaring)
	return nil
}

func (*declareAndResolve) afterTurn(s *Session, m *Member) {
	if s.Declaring() {
		s.lastDeclared = m.initiative
	}
}

func (o *declareAndResolve) suppliedArgs(s *Session, m *Member, action string) sheets.Given {
	floor := s.lastDeclared
	// One who is still declaring is the floor for others, once they have done something.
	if s.Declaring() && s.actedThisTurn && s.acting != nil && s.acting != m {
		floor = s.acting.initiative
	}
	if !floor.Known || !m.hasSheet() || !m.Sheet.Takes(action, o.floorArg) {
		return nil
	}
	return sheets.Given{o.floorArg: strconv.Itoa(floor.N)}
}

// highestDeclared is the initiative of the last in the order who has declared.
func (s *Session) highestDeclared() sheets.Maybe[int] {
	for _, m := range s.order {
		if m.done && m.lastTurn != turnLost {
			return m.initiative
		}
	}
	return sheets.Maybe[int]{}
}
