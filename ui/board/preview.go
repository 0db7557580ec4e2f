package board

import (
	"slices"

	"muster/sheets"
	"muster/sheets/session"
)

// preview is what a member's call would come to at this table.
func (b *Board) preview(m *session.Member, call sheets.Call, a aim) sheets.Preview {
	return b.revise(m, call, a, m.FacingAll(a.targets).Preview(call))
}

// revise adds to a sheet's own preview what only the table knows: the arguments that it supplies, and who joins in.
func (b *Board) revise(m *session.Member, call sheets.Call, a aim, own sheets.Preview) sheets.Preview {
	if own.Refusal != nil {
		return own
	}
	allies := slices.DeleteFunc(a.actors(m, call)[1:], func(ally *session.Member) bool { return ally.CanAct() != nil })
	if len(allies) > 0 {
		return m.Sheet.PreviewJointly(withOwnWeapons(call), sheetsOf(allies), sheetsOf(a.targets))
	}
	if supplied := b.table.SuppliedArgs(m, call.Action); len(supplied) > 0 {
		return m.FacingAll(a.targets).Preview(sheets.Call{Action: call.Action, Args: supplied.With(call.Args)})
	}
	if !own.Chance.Known && len(a.targets) == 1 && b.table.Rules().Board.Aims(call.Action) {
		own.Chance = chanceBeforeAsking(m.FacingAll(a.targets), call)
	}
	return own
}

// chanceBeforeAsking is the chance of a call whose form has yet to ask for some numbers, as a flame's does for the distance.
// It is known only if small numbers and large ones give the same.
func chanceBeforeAsking(doc *sheets.Document, call sheets.Call) sheets.Maybe[float64] {
	const small, large = "1", "100"
	action, _ := doc.Action(call.Action) // one that is not there has no chance
	lacking := lackingNumbers(action, call)
	if action.Chance == nil || len(lacking) == 0 {
		return sheets.Maybe[float64]{}
	}
	chanceWith := func(number string) sheets.Maybe[float64] {
		args := call.Args.With(nil)
		for _, arg := range lacking {
			args[arg.Key] = number
		}
		return doc.Preview(sheets.Call{Action: call.Action, Args: args}).Chance
	}
	if chance := chanceWith(small); chance == chanceWith(large) {
		return chance
	}
	return sheets.Maybe[float64]{}
}

// lackingNumbers are those that an action needs, and that a call does not give.
func lackingNumbers(action sheets.Action, call sheets.Call) (lacking []sheets.Spec) {
	for _, arg := range action.Args {
		if arg.Required && arg.Kind.IsNumber() && arg.Default == "" && call.Args[arg.Key] == "" {
			lacking = append(lacking, arg)
		}
	}
	return lacking
}

// refusalOf is why a button is greyed, or "".
func refusalOf(preview sheets.Preview) string {
	if preview.Refusal == nil {
		return ""
	}
	return sheets.Sentence(preview.Refusal)
}

func sheetsOf(members []*session.Member) (docs []*sheets.Document) {
	for _, m := range members {
		docs = append(docs, m.Sheet)
	}
	return docs
}
