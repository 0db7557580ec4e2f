package walk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// walkSessions plays the sample session if there is one, and then new ones.
func (w *walker) walkSessions() {
	w.expect(sessionAction, w.sessionActions())
	w.expect(dealing, w.dealings(w.game.Blank(), w.game.Blank()))

	if sample, err := session.Sample(w.games, w.game); err == nil {
		w.startChapter("sample session")
		t := w.newTable()
		for _, doc := range must(w.game.Samples()) {
			t.library[doc.ID()] = doc
		}
		t.open(sample)
		t.fight(8)
	}

	w.startChapter("session, every action")
	t := w.newSession(0)
	t.tryEverySessionAction() // with nobody there, nearly all are refused
	t.addMembers()
	if w.hitsCanWait() {
		t.leaveHitsWaiting()
	}
	t.doEveryAction()
	t.playRound()
	t.givePortrait()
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
func (w *walker) sessionActions() []sheets.Action {
	facing := w.game.Blank().Facing(w.game.Blank())
	return slices.DeleteFunc(slices.Clone(w.blankSession().Actions()), func(action sheets.Action) bool {
		if action.Key == session.ActionApply || action.Key == session.ActionDismiss {
			return !w.hitsCanWait()
		}
		_, err := facing.Action(action.Key)
		return isDeal(action.Key) && err != nil
	})
}

// hitsCanWait is false without attacks on a target, and in Future War Commander, whose fire does its damage at once.
func (w *walker) hitsCanWait() bool { return w.game.Board.HasTargets() && w.game.Key != "fwc" }

func isDeal(action string) bool { return action == "swap" || action == "barter" }

func (w *walker) blankSession() *sheets.Document {
	return must(session.New(must(w.kinds.Find(session.Key)), sheets.Edit{Key: session.KeyRules, Text: w.game.Key}))
}

// newSession has house rules, a situation and long rounds, unless its number is 0.
func (w *walker) newSession(number int) *table {
	t := w.newTable()
	t.open(w.blankSession())
	if number == 0 {
		return t
	}
	// Long rounds make minutes pass within a fight.
	edits := []sheets.Edit{sheets.SetTo(session.KeyRoundSeconds, pick(w, []int{20, 45, 90}))}
	for _, cell := range t.session.Settings() {
		if strings.HasPrefix(cell.Key, "house.") {
			edits = append(edits, sheets.Edit{Key: cell.Key, Text: w.argText(nil, cell.Spec)})
		}
	}
	if situations := w.game.Fight.Situations; len(situations) > 0 {
		edits = append(edits, sheets.Edit{Key: session.KeySituation, Text: situations[number%len(situations)].Key})
	}
	t.set(edits...)
	return t
}

// addMembers adds a party from the library and from outside it, and foes in each of the three ways.
func (t *table) addMembers() {
	sample, stranger := pick(t.walker, must(t.game.Samples())), t.randomSheet()
	t.library[sample.ID()] = sample
	t.files["sample"], t.files["stranger"] = sample, stranger
	t.do(session.ActionAdd, sheets.Given{"file": "sample"})
	t.do(session.ActionAdd, sheets.Given{"file": "stranger"})
	t.do(session.ActionAdd, sheets.Given{"side": "foes", "random": "true", "name": "Raider"})
	t.do(session.ActionAdd, sheets.Given{"side": "foes", "file": "stranger"})
	t.do(session.ActionAdd, t.foeCall().Args.With(sheets.Given{"side": "foes", "count": strconv.Itoa(t.between(1, 2))}))
}

func (t *table) givePortrait() {
	event, err := t.session.SetPortrait(t.present()[0], []byte("a picture"))
	t.finishStep("set a portrait", new(view), event, err)
	event, err = t.session.SetPortrait(t.present()[0], nil)
	t.finishStep("remove the portrait", new(view), event, err)
}

// loseASheet goes on playing after a member's sheet has left the library.
func (t *table) loseASheet() {
	party := t.session.On(sheets.Party)
	if len(party) == 0 {
		return
	}
	delete(t.library, party[0].SheetID())
	t.open(t.session.Doc())
	t.do(session.ActionRound, nil)
	t.do(session.ActionAct, sheets.Given{"who": "all", "action": "damage", "amount": "1"})
	t.do(session.ActionAct, sheets.Given{"who": "foes", "action": sheets.ActionTurn, "on": party[0].ID})
	t.set(sheets.Edit{Key: t.session.KeyOf(t.session.Member(party[0].ID), sheets.KeyName), Text: "Lost"})
	t.do(session.ActionRemove, sheets.Given{"who": party[0].ID})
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
	if t.oneIn(3) {
		t.set(t.sessionEdits()...)
		return
	}
	action := pick(t.walker, []string{
		session.ActionAct, session.ActionAct, session.ActionAct, session.ActionAct,
		session.ActionInitiative, session.ActionReorder, session.ActionAdd, session.ActionRemove,
	})
	t.do(action, t.sessionArgs(action))
}

// doEveryAction does each of the session's actions, in the order of its list.
func (t *table) doEveryAction() {
	for _, action := range t.sessionActions() {
		t.do(action.Key, t.sessionArgs(action.Key))
	}
}
