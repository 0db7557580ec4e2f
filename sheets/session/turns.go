package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

func (t *table) nextRound(p *sheets.Play) error {
	if p.Has(KeySituation) {
		t.situation = p.Text(KeySituation)
	}
	if len(t.members) == 0 {
		return errors.New("there is nobody in the session to fight: add someone first")
	}
	// A round that is cut short still bleeds everyone.
	for _, m := range t.order {
		if !m.done || t.Declaring() {
			if err := t.endTurn(m); err != nil {
				return err
			}
		}
	}
	if err := t.startRound(); err != nil {
		return err
	}
	t.announce(p)
	return nil
}

func (t *table) next(p *sheets.Play) error {
	if t.round == 0 {
		return t.nextRound(p)
	}
	t.begun = true
	for _, m := range t.where(t.HasTurn) {
		if err := t.finish(m); err != nil {
			return err
		}
		if t.Declaring() {
			t.declared = m.initiative
		}
	}
	t.spent = 0
	if err := t.passTurn(); err != nil {
		return err
	}
	t.announce(p)
	return nil
}

// passTurn finds who acts next, in a new round if need be.
func (t *table) passTurn() error {
	if err := t.seek(); err != nil || t.acting != "" {
		return err
	}
	if t.stirred && slices.ContainsFunc(t.members, func(m *Member) bool { return m.CanAct() == nil }) {
		t.startPhase("")
		t.stirred, t.again = false, true
		t.say("Play passes again to those who have actions left.")
		return t.seek()
	}
	return t.startRound()
}

// seek gives the turn to the first in this round who has not had it and can
// act, if there is one.
func (t *table) seek() error {
	t.acting, t.acted = "", false
	for _, m := range t.Order() {
		if m.done {
			continue
		}
		if m.CanAct() == nil {
			t.acting = m.ID
			return nil
		}
		if !t.Declaring() {
			t.skip(m)
		}
		if err := t.finish(m); err != nil {
			return err
		}
	}
	if !t.Declaring() {
		return nil
	}
	t.startPhase(resolving)
	t.say("All have declared. Resolve, from the highest down.")
	return t.seek()
}

func (t *table) skip(m *Member) {
	t.skipped = append(t.skipped, m.Name())
	t.say("Skipped: %s.", m.CanAct())
}

func (t *table) finish(m *Member) error {
	if m.done = true; t.Declaring() {
		return nil
	}
	return t.endTurn(m)
}

// endTurn applies what the rules do each turn. If the order has gone round
// before in this round, effects have had their turn already.
func (t *table) endTurn(m *Member) error {
	if t.again {
		return t.routinely(m, sheets.Call{Action: t.rules.Fight.Yield})
	}
	return t.routinely(m, sheets.Call{Action: sheets.ActionTurn})
}

func (t *table) startPhase(phase string) {
	t.phase, t.declared = phase, sheets.Maybe[int]{}
	for _, m := range t.members {
		m.done = false
	}
}

func (t *table) startRound() error {
	if err := t.passRound(); err != nil {
		return err
	}
	fight := t.rules.Fight
	t.round, t.begun, t.stirred, t.again, t.spent = t.round+1, false, false, false, 0
	if t.startPhase(""); fight.Declares {
		t.phase = declaring
	}
	t.say("%s.", strings.TrimSuffix(fmt.Sprintf("Round %d begins: %s", t.round, t.situationLabel()), ": "))
	if t.round == 1 || fight.EachRound {
		for _, m := range t.members {
			if t.round == 1 && m.initiative.Known {
				continue // typed in before the fight
			}
			if err := t.rollInitiative(m); err != nil {
				return err
			}
		}
		t.sortOrder()
	}
	for _, m := range t.members {
		if err := t.routinely(m, sheets.Call{Action: fight.Start}); err != nil {
			return err
		}
	}
	return t.seek()
}

func (s *Session) situationLabel() string {
	option, _ := situationSpec(s.rules).Option(s.situation)
	return option.Label
}

// rollInitiative leaves blank the initiative of one who cannot roll, who then comes last.
func (t *table) rollInitiative(m *Member) error {
	fight := t.rules.Fight
	if m.initiative = (sheets.Maybe[int]{}); fight.Roll == "" {
		m.initiative = m.number(fight.Cell)
		return nil
	}
	outcome, err := t.perform(m, nil, sheets.Call{Action: fight.Roll})
	switch {
	case err == nil:
		m.initiative = outcome.Result.Get("total").Maybe()
		t.tell(m, nil, outcome)
	case isRefusal(err) && m.CanAct() == nil:
		t.say("%s has no initiative, and goes last: %s.", m.Name(), err)
	case !isRefusal(err):
		return err
	}
	return nil
}

// announce says whose turn it now is.
func (t *table) announce(p *sheets.Play) {
	title, m := "nobody can act", t.Acting()
	switch {
	case m != nil && t.Declaring():
		title = m.Name() + " declares"
	case m != nil:
		title = t.TurnName() + "'s turn"
	}
	if t.round != t.before.round {
		title = "Round " + strconv.Itoa(t.round) + ": " + title
	}
	p.Headline(sheets.Neutral, "%s", title)
	if t.publicTitle = "End of a turn"; t.round != t.before.round {
		t.publicTitle = "Round " + strconv.Itoa(t.round) + " begins"
	}
	t.routine("%s.", title)
	p.Report("round", sheets.WholeValue(t.round))
	p.Report("turn", t.turnValue())
	p.Report("skipped", wordsValue(t.skipped))
}

func (t *table) endFight(*sheets.Play) error {
	if t.round > 0 {
		t.say("The fight is over, after %s.", sheets.Count(t.round, "round"))
	} else {
		t.say("No fight was under way.")
	}
	if err := t.passRound(); err != nil {
		return err
	}
	for _, m := range t.members {
		m.initiative = sheets.Maybe[int]{}
		if err := t.routinely(m, sheets.Call{Action: t.rules.Fight.End}); err != nil {
			return err
		}
	}
	t.startPhase("")
	t.progress, t.order = progress{situation: t.situation, seconds: t.seconds, roundSeconds: t.roundSeconds}, nil
	for _, m := range t.On(sheets.Party) {
		if err := m.CanAct(); err != nil {
			t.say("%s.", err)
		}
	}
	return nil
}
