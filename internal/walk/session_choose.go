package walk

import (
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// present lists the members whose sheets are not missing.
func (t *table) present() []*session.Member {
	return slices.DeleteFunc(slices.Clone(t.session.Members()), func(m *session.Member) bool { return m.Sheet == nil })
}

// opponentOf is someone on the other side who can still act, or nil.
func (t *table) opponentOf(m *session.Member) *session.Member {
	standing := slices.DeleteFunc(t.present(), func(other *session.Member) bool {
		return other.Side() == m.Side() || other.CanAct() != nil
	})
	if len(standing) == 0 {
		return nil
	}
	return pick(t.walker, standing)
}

// nameFor names a member in any of the ways that a user can.
func (t *table) nameFor(m *session.Member) string {
	number := strconv.Itoa(slices.Index(t.session.Members(), m) + 1)
	firstWord, _, _ := strings.Cut(m.Name(), " ")
	return pick(t.walker, []string{m.ID, m.ID, number, number, m.Name(), m.Name(), strings.ToLower(firstWord)})
}

// turnArgs is mostly an attack on an opponent, and otherwise what else a turn is spent on.
func (t *table) turnArgs(m *session.Member) sheets.Given {
	target := t.opponentOf(m)
	doc, board := m.Facing(target), t.game.Board
	actions := slices.DeleteFunc(slices.Clone(doc.Actions()), func(action sheets.Action) bool {
		return !board.Aims(action.Key) && !slices.Contains(t.game.Fight.Spending, action.Key)
	})
	if t.session.Declaring() || t.oneIn(5) {
		actions = offeredBy(board.Turn.Buttons, doc)
	}
	if len(actions) == 0 {
		actions = doc.Actions()
	}
	call := t.nextCall(doc, sheetAction, actions)
	if !board.Aims(call.Action) {
		target = nil
	}
	return t.actArgs(call, m.ID, target)
}

// offeredBy lists the sheet's actions that have one of the buttons.
func offeredBy(buttons []sheets.Button, doc *sheets.Document) []sheets.Action {
	return slices.DeleteFunc(slices.Clone(doc.Actions()), func(action sheets.Action) bool {
		return !slices.ContainsFunc(buttons, func(button sheets.Button) bool { return button.Action == action.Key })
	})
}

// actArgs are the arguments of "act" for a sheet's call. The target may be nil.
func (t *table) actArgs(call sheets.Call, who string, target *session.Member) sheets.Given {
	args := call.Args.With(sheets.Given{"who": who, "action": call.Action})
	if target != nil {
		args["on"] = target.ID
	}
	if target != nil && t.oneIn(3) {
		args["apply"] = "false"
	}
	if t.oneIn(6) {
		args["hidden"] = "true"
	}
	return args
}

// sessionArgs are plausible arguments for one of the session's actions.
func (t *table) sessionArgs(action string) sheets.Given {
	members := t.present()
	if len(members) == 0 {
		return t.anyCall(nil, must(t.session.Doc().Action(action))).Args
	}
	m, other := pick(t.walker, members), pick(t.walker, members)
	switch action {
	case session.ActionAct:
		return t.anyActArgs(m, other)
	case session.ActionAdd:
		return t.addArgs()
	case session.ActionRemove:
		return sheets.Given{"who": t.nameFor(m)}
	case session.ActionInitiative:
		return sheets.Given{"who": t.nameFor(m), "value": strconv.Itoa(t.between(0, 20))}
	case session.ActionReorder:
		return sheets.Given{"who": t.nameFor(m), "position": strconv.Itoa(t.between(1, len(members)+1))}
	case session.ActionApply, session.ActionDismiss:
		return t.blowArgs()
	}
	if deal, err := m.Facing(other).Action(action); isDeal(action) && err == nil {
		call, _ := t.allowedCall(m.Facing(other), deal)
		return call.Args.With(sheets.Given{"who": t.nameFor(m), "other": t.nameFor(other)})
	}
	return t.anyCall(nil, must(t.session.Doc().Action(action))).Args
}

// anyActArgs has one member or several do anything at all.
func (t *table) anyActArgs(m, target *session.Member) sheets.Given {
	who := pick(t.walker, []string{t.nameFor(m), t.nameFor(m), string(m.Side()), "all", session.Who(m, target)})
	if !t.oneIn(4) {
		target = nil
	}
	doc := m.Facing(target)
	call := t.nextCall(doc, sheetAction, doc.Actions())
	everyone := offeredBy(t.game.Board.Everyone, doc)
	switch {
	case t.oneIn(3):
		call = t.anyCall(doc, must(doc.Action("add_effect")))
	case len(everyone) > 0 && t.oneIn(2):
		call = t.anyCall(doc, pick(t.walker, everyone))
	}
	return t.actArgs(call, who, target)
}

func (t *table) addArgs() sheets.Given {
	t.files["newcomer"] = t.randomSheet()
	t.files["other game"] = pick(t.walker, t.games).Blank()
	return pick(t.walker, []sheets.Given{
		{"file": "newcomer"},
		{"file": "newcomer"},
		{"file": "sample"},
		{"file": "newcomer", "count": "2"},
		{"file": "other game"},
		{"side": "foes", "random": "true"},
		{"side": "foes", "random": "true", "player": "GM"},
		{"side": "foes", "file": "newcomer", "name": "Twin"},
		{"side": "foes", "file": "newcomer", "random": "true"},
		t.foeCall().Args.With(sheets.Given{"side": "foes"}),
	})
}

// blowArgs picks all the waiting hits, or one by its number or id.
func (t *table) blowArgs() sheets.Given {
	blows := t.session.Blows()
	if len(blows) == 0 {
		return nil
	}
	return pick(t.walker, []sheets.Given{nil, nil, {"hit": "1"}, {"hit": "2"}, {"hit": pick(t.walker, blows).ID}})
}

// sessionEdits change a member's sheet, the clock or a setting.
func (t *table) sessionEdits() []sheets.Edit {
	if members := t.present(); len(members) > 0 && !t.oneIn(3) {
		m := pick(t.walker, members)
		edits := t.anyEdits(m.Sheet)
		for i := range edits {
			edits[i].Key = t.session.KeyOf(m, edits[i].Key)
		}
		return edits
	}
	choices := []sheets.Edit{
		sheets.SetTo(session.KeyDay, t.between(0, 9)),
		{Key: session.KeyTime, Text: pick(t.walker, []string{"06:30", "23:59", "noon"})},
		{Key: session.KeySituation, Text: t.argText(nil, t.session.Own(session.KeySituation).Spec)},
		{Key: session.KeyRules, Text: pick(t.walker, t.games).Key},
		{Key: "round", Text: "3"},
		t.editOf(nil, pick(t.walker, t.session.Settings())),
		t.editOf(nil, pick(t.walker, t.session.Settings())),
	}
	return []sheets.Edit{pick(t.walker, choices)}
}
