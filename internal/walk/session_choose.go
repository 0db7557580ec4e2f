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
	return where(t.session.Members(), func(m *session.Member) bool { return m.Sheet != nil })
}

// opponentOf is someone on the other side who can still act, or nil.
func (t *table) opponentOf(m *session.Member) *session.Member {
	standing := where(t.present(), func(other *session.Member) bool { return other.Side() != m.Side() && other.CanAct() == nil })
	if len(standing) == 0 {
		return nil
	}
	return pick(t.walker, standing)
}

// nameFor names a member by number, by name or by its first word.
func (t *table) nameFor(m *session.Member) string {
	number := t.numberOf(m)
	firstWord, _, _ := strings.Cut(m.Name(), " ")
	return pick(t.walker, []string{number, number, number, m.Name(), strings.ToLower(firstWord)})
}

// turnArgs is mostly an attack on an opponent, and otherwise what else a turn is spent on.
func (t *table) turnArgs(m *session.Member) sheets.Given {
	actions := slices.Concat(t.words.keys(aimed), t.words.keys(spending))
	if t.session.Declaring() || t.oneIn(5) {
		actions = t.words.keys(turnButton)
	}
	if len(actions) == 0 {
		actions = t.words.keys(sheetAction)
	}
	action := pick(t.walker, actions)
	var target *session.Member
	if t.words.has(aimed, action) {
		target = t.opponentOf(m)
	}
	call, _ := t.allowedCall(t.positionOf(m, target), action)
	return t.actArgs(t.sometimesSpoiled(call), t.numberOf(m), target)
}

// actArgs are the arguments of "act" for a sheet's call. The target may be nil.
func (t *table) actArgs(call sheets.Call, who string, target *session.Member) sheets.Given {
	args := call.Args.With(sheets.Given{"who": who, "action": call.Action})
	if target != nil {
		args["on"] = t.numberOf(target)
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
	switch {
	case action == actionSet:
		return t.setArgs()
	case action == session.ActionAdd:
		return t.addArgs()
	case len(members) == 0:
		return t.anyArgs(position{}, sessionAction, action)
	}
	m, other := pick(t.walker, members), pick(t.walker, members)
	switch action {
	case session.ActionAct:
		return t.anyActArgs(m, other)
	case session.ActionRemove:
		return sheets.Given{"who": t.nameFor(m)}
	case session.ActionInitiative:
		return sheets.Given{"who": t.nameFor(m), "value": strconv.Itoa(t.between(0, 20))}
	case session.ActionReorder:
		return sheets.Given{"who": t.numberOf(m), "position": strconv.Itoa(t.between(1, len(members)+1))}
	case session.ActionApply, session.ActionDismiss:
		return pick(t.walker, []sheets.Given{nil, nil, {"hit": "1"}, {"hit": "2"}})
	}
	if isDeal(action) && t.words.has(dealing, action) {
		call, _ := t.allowedCall(t.positionOf(m, other), action)
		return call.Args.With(sheets.Given{"who": t.nameFor(m), "other": t.nameFor(other)})
	}
	return t.anyArgs(position{}, sessionAction, action)
}

// anyActArgs has one member or several do anything at all.
func (t *table) anyActArgs(m, other *session.Member) sheets.Given {
	who := pick(t.walker, []string{t.nameFor(m), t.nameFor(m), string(m.Side()), "all", t.numberOf(m) + "," + t.numberOf(other)})
	at, everyone := t.positionOf(m, nil), t.words.keys(everyoneButton)
	switch {
	case len(t.words[dealing]) > 0 && t.oneIn(6):
		at = t.positionOf(m, other)
		return t.actArgs(t.nextCall(at, t.actions(at)), who, other)
	case t.oneIn(3):
		return t.actArgs(t.anyCall(at, actionAddEffect), who, nil)
	case len(everyone) > 0 && t.oneIn(2):
		return t.actArgs(t.anyCall(at, pick(t.walker, everyone)), who, nil)
	}
	return t.actArgs(t.nextCall(at, t.actions(at)), who, nil)
}

func (t *table) addArgs() sheets.Given {
	t.files["newcomer"] = t.randomSheet()
	t.files["a session"] = t.old[BlankSession][0]
	return pick(t.walker, []sheets.Given{
		{"file": "newcomer"},
		{"file": "newcomer"},
		{"file": "sample"},
		{"file": "newcomer", "count": "2"},
		{"file": "a session"},
		{"side": "foes", "file": "newcomer", "count": "2"},
		{"side": "foes", "file": "newcomer", "name": "Twin"},
		{"side": "foes", "file": "newcomer", "random": "true"},
	})
}

// setArgs change a member's sheet, the clock or a setting.
func (t *table) setArgs() sheets.Given {
	if members := t.present(); len(members) > 0 && !t.oneIn(3) {
		m, args := pick(t.walker, members), sheets.Given{}
		for _, edit := range t.anyEdits(t.positionOf(m, nil)) {
			args[t.session.KeyOf(m, edit.Key)] = edit.Text
		}
		return args
	}
	s := pick(t.walker, t.words[setting])
	return pick(t.walker, []sheets.Given{
		{session.KeyDay: strconv.Itoa(t.between(0, 9))},
		{session.KeyTime: pick(t.walker, []string{"06:30", "23:59", "nonsense"})},
		{session.KeyRules: "hoth"},
		{"round": "3"},
		{s.Key: t.argText(position{}, s)},
		{s.Key: t.argText(position{}, s)},
		{s.Key: pick(t.walker, badTexts)},
	})
}
