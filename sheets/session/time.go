package session

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// This file is the one owner of a session's time. Nothing else gives anyone the turn, ends a turn,
// a round or a fight, or passes time for the sheets. The turn order only says what comes next.

// giveTurn makes it a member's turn, or nobody's.
func (s *Session) giveTurn(m *Member) {
	s.acting, s.actingID = m, ""
	if m != nil {
		s.actingID = m.ID
	}
}

// turnOf is a member's turn in this round and phase. With no member it is the round's end.
func (s *Session) turnOf(m *Member) sheets.Turn {
	switch {
	case s.round == 0:
		return sheets.Turn{}
	case m == nil:
		return sheets.Turn{Round: s.round, Of: sheets.RoundsEnd}
	case s.Declaring():
		return sheets.Turn{Round: s.round, Of: m.ID + " " + declaring}
	}
	return sheets.Turn{Round: s.round, Of: m.ID}
}

// reach counts a round for every effect and condition that began in this turn of an earlier one.
func (t *step) reach(turn sheets.Turn) error {
	for _, m := range t.members {
		if !m.hasSheet() || !m.Sheet.CountsTurn(turn) {
			continue
		}
		played, err := m.Sheet.ReachTurn(turn)
		if err != nil {
			return err
		}
		m.Sheet = played.After
		t.record(&acted{actor: m, account: played.Account, automatic: true})
	}
	return nil
}

// noteAction records that a member has acted, in their turn or out of it.
func (t *step) noteAction(m *Member, action string) {
	if t.HasTurn(m) {
		t.roundBegun, t.actedThisTurn = true, true
		t.book.turnOrder.afterAction(&t.Session, action)
	}
}

// reconsiderTurn gives the turn to whoever now comes first, if nobody has done
// anything this round, or if the one acting has been moved before doing anything.
func (s *Session) reconsiderTurn(moved *Member) {
	if s.roundBegun && (s.actedThisTurn || moved != s.acting) {
		return
	}
	order := s.Order()
	if i := slices.IndexFunc(order, func(m *Member) bool { return !m.done && m.isAble() }); i >= 0 {
		s.giveTurn(order[i])
	}
}

// endCurrentTurn ends the turn of the one acting, or of all their side, and passes it on.
func (t *step) endCurrentTurn() error {
	t.roundBegun = true
	for _, m := range t.members {
		if !t.HasTurn(m) {
			continue
		}
		if err := t.finishTurn(m); err != nil {
			return err
		}
		t.book.turnOrder.afterTurn(&t.Session, m)
	}
	t.actionsSpent = 0
	return t.passTurn()
}

// finishTurn marks a member as done. Declaring takes no time, so it ends nothing else.
func (t *step) finishTurn(m *Member) error {
	m.done = true
	if t.Declaring() {
		return nil
	}
	return t.passTurnTime(m)
}

// passTurnTime applies what the rules do at the end of a member's turn, such as bleeding.
func (t *step) passTurnTime(m *Member) error {
	if m.hasSheet() && m.Sheet.IsIdle() {
		return nil
	}
	return t.applyAutomatic(m, sheets.Call{Action: t.book.turnOrder.turnAction(&t.Session)})
}

// passTurn finds who acts next, in a new round if need be.
func (t *step) passTurn() error {
	if err := t.seekInRound(); err != nil || t.acting != nil {
		return err
	}
	return t.startRound()
}

// seekInRound gives the turn to the next in this round who can act, or else to nobody.
func (t *step) seekInRound() error {
	t.giveTurn(nil)
	t.actedThisTurn = false
	for {
		if err := t.seekInPass(); err != nil || t.acting != nil {
			return err
		}
		startedAnother := t.book.turnOrder.startNextPass(t)
		if !startedAnother {
			return nil
		}
	}
}

// seekInPass goes through the order once. Those who cannot act are skipped, and their turns still end.
func (t *step) seekInPass() error {
	for _, m := range t.Order() {
		if m.done {
			continue
		}
		if err := t.reach(t.turnOf(m)); err != nil {
			return err
		}
		why := m.CanAct()
		if why == nil {
			t.giveTurn(m)
			return nil
		}
		if !t.Declaring() {
			t.record(skipped{member: m, why: why})
		}
		if err := t.finishTurn(m); err != nil {
			return err
		}
	}
	return nil
}

