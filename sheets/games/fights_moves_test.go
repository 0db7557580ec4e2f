package games_test

import (
	"slices"
	"strconv"
	"strings"

	"muster/internal/check"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
)

var someDice = []string{"1d6", "2d6", "3d10", "1d4-2", "7"}

func (f *fight) oneIn(n int) bool { return f.random.IntN(n) == 0 }

func pick[T any](f *fight, from []T) T { return from[f.random.IntN(len(from))] }

// chooseMove picks among all that the session, the board and the sheets offer. It names no game's action.
func (f *fight) chooseMove() move {
	if harms := f.loggedHarms(); len(harms) > 0 && f.oneIn(15) {
		return f.takeBack(pick(f, harms))
	}
	return move{call: f.chooseTableCall(), make: f.table.Do}
}

func (f *fight) loggedHarms() (harms []session.Harm) {
	for entry := range f.workspace.Latest(f.ids[0]) {
		harms = append(harms, entry.Harms...)
	}
	return harms
}

func (f *fight) takeBack(harm session.Harm) move {
	slip, err := library.FindSlip(f.workspace.Latest(f.ids[0]), harm.ID)
	check.OK(f, err)
	if len(f.table.Members()) > 0 && f.oneIn(2) {
		slip.MoveTo = f.numbers(f.someMembers()[:1])
	}
	return move{
		call: sheets.Call{Action: "take back " + harm.Label},
		make: func(request sheets.Request) (session.Event, error) { return f.table.TakeBack(slip, request) },
	}
}

// chooseTableCall leans toward what a GM does most, so that the fight gets somewhere.
func (f *fight) chooseTableCall() sheets.Call {
	switch {
	case len(f.table.Members()) < 3:
		return sheets.Call{Action: session.ActionAdd, Args: sheets.Given{"side": "foes", "random": "true", "count": "3"}}
	case f.oneIn(10) || f.table.Round() == 0 && f.oneIn(3):
		return sheets.Call{Action: session.ActionNext}
	case len(f.table.Blows()) > 0 && f.oneIn(4):
		return f.chooseSessionCall(pick(f, []string{session.ActionApply, session.ActionAmend}))
	case len(f.table.Cues()) > 0 && f.oneIn(6):
		return f.chooseSessionCall(session.ActionTakeCue)
	case f.oneIn(4):
		return f.chooseSessionCall(pick(f, f.table.Doc().Actions()).Key)
	}
	for _, m := range f.table.Members() {
		if intent, declared := f.table.Intent(m); declared && f.oneIn(4) {
			return session.Act(intent.Call, intent.Target, m)
		}
	}
	return f.chooseSheetCall()
}

func (f *fight) chooseSessionCall(key string) sheets.Call {
	action, err := f.table.Action(key)
	if err != nil {
		return sheets.Call{Action: key} // it is another game's, and must be refused
	}
	call := sheets.Call{Action: key, Args: f.chooseArgs(f.table.Doc(), action.Args)}
	switch action.Key {
	case session.ActionAct:
		return f.chooseSheetCall()
	case session.ActionAdd:
		if f.oneIn(2) {
			call.Args = f.chooseArgs(f.table.Doc(), f.table.Rules().Board.Foe.Args).With(sheets.Given{"side": "foes"})
		}
	}
	return call
}

// chooseSheetCall prefers a call that is allowed, and now and then settles for one that is not. It keeps to
// a button for several tries, with other members and weapons, so that what few can do is played too.
func (f *fight) chooseSheetCall() sheets.Call {
	const triesPerButton = 30
	var button sheets.Button
	mustBeAllowed := !f.oneIn(8)
	for try := 0; ; try++ {
		actor := f.table.Acting()
		if actor == nil || f.oneIn(3) {
			actor = pick(f, f.table.Members())
		}
		if try%triesPerButton == 0 {
			button = f.chooseButton(actor.Sheet.FacingAll(sheetsOf(f.someMembers())))
		}
		targets := f.someMembers()
		if mustBeAllowed && slices.Contains(targets, actor) {
			continue
		}
		doc := actor.Sheet.FacingAll(sheetsOf(targets))
		action, err := doc.Action(button.Action)
		if err != nil {
			continue
		}
		call := sheets.Call{Action: action.Key, Args: f.chooseArgs(doc, action.Args).With(button.Args)}
		switch {
		case f.oneIn(8):
			targets = nil
		case !actor.Sheet.Spreads(call.Action) && !f.oneIn(20):
			targets = targets[:1]
		}
		preview := actor.Sheet.FacingAll(sheetsOf(targets)).Preview(call)
		if preview.Refusal != nil && mustBeAllowed {
			continue
		}
		if preview.Chance.Known && !slices.Contains(targets, actor) {
			f.checkOdds(trial{actor.Sheet, sheetsOf(targets), call}, preview.Chance.N)
		}
		actors := []*session.Member{actor}
		if f.oneIn(8) {
			actors = f.someMembers()
		}
		table := sheets.Given{"action": call.Action, "who": f.numbers(actors), "on": f.numbers(targets)}
		table["apply"] = strconv.FormatBool(f.oneIn(2))
		return sheets.Call{Action: session.ActionAct, Args: call.Args.With(table)}
	}
}

