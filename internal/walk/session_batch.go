package walk

import (
	"muster/sheets"
	"muster/sheets/session"
)

// try adds a call to a batch. It leaves the session as it was, and returns what would come of it.
func (t *table) try(b *batch, call sheets.Call) *table {
	after, _, err := t.apply(&b.seen, call)
	b.count(err)
	if err == nil {
		after.seeSession(&b.seen)
	}
	return after
}

func (t *table) tryEverySessionAction() {
	b := new(batch)
	for _, action := range t.words.keys(sessionAction) {
		for range 1 + min(len(t.words[partsOf(sessionAction, action)]), 3) {
			t.try(b, t.sometimesSpoiled(sheets.Call{Action: action, Args: t.sessionArgs(action)}))
		}
	}
	for range 6 {
		t.try(b, sheets.Call{Action: actionSet, Args: t.sessionArgs(actionSet)})
	}
	t.recordBatch("try every session action", b)
}

// tryEveryDealing has each member try each action toward two others.
func (t *table) tryEveryDealing() {
	b := new(batch)
	members := t.present()
	for _, m := range members {
		for range 2 {
			target := pick(t.walker, members)
			if m == target {
				continue
			}
			for _, action := range t.words.keys(dealing) {
				t.try(b, t.allowedAct(m, target, action))
			}
		}
	}
	t.recordBatch("try every dealing", b)
}

// allowedAct has a member do an action toward a target, which may be nil.
func (t *table) allowedAct(m, target *session.Member, action string) sheets.Call {
	call, _ := t.allowedCall(t.positionOf(m, target), action)
	return sheets.Call{Action: session.ActionAct, Args: t.actArgs(call, t.numberOf(m), target)}
}

// leaveHitsWaiting attacks as the window does, until some hits wait, and then applies and dismisses them.
func (t *table) leaveHitsWaiting() {
	const mostAttacks = 40
	for _, action := range []string{session.ActionApply, session.ActionDismiss} {
		b := new(batch)
		for i := 0; i < mostAttacks && len(t.session.Blows()) < 2; i++ {
			t.attackQuietly(b)
		}
		t.recordBatch("attack until hits wait", b)
		t.do(action, sheets.Given{"hit": "2"})
		t.do(action, nil)
	}
}

// attackQuietly makes an attack a part of a batch, but keeps what it changes.
func (t *table) attackQuietly(b *batch) {
	m := pick(t.walker, t.present())
	target := t.opponentOf(m)
	if target == nil {
		return
	}
	call := t.allowedAct(m, target, pick(t.walker, t.words.keys(aimed)))
	call.Args["apply"] = "false"
	t.playOn(t.try(b, call), call)
}