// startPass gives everyone a turn again.
func (t *step) startPass(phase string) {
	t.phase, t.lastDeclared = phase, sheets.Maybe[int]{}
	for _, m := range t.members {
		m.done = false
	}
}

// cutRoundShort ends every turn that is left, so that everyone still bleeds, and starts the next round.
func (t *step) cutRoundShort() error {
	for _, m := range t.order {
		if m.done && !t.Declaring() {
			continue
		}
		if err := t.passTurnTime(m); err != nil {
			return err
		}
	}
	return t.startRound()
}

func (t *step) startRound() error {
	if err := t.endRound(); err != nil {
		return err
	}
	t.round++
	t.roundBegun, t.actedThisPass, t.isRepeatPass = false, false, false
	t.actionsSpent = 0
	t.startPass(t.book.turnOrder.firstPhase())
	situation, _ := t.book.situation.Option(t.situation)
	t.record(roundBegan{round: t.round, situation: situation.Label})
	if err := t.rankForRound(); err != nil {
		return err
	}
	for _, m := range t.members {
		if err := t.applyAutomatic(m, sheets.Call{Action: t.Rules().Fight.Start}); err != nil {
			return err
		}
	}
	return t.seekInRound()
}

// endRound puts the round, if there is one, on the clock, and passes its seconds for everyone.
func (t *step) endRound() error {
	if t.round == 0 {
		return nil
	}
	if err := t.reach(t.turnOf(nil)); err != nil {
		return err
	}
	minuteBefore, length := t.seconds/60, cmp.Or(t.roundSeconds.N, t.Rules().RoundSeconds)
	t.seconds += length
	minutesGained := t.seconds/60 - minuteBefore
	request := t.request
	request.Call = sheets.Call{}
	for _, m := range t.members {
		if !m.hasSheet() || minutesGained == 0 && !m.Sheet.CountsSeconds() {
			continue
		}
		played, err := m.Sheet.PassClock(length, minutesGained, request)
		if err != nil {
			return err
		}
		m.Sheet = played.After
		t.record(&acted{actor: m, account: played.Account, automatic: true})
	}
	return nil
}

func (t *step) endFight(*sheets.Play) error {
	if t.round > 0 {
		t.say("The fight is over, after %s.", sheets.Count(t.round, "round"))
	} else {
		t.say("No fight was under way.")
	}
	if err := t.endRound(); err != nil {
		return err
	}
	for _, m := range t.members {
		if err := t.leaveFight(m); err != nil {
			return err
		}
	}
	t.startPass("")
	t.giveTurn(nil)
	t.progress = progress{situation: t.situation, seconds: t.seconds, roundSeconds: t.roundSeconds}
	t.order = nil
	for _, m := range t.On(sheets.Party) {
		if why := m.CanAct(); why != nil {
			t.say("%s.", why)
		}
	}
	return nil
}

// leaveFight clears whatever a member carries from round to round.
func (t *step) leaveFight(m *Member) error {
	m.initiative = sheets.Maybe[int]{}
	if err := t.applyAutomatic(m, sheets.Call{Action: t.Rules().Fight.End}); err != nil || !m.hasSheet() {
		return err
	}
	played, err := m.Sheet.LeaveTurns()
	if err == nil {
		m.Sheet = played.After
	}
	return err
}

func (t *step) wait(p *sheets.Play) error {
	minutes := minutesArg.Of(p)
	t.setTitle("Wait %s", sheets.Count(minutes, "minute"))
	return t.passTime(60*minutes, sheets.Call{Action: ActionWait, Args: sheets.Given{minutesArg.Key: strconv.Itoa(minutes)}})
}

func (t *step) newDay(*sheets.Play) error {
	return t.passTime(secondsPerDay, sheets.Call{Action: ActionNewDay})
}

// passTime moves the clock on, and makes the call that passes as much on each sheet.
// It asks once, for everyone who might not live through it.
func (t *step) passTime(seconds int, call sheets.Call) error {
	t.seconds += seconds
	t.record(timePassed{now: t.progress})
	var warnings []string
	for _, m := range t.members {
		err := t.applyAutomatic(m, call)
		if question, asks := errors.AsType[*sheets.Question](err); asks {
			warnings = append(warnings, question.Prompt)
		} else if err != nil {
			return err
		}
	}
	if len(warnings) > 0 {
		return &sheets.Question{Prompt: strings.Join(warnings, "\n")}
	}
	return nil
}
