package walk

import (
	"slices"

	"muster/sheets"
	"muster/sheets/session"
)

// try adds a call to a batch, and leaves the session as it was.
func (t *table) try(b *batch, call sheets.Call) {
	err := t.perform(&b.seen, nil, call, func(request sheets.Request) error {
		event, err := t.session.Do(request)
		if err == nil {
			seeEvent(&b.seen, event)
			b.seen.file(event.Changes[0].After)
		}
		return err
	})
	t.noteSessionResult(call, err)
	b.count(err)
}

func (t *table) tryEverySessionAction() {
	b := new(batch)
	for _, action := range t.session.Doc().Actions() {
		for range 1 + min(len(action.Args), 3) {
			t.try(b, t.sometimesSpoiled(sheets.Call{Action: action.Key, Args: t.sessionArgs(action.Key)}))
		}
	}
	for range 6 {
		edits := t.sessionEdits()
		b.seen.add(outcomePart, editsText(edits))
		event, err := t.session.Set(edits...)
		b.count(err)
		if err != nil {
			b.seen.refusal(err)
			continue
		}
		seeEvent(&b.seen, event)
		b.seen.file(event.Changes[0].After)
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
			for _, action := range t.dealings(m.Sheet, target.Sheet) {
				call, _ := t.allowedCall(m.Facing(target), action)
				t.try(b, sheets.Call{Action: session.ActionAct, Args: t.actArgs(call, m.ID, target)})
			}
		}
	}
	t.recordBatch("try every dealing", b)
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
	call, _ := t.allowedCall(m.Facing(target), pick(t.walker, t.dealings(m.Sheet, target.Sheet)))
	event, err := t.session.Do(sheets.Request{Call: session.Act(call, target, m), Dice: t.newDice()})
	b.count(err)
	if err != nil {
		b.seen.refusal(err)
		return
	}
	seeEvent(&b.seen, event)
	b.seen.file(event.Changes[0].After)
	t.save(event)
}

// dealings are the actions that the board offers toward another member.
func (w *walker) dealings(doc, other *sheets.Document) []sheets.Action {
	board := w.game.Board
	return slices.DeleteFunc(slices.Clone(doc.Facing(other).Actions()), func(action sheets.Action) bool {
		offered := slices.ContainsFunc(board.Dealings, func(button sheets.Button) bool { return button.Action == action.Key })
		return !offered && !board.Aims(action.Key)
	})
}
