package session

import (
	"slices"
	"strings"

	"muster/sheets"
)

// Values returns the session's own values, whose turn it is, and each member's
// values under members.N.
func (s *Session) Values() *sheets.Values {
	cells := slices.DeleteFunc(slices.Clone(s.doc.Values().All()), func(cell sheets.Cell) bool {
		isPicture := strings.HasPrefix(cell.Key, handoutsKey+".") && strings.HasSuffix(cell.Key, "."+handoutPictureSpec.Key)
		return isPicture || strings.HasPrefix(cell.Key, membersKey+".")
	})
	cells = append(cells,
		sheets.Cell{Spec: sheets.Text("turn", "Whose turn"), Value: s.turnValue(), Derived: true},
		sheets.Cell{Spec: sheets.Words("order", "Turn order"), Value: wordsValue(names(s.Order())), Derived: true},
	)
	if s.BySide() {
		spec := sheets.Whole("actions_left", "Actions left")
		cells = append(cells, sheets.Cell{Spec: spec, Value: sheets.WholeValue(s.ActionsLeft()), Derived: true})
	}
	for _, side := range []sheets.Side{sheets.Party, sheets.Foes} {
		if key := s.Rules().Board.Total; key != "" {
			spec := sheets.Whole(TotalKey(side, key), sheets.Spoken(string(side))+" "+key)
			cells = append(cells, sheets.Cell{Spec: spec, Value: sheets.WholeValue(s.Total(side)), Derived: true})
		}
	}
	for i, m := range s.members {
		for _, cell := range m.cells() {
			cell.Key = sheets.CellKey(membersKey, i, cell.Key)
			cells = append(cells, cell)
		}
	}
	return sheets.NewValues(cells)
}

// cells are the sheet's, and then those of the seat that the sheet lacks. The side is always the seat's.
func (m *Member) cells() []sheets.Cell {
	var cells []sheets.Cell
	if m.Sheet != nil {
		cells = slices.DeleteFunc(slices.Clone(m.Sheet.Values().All()), func(cell sheets.Cell) bool { return cell.Key == sideSpec.Key })
	}
	seatFacts := sheets.Result{
		{Key: sheets.KeyName, Value: sheets.TextValue(m.Name())},
		{Key: sheets.KeyStatus, Value: sheets.TextValue(m.Status().Key)},
		{Key: "side", Value: sheets.TextValue(m.side)},
		{Key: "sheet_id", Value: sheets.TextValue(m.sheetID)},
		{Key: "acts_on", Value: maybeValue(m.initiative)},
		{Key: "done", Value: sheets.FlagValue(m.done)},
		{Key: hiddenSpec.Key, Value: sheets.FlagValue(m.hidden)},
		{Key: aliasSpec.Key, Value: sheets.TextValue(m.alias)},
		{Key: arrivesSpec.Key, Value: sheets.WholeValue(m.arrives)},
	}
	for _, fact := range seatFacts {
		if !slices.ContainsFunc(cells, func(cell sheets.Cell) bool { return cell.Key == fact.Key }) {
			spec := sheets.Spec{Key: fact.Key, Label: sheets.Spoken(fact.Key), Kind: fact.Value.Kind}
			cells = append(cells, sheets.Cell{Spec: spec, Value: fact.Value, Derived: true})
		}
	}
	return cells
}

func (s *Session) turnValue() sheets.Value { return sheets.TextValue(s.TurnName()) }

func maybeValue(n sheets.Maybe[int]) sheets.Value {
	return sheets.Value{Kind: sheets.KindWhole, Number: float64(n.N), Blank: !n.Known}
}

func wordsValue(words []string) sheets.Value {
	return sheets.Value{Kind: sheets.KindWords, Words: words}
}

// Cell is Values().Get, without the cost of every member's values.
func (s *Session) Cell(key string) sheets.Cell {
	for i, m := range s.members {
		if own, isTheirs := strings.CutPrefix(key, sheets.CellKey(membersKey, i, "")); isTheirs && m.Sheet != nil {
			return m.Sheet.Values().Get(own)
		}
	}
	return s.Own(key)
}

// KeyOf is the session's key for a key of a member's sheet.
func (s *Session) KeyOf(m *Member, key string) string {
	return sheets.CellKey(membersKey, slices.Index(s.members, m), key)
}

// TotalKey is where the Values have a side's Total: "party_cost".
func TotalKey(side sheets.Side, cell string) string { return string(side) + "_" + cell }