// chooseButton picks one of the board's, or else makes one for any action of the sheet's.
func (f *fight) chooseButton(doc *sheets.Document) sheets.Button {
	board := doc.Game().Board
	spreading := slices.DeleteFunc(slices.Clone(doc.Actions()), func(action sheets.Action) bool { return !doc.Spreads(action.Key) })
	switch {
	case len(board.Attacks) > 0 && f.oneIn(3):
		return pick(f, board.Attacks)
	case len(spreading) > 0 && f.oneIn(4):
		return sheets.Button{Action: pick(f, spreading).Key}
	case f.oneIn(3):
		return sheets.Button{Action: pick(f, doc.Actions()).Key}
	}
	button := pick(f, slices.Concat(board.Turn.Buttons, board.Dealings, board.Everyone))
	for len(button.Menu) > 0 {
		button = pick(f, button.Menu)
	}
	return button
}

func (f *fight) chooseArgs(doc *sheets.Document, specs []sheets.Spec) sheets.Given {
	given := sheets.Given{}
	for _, spec := range specs {
		if spec.Required || f.oneIn(3) {
			given[spec.Key] = f.chooseText(doc, spec)
		}
	}
	return given
}

func (f *fight) chooseText(doc *sheets.Document, spec sheets.Spec) string {
	if options := doc.OptionsFor(spec); len(options) > 0 {
		return pick(f, options).Key
	}
	switch spec.Kind {
	case sheets.KindFlag:
		return strconv.FormatBool(f.oneIn(2))
	case sheets.KindWhole, sheets.KindDecimal:
		return strconv.Itoa(f.chooseNumber(spec))
	case sheets.KindDice:
		return pick(f, someDice)
	default:
		return f.chooseReference(doc, spec.Key)
	}
}

func (f *fight) chooseNumber(spec sheets.Spec) int {
	n := pick(f, []int{-4, -1, 0, 1, 1, 1, 2, 2, 3, 5, 8, 12, 15, 20, 45})
	if spec.Min.Known {
		n = max(n, spec.Min.N)
	}
	if spec.Max.Known {
		n = min(n, spec.Max.N)
	}
	return n
}

// chooseReference is for text, which mostly names something at the table.
func (f *fight) chooseReference(doc *sheets.Document, key string) string {
	switch {
	case key == "on":
		return f.numbers(f.someMembers())
	case key == "who" || key == "other":
		return f.numbers(f.someMembers()[:1])
	case key == "cue" && len(f.table.Cues()) > 0:
		return pick(f, f.table.Cues()).ID
	case key == "damage" || key == "dice":
		return pick(f, someDice)
	case key == "file":
		return pick(f, f.ids[1:])
	case key == "list":
		return pick(f, doc.Lists()).Key
	}
	return strconv.Itoa(1 + f.random.IntN(2))
}

// someMembers returns one to four, in any order.
func (f *fight) someMembers() []*session.Member {
	members := slices.Clone(f.table.Members())
	f.random.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	return members[:min(len(members), pick(f, []int{1, 1, 2, 3, 4}))]
}

// numbers names members as a user would. Their ids would differ from one run to the next.
func (f *fight) numbers(members []*session.Member) string {
	var numbers []string
	for _, m := range members {
		numbers = append(numbers, strconv.Itoa(1+slices.Index(f.table.Members(), m)))
	}
	return strings.Join(numbers, ",")
}

func sheetsOf(members []*session.Member) (docs []*sheets.Document) {
	for _, m := range members {
		docs = append(docs, m.Sheet)
	}
	return docs
}
