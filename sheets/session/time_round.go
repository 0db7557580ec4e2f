package session

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"muster/sheets"
)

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
	if !t.unrecorded {
		t.recordNewRound()
	}
	t.round++
	t.roundBegun, t.actedThisPass, t.isRepeatPass = false, false, false
	t.actionsSpent = 0
	t.startPass(t.book.turnOrder.firstPhase())
	situation, _ := t.book.situation.Option(t.situation)
	t.record(roundBegan{round: t.round, situation: situation.Label})
	if t.roundsAhead > 0 {
		t.roundsAhead--
		t.resumeOrder()
		return t.seekInRound()
	}
	t.bringCuesNearer(1)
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

// recordNewRound keeps what going back, and the fight's summary, will need.
func (t *step) recordNewRound() {
	t.keepOrder()
	t.past.forgetBefore(t.round)
	if t.round == 0 {
		t.beginCount()
	}
}

// roundLength is in seconds. It is 0 in a game whose rounds take no time.
func (s *Session) roundLength() int { return cmp.Or(s.roundSeconds.N, s.Rules().RoundSeconds) }

// endRound puts the round, if there is one, on the clock, and passes its seconds for everyone.
func (t *step) endRound() error {
	if t.round == 0 || t.roundsAhead > 0 {
		return nil
	}
	if err := t.reach(t.turnOf(nil)); err != nil {
		return err
	}
	minuteBefore, length := t.seconds/60, t.roundLength()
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

func (t *step) endFight(p *sheets.Play) error {
	if err := t.warnOfBlows(p, "End the fight anyway?"); err != nil {
		return err
	}
	return t.closeFight()
}

// warnOfBlows asks before play moves on from damage that waits, and has the log say that it still does.
func (t *step) warnOfBlows(p *sheets.Play, question string) error {
	if len(t.blows) == 0 {
		return nil
	}
	waiting := "Still waiting to be applied: " + t.describeBlows() + "."
	if err := p.Confirm(waiting + " " + question); err != nil {
		return err
	}
	t.say("%s", waiting)
	return nil
}

func (t *step) closeFight() error {
	if t.round > 0 {
		t.say("The fight is over, after %s.", sheets.Count(t.round, "round"))
	} else {
		t.say("No fight was under way.")
	}
	if err := t.endRound(); err != nil {
		return err
	}
	if t.round > 0 {
		t.concludeCount(t.round)
	}
	for _, m := range t.members {
		if err := t.leaveFight(m); err != nil {
			return err
		}
	}
	t.startPass("")
	t.giveTurn(nil)
	t.progress = progress{situation: t.situation, seconds: t.seconds, roundSeconds: t.roundSeconds, chronicle: t.chronicle}
	t.order, t.past = nil, past{}
	t.dropAllCues()
	t.retireTally()
	for _, m := range t.On(sheets.Party) {
		if why := m.CanAct(); why != nil {
			t.say("%s.", why)
		}
	}
	return nil
}

// leaveFight clears whatever a member carries from round to round.
func (t *step) leaveFight(m *Member) error {
	m.initiative, m.lastTurn, m.endsAhead = sheets.Maybe[int]{}, "", 0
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
func (t *step) passTime(seconds int, call sheets.Call) error {
	t.moveClock(seconds)
	return passForEach(t.members, func(m *Member) error { return t.applyAutomatic(m, call) })
}

func (t *step) moveClock(seconds int) {
	t.seconds += seconds
	t.record(timePassed{now: t.progress})
	if length := t.roundLength(); length > 0 {
		t.bringCuesNearer(seconds / length)
	}
}

// passForEach passes time for each in turn. It asks once, for everyone who might not live through it.
func passForEach[T any](all []T, pass func(T) error) error {
	var warnings []string
	for _, one := range all {
		err := pass(one)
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
