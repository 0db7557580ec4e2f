package session

import (
	"slices"

	"muster/sheets"
)

// A PlayersView is all that the players may see of a session. It holds no foe's sheet or number,
// and none of the GM's notes, so nothing that is drawn from it can give them away.
type PlayersView struct {
	Rules *sheets.Game
	// Title says whose turn it is or, outside a fight, names the session.
	Title        string
	Stage, Clock string
	Order        []Standing
	// Acting is the index in Order of the one acting, or −1.
	Acting int
	Party  []PartyMember
	// Latest is the last roll that was not hidden.
	Latest Notice
}

// A Standing is what the turn order shows of a member.
type Standing struct {
	Name       string
	Side       sheets.Side
	Initiative sheets.Maybe[int]
	// Status names any conditions, unless it is worse than they are.
	Status  sheets.Option
	HasTurn bool
	// Idle is set for one who has had the turn, or will be skipped.
	Idle bool
}

// A PartyMember is one of the party, as the players see them.
type PartyMember struct {
	Name   string
	Status sheets.Option
	// Sheet has none of the GM's notes. It is nil if it is missing.
	Sheet   *sheets.Document
	HasTurn bool
}

// ForPlayers returns what the players may see. The latest roll is in the log, which a session does not hold.
func (s *Session) ForPlayers(latest Notice) PlayersView {
	view := PlayersView{Rules: s.Rules(), Title: s.TurnTitle(), Stage: s.Stage(), Clock: s.Clock(), Latest: latest}
	if s.round == 0 {
		view.Title = s.doc.Title()
	}
	order := s.Order()
	view.Acting = slices.Index(order, s.acting)
	for _, m := range order {
		view.Order = append(view.Order, s.publicStanding(m))
	}
	for _, m := range s.On(sheets.Party) {
		member := PartyMember{Name: m.Name(), Status: m.Status(), HasTurn: s.HasTurn(m)}
		if m.hasSheet() {
			member.Sheet = m.Sheet.ForPlayer()
		}
		view.Party = append(view.Party, member)
	}
	return view
}

// HideRolls takes the initiatives that were rolled out of the order.
func (v *PlayersView) HideRolls() {
	if v.Rules.Fight.Roll == "" {
		return
	}
	for i := range v.Order {
		v.Order[i].Initiative = sheets.Maybe[int]{}
	}
}

// TurnTitle says whose turn it is: "Al's turn".
func (s *Session) TurnTitle() string {
	switch {
	case s.round == 0:
		return "No fight is under way"
	case s.acting == nil:
		return "Nobody can act"
	case s.Declaring():
		return s.acting.Name() + " declares"
	case s.BySide():
		return s.TurnName() + "'s turn: " + sheets.Count(s.ActionsLeft(), "action") + " left"
	}
	return s.acting.Name() + "'s turn"
}

// Standing is how a member stands, as the GM sees it.
func (s *Session) Standing(m *Member) Standing {
	return s.standing(m, s.Rules().Board.Flags, sheets.ActiveCondition.Brief)
}

// publicStanding leaves out a foe's initiative, any flag of a foe's that is a number, and how long a foe's conditions last.
func (s *Session) publicStanding(m *Member) Standing {
	if !isFoe(m) {
		return s.Standing(m)
	}
	isNumber := func(key string) bool { return m.hasSheet() && m.Sheet.Values().Get(key).Kind.IsNumber() }
	nameAlone := func(condition sheets.ActiveCondition) string { return condition.Name }
	standing := s.standing(m, slices.DeleteFunc(slices.Clone(s.Rules().Board.Flags), isNumber), nameAlone)
	standing.Initiative = sheets.Maybe[int]{}
	return standing
}

// standing is given the keys of the flags that may be named, and the way to word a condition.
func (s *Session) standing(m *Member, flags []string, word func(sheets.ActiveCondition) string) Standing {
	standing := Standing{Name: m.Name(), Side: m.Side(), Initiative: m.initiative, Status: m.Status(), HasTurn: s.HasTurn(m)}
	standing.Idle = !standing.HasTurn && (m.done || !m.isAble())
	if !m.hasSheet() || standing.Status.Tone == sheets.Bad {
		return standing
	}
	conditions := sheets.Board{Flags: flags}.ConditionsOf(m.Sheet.Values())
	for _, condition := range m.Sheet.Conditions() {
		conditions = append(conditions, word(condition))
	}
	if len(conditions) > 0 {
		standing.Status = sheets.Option{Label: sheets.Listed(conditions...), Tone: sheets.Bad}
	}
	return standing
}
