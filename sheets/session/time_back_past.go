package session

import (
	"slices"
	"strconv"

	"muster/sheets"
)

// Keys of the lists that hold the past.
const (
	lapsesKey = "lapses"
	ordersKey = "orders"
)

// past is what going back needs to know of this round and the one before it.
// Its lists are shared with the document, and so are never changed in place.
type past struct {
	lapses []lapse
	orders []roundOrder
}

// A lapse is an effect or a condition whose time ran out as the turn passed.
type lapse struct {
	sheets.Record
	member string      // a seat's id
	before sheets.Turn // the one that then began
	row    string      // its list and its values, written as a call is
}

// A roundOrder is the turn order of a round other than this one, in a game that rolls a new one for each.
type roundOrder struct {
	sheets.Record
	round       int
	members     []string // seats' ids, from the first to act
	initiatives []string // one for each of them
}

const noInitiative = "none"

var (
	lapseMemberSpec = sheets.Text("member", "Id of its bearer")
	lapseTurnSpec   = sheets.Text("before", "Ended as this turn began")
	lapseRowSpec    = sheets.Text("row", "What ended")
	orderSpec       = sheets.Words("members", "Ids in order")
	initiativesSpec = sheets.Words("initiatives", "Initiatives")
)

func (*lapse) Title() string { return "" }

func (l *lapse) Fields() []sheets.Field {
	return []sheets.Field{
		lapseMemberSpec.At(&l.member),
		roundSpec.At(&l.before.Round),
		lapseTurnSpec.At(&l.before.Of),
		lapseRowSpec.At(&l.row),
	}
}

func (*roundOrder) Title() string { return "" }

func (o *roundOrder) Fields() []sheets.Field {
	return []sheets.Field{roundSpec.At(&o.round), orderSpec.At(&o.members), initiativesSpec.At(&o.initiatives)}
}

func (p *past) lapseList() sheets.List {
	return sheets.ListOf(lapsesKey, "What has just ended", "ending", &p.lapses, lapse{}).Sparse()
}

func (p *past) orderList() sheets.List {
	return sheets.ListOf(ordersKey, "Other rounds' orders", "order", &p.orders, roundOrder{}).Sparse()
}

// forgetBefore drops all that is known of earlier rounds.
func (p *past) forgetBefore(round int) {
	p.lapses = slices.DeleteFunc(slices.Clone(p.lapses), func(l lapse) bool { return l.before.Round < round })
	p.orders = slices.DeleteFunc(slices.Clone(p.orders), func(o roundOrder) bool { return o.round < round })
}

// takeLapses removes those that came as a turn began.
func (p *past) takeLapses(turn sheets.Turn) (taken []lapse) {
	var kept []lapse
	for _, l := range p.lapses {
		if l.before == turn {
			taken = append(taken, l)
		} else {
			kept = append(kept, l)
		}
	}
	p.lapses = kept
	return taken
}

// noteLapses keeps what has run out in a step that passes the turn.
func (t *step) noteLapses() {
	turn := t.turnOf(t.acting)
	if t.isRepeatPass {
		t.past.takeLapses(turn) // they are from the same member's turn in an earlier pass
	}
	for _, m := range t.members {
		if m.Sheet == m.opened || m.opened == nil {
			continue
		}
		for _, ended := range m.opened.LapsesTo(m.Sheet) {
			row := writeCall(sheets.Call{Action: ended.List, Args: ended.Values})
			t.past.lapses = append(slices.Clip(t.past.lapses), lapse{Record: sheets.NewRecord(), member: m.ID, before: turn, row: row})
		}
	}
}

// reviveLapses brings back what ran out as a turn began, until that turn begins again.
func (t *step) reviveLapses(turn sheets.Turn) error {
	for _, l := range t.past.takeLapses(turn) {
		m := t.Member(l.member)
		if m == nil || !m.hasSheet() {
			continue
		}
		row := readCall(l.row)
		played, err := m.Sheet.Revive(sheets.Lapse{List: row.Action, Values: row.Args}, turn)
		if err != nil {
			return err
		}
		m.Sheet = played.After
		t.record(&acted{actor: m, account: played.Account, automatic: true})
	}
	return nil
}

// keepOrder notes this round's order as play leaves it, if the order is all that the next round's roll replaces.
func (t *step) keepOrder() {
	if t.round == 0 || !t.book.turnOrder.rollsEachRound() || t.book.turnOrder.initiativeKey() != "" {
		return
	}
	kept := roundOrder{Record: sheets.NewRecord(), round: t.round, members: idsOf(t.order)}
	for _, m := range t.order {
		initiative := noInitiative
		if m.initiative.Known {
			initiative = strconv.Itoa(m.initiative.N)
		}
		kept.initiatives = append(kept.initiatives, initiative)
	}
	t.past.orders = append(slices.Clip(t.past.orders), kept)
}

// orderOf is the index of a round's order, or -1.
func (p *past) orderOf(round int) int {
	return slices.IndexFunc(p.orders, func(o roundOrder) bool { return o.round == round })
}

// resumeOrder brings back this round's order, if it was kept. Any who have joined since go in by their initiative.
func (t *step) resumeOrder() {
	at := t.past.orderOf(t.round)
	if at < 0 {
		return
	}
	kept := t.past.orders[at]
	t.past.orders = slices.Delete(slices.Clone(t.past.orders), at, at+1)
	t.order = nil
	for i, id := range kept.members[:min(len(kept.members), len(kept.initiatives))] {
		if m := t.Member(id); m != nil && !slices.Contains(t.order, m) {
			initiative, err := strconv.Atoi(kept.initiatives[i])
			m.initiative = sheets.Maybe[int]{N: initiative, Known: err == nil}
			t.order = append(t.order, m)
		}
	}
	for _, m := range t.members {
		if !slices.Contains(t.order, m) {
			t.rank(m)
		}
	}
}
