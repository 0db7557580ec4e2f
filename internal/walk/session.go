package walk

import (
	"fmt"
	"strconv"

	"muster/sheets"
	"muster/sheets/session"
)

// walkSessions plays the sample session, and then blank ones.
func (w *walker) walkSessions() {
	w.startChapter("sample session")
	t := w.newTable()
	for _, doc := range w.old[Sample] {
		t.library[doc.ID()] = doc
	}
	t.open(w.old[SampleSession][0])
	t.fight(8)

	w.startChapter("session, every action")
	t = w.newSession(0)
	t.tryEverySessionAction() // with nobody there, nearly all are refused
	t.addMembers()
	if w.hitsCanWait() {
		t.leaveHitsWaiting()
	}
	t.doEveryAction()
	t.playRound()
	t.doEveryAction()
	t.loseASheet()

	for i := range w.scaled(1) {
		w.startChapter(fmt.Sprint("session, fight ", i+1))
		t := w.newSession(i + 1)
		t.addMembers()
		t.fight(w.scaled(16))
		t.do(session.ActionRemove, sheets.Given{"who": "all"})
	}
}

// sessionActions leaves out those that this game can only refuse.
func (w *walker) sessionActions() []string {
	return where(w.words.keys(sessionAction), func(action string) bool {
		if action == session.ActionApply || action == session.ActionDismiss {
			return w.hitsCanWait()
		}
		return !isDeal(action) || w.words.has(dealing, action)
	})
}

// hitsCanWait is false without attacks on a target, and in Future War Commander, whose fire does its damage at once.
func (w *walker) hitsCanWait() bool { return len(w.words[aimed]) > 0 && w.game.Key != "fwc" }

func isDeal(action string) bool { return action == "swap" || action == "barter" }

// newSession has house rules, a situation and long rounds, unless its number is 0.
func (w *walker) newSession(number int) *table {
	t := w.newTable()
	t.open(w.old[BlankSession][0])
	if number == 0 {
		return t
	}
	settings := sheets.Given{}
	for _, s := range w.words[setting] {
		switch s.Key {
		case session.KeyRoundSeconds: // long rounds make minutes pass within a fight
			settings[s.Key] = pick(w, []string{"20", "45", "90"})
		case session.KeySituation:
			settings[s.Key] = s.Options[number%len(s.Options)]
		default:
			settings[s.Key] = w.argText(position{}, s)
		}
	}
	t.do(actionSet, settings)
	return t
}

// addMembers adds a party from the library and from outside it, and foes both full and quick.
func (t *table) addMembers() {
	sample := pick(t.walker, t.old[Sample])
	t.library[sample.ID()] = sample
	t.files["sample"], t.files["stranger"], t.files["raider"] = sample, t.randomSheet(), t.randomSheet()
	t.files["foe"] = pick(t.walker, t.old[Foe])
	t.do(session.ActionAdd, sheets.Given{"file": "sample"})
	t.do(session.ActionAdd, sheets.Given{"file": "stranger"})
	t.do(session.ActionAdd, sheets.Given{"side": "foes", "file": "raider", "name": "Raider"})
	t.do(session.ActionAdd, sheets.Given{"side": "foes", "file": "stranger"})
	t.do(session.ActionAdd, sheets.Given{"side": "foes", "file": "foe", "name": "Foe", "count": strconv.Itoa(t.between(1, 2))})
}

// loseASheet goes on playing after a member's sheet has left the library.
func (t *table) loseASheet() {
	party := t.session.On(sheets.Party)
	if len(party) == 0 {
		return
	}
	lost, nameKey := t.numberOf(party[0]), t.session.KeyOf(party[0], sheets.KeyName)
	delete(t.library, party[0].SheetID())
	t.open(t.session.Doc())
	t.do(session.ActionRound, nil)
	t.do(session.ActionAct, sheets.Given{"who": "all", "action": "damage", "amount": "1"})
	t.do(session.ActionAct, sheets.Given{"who": "foes", "action": sheets.ActionTurn, "on": lost})
	t.do(actionSet, sheets.Given{nameKey: "Lost"})
	t.do(session.ActionRemove, sheets.Given{"who": lost})
}

// fight plays so many turns, with the GM stepping in now and then.
func (t *table) fight(turns int) {
	t.do(session.ActionRound, nil)
	for turn := 1; turn <= turns; turn++ {
		t.playTurn()
		if t.oneIn(3) {
			t.interrupt()
		}
		if turn%8 == 0 {
			t.do(session.ActionRound, nil)
		}
		if turn%16 == 6 {
			t.tryEveryDealing()
			t.tryEverySessionAction()
		}
	}
	t.open(t.session.Doc())
	t.do(session.ActionEndFight, nil)
	t.do(session.ActionWait, sheets.Given{"minutes": strconv.Itoa(pick(t.walker, someMinutes))})
}

func (t *table) playRound() {
	t.do(session.ActionRound, nil)
	for range t.session.Members() {
		t.playTurn()
	}
}

func (t *table) playTurn() {
	if acting := t.session.Acting(); acting != nil && acting.Sheet != nil {
		t.do(session.ActionAct, t.turnArgs(acting))
	}
	if len(t.session.Blows()) > 0 && t.oneIn(2) {
		action := pick(t.walker, []string{session.ActionApply, session.ActionApply, session.ActionDismiss})
		t.do(action, t.sessionArgs(action))
	}
	t.do(session.ActionNext, nil)
}

// interrupt is anything but what would end the fight.
func (t *table) interrupt() {
	action := pick(t.walker, []string{
		actionSet, actionSet, actionSet, actionSet,
		session.ActionAct, session.ActionAct, session.ActionAct, session.ActionAct,
		session.ActionInitiative, session.ActionReorder, session.ActionAdd, session.ActionRemove,
	})
	t.do(action, t.sessionArgs(action))
}

// doEveryAction does each of the session's actions, in the order of its list.
func (t *table) doEveryAction() {
	for _, action := range t.sessionActions() {
		t.do(action, t.sessionArgs(action))
	}
}
