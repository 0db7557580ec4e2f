package session

import "muster/sheets"

// A turnOrder is a game's way of taking turns. Every one is byInitiative, with
// any of the variations wrapped around it.
type turnOrder interface {
	ranking

	// firstPhase is that of each round, or "" if a round has no phases.
	firstPhase() string
	// startNextPass is called when everyone has had a turn. It reports whether it has started the order again within the round.
	startNextPass(t *step) bool
	// reopenPass goes back from the top of the order to the pass before, in which everyone has had a turn, or says why it cannot.
	reopenPass(t *step) error

	// sharesTurn reports whether it is also m's turn when it is that of acting.
	sharesTurn(acting, m *Member) bool
	turnName(acting *Member) string
	// actionsPerTurn is 0 if the session does not count them.
	actionsPerTurn() int
	// turnAction is the sheets' action that ends a turn.
	turnAction(s *Session) string
	// afterTurn is called for each member whose turn the GM has ended.
	afterTurn(s *Session, m *Member)

	// allow says why a member may not perform an action just now, or returns nil.
	allow(s *Session, m *Member, action string) error
	// suppliedArgs are those that the session knows, and so need not be typed.
	suppliedArgs(s *Session, m *Member, action string) sheets.Given
	// afterAction is called when someone whose turn it is has performed an action.
	afterAction(s *Session, action string)
}

// ranking is the part of a turnOrder that says who comes before whom.
type ranking interface {
	situations() []sheets.Option
	// goesFirst reports whether a member is on a side that acts before any of the other.
	goesFirst(s *Session, m *Member) bool
	rollsEachRound() bool
	rollInitiative(t *step, m *Member) (sheets.Maybe[int], error)
	// initiativeKey is the number on the sheet that the order follows as it changes, or "".
	initiativeKey() string
	tiebreak(m *Member) sheets.Maybe[int]
}

func turnOrderOf(fight sheets.Fight) turnOrder {
	var order turnOrder = &byInitiative{
		roll:        fight.Roll,
		eachRound:   fight.EachRound,
		cell:        fight.Cell,
		tiebreakKey: fight.Tiebreak,
		openings:    fight.Situations,
	}
	if fight.Declares {
		order = &declareAndResolve{turnOrder: order, floorArg: fight.Floor}
	}
	if fight.Repeats {
		order = &momentum{turnOrder: order, yield: fight.Yield}
	}
	if fight.SideActions > 0 {
		order = &bySide{turnOrder: order, actions: fight.SideActions, spending: fight.Spending, nameKey: fight.SideName}
	}
	return order
}
