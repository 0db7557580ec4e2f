package session

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"muster/sheets"
)

// Order lists the members as they take their turns in this round, or in this
// phase of it. It is empty outside a fight.
func (s *Session) Order() []*Member {
	order := slices.Clone(s.order)
	if s.Declaring() {
		slices.Reverse(order)
	}
	return order
}

// rankForRound finds everyone's initiative and sorts them by it, if this is a round in which the game does.
func (t *step) rankForRound() error {
	if t.round > 1 && !t.book.turnOrder.rollsEachRound() {
		return nil
	}
	for _, m := range t.members {
		if t.round == 1 && m.initiative.Known {
			continue // typed in before the fight
		}
		if err := t.rollInitiative(m); err != nil {
			return err
		}
	}
	t.sortOrder()
	return nil
}

func (t *step) rollInitiative(m *Member) (err error) {
	m.initiative, err = t.book.turnOrder.rollInitiative(t, m)
	return err
}

// followSheets moves anyone whose sheet has changed their initiative.
func (s *Session) followSheets() {
	key := s.book.turnOrder.initiativeKey()
	if key == "" {
		return
	}
	var changed []*Member // gathered first, since ranking reorders them
	for _, m := range s.order {
		if m.initiative.Known && m.followed != (sheetInitiative{m.Sheet, m.initiative}) {
			changed = append(changed, m)
		}
	}
	for _, m := range changed {
		if now := m.number(key); now.Known && now != m.initiative {
			m.initiative = now
			s.rank(m)
		}
		m.followed = sheetInitiative{m.Sheet, m.initiative}
	}
}

// compare is negative if a acts before b. The order of joining settles any tie.
func (s *Session) compare(a, b *Member) int {
	order := s.book.turnOrder
	switch aFirst, bFirst := order.goesFirst(s, a), order.goesFirst(s, b); {
	case aFirst && !bFirst:
		return -1
	case bFirst && !aFirst:
		return 1
	}
	if by := higherFirst(a.initiative, b.initiative); by != 0 {
		return by
	}
	return cmp.Or(higherFirst(order.tiebreak(a), order.tiebreak(b)), cmp.Compare(a.index, b.index))
}

// higherFirst puts a blank last.
func higherFirst(a, b sheets.Maybe[int]) int {
	value := func(n sheets.Maybe[int]) int {
		if !n.Known {
			return math.MinInt
		}
		return n.N
	}
	return cmp.Compare(value(b), value(a))
}

func (s *Session) sortOrder() {
	s.order = slices.Clone(s.members)
	slices.SortFunc(s.order, s.compare)
}

// rank puts one member in its place, and moves nobody else. If the GM has moved
// others by hand, that is the last place with the fewest on the wrong side of it.
func (s *Session) rank(m *Member) {
	s.order = without(s.order, m)
	at, best, score := 0, 0, 0
	for i, other := range s.order {
		score += cmp.Compare(s.compare(m, other), 0)
		if score >= best {
			at, best = i+1, score
		}
	}
	s.order = slices.Insert(s.order, at, m)
}

func without(members []*Member, gone *Member) []*Member {
	return slices.DeleteFunc(members, func(m *Member) bool { return m == gone })
}

func (t *step) typeInitiative(p *sheets.Play) error {
	m, err := t.findOne(whoArg.Of(p))
	if err != nil {
		return err
	}
	initiative := initiativeArg.Of(p)
	m.initiative = sheets.Some(initiative)
	if key := t.book.turnOrder.initiativeKey(); key != "" && m.hasSheet() {
		if err := t.editSheet(m, sheets.SetTo(key, initiative)); err != nil {
			return err
		}
	}
	t.setTitle("Initiative %d: %s", initiative, m.Name())
	t.say("%s acts on %d, as typed in.", m.Name(), initiative)
	if t.round == 0 {
		return nil
	}
	t.rank(m)
	return t.reconsiderTurn(m)
}

func (t *step) reorder(p *sheets.Play) error {
	position := positionArg.Of(p)
	m, err := t.findOne(whoArg.Of(p))
	switch {
	case err != nil:
		return err
	case t.round == 0:
		return errors.New("there is no turn order until a round has started")
	case position > len(t.order):
		return fmt.Errorf("there is no position %d: the last is %d", position, len(t.order))
	}
	t.order = slices.Insert(without(t.Order(), m), position-1, m)
	if t.Declaring() {
		slices.Reverse(t.order)
	}
	t.setTitle("Move %s", m.Name())
	t.say("%s is now number %d in the order.", m.Name(), position)
	t.makeUpTurn(m)
	return t.reconsiderTurn(m)
}
