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
	return own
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
