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

// restoreOrder reads the order from the seats.
func (s *Session) restoreOrder() {
	if s.round > 0 {
		s.order = slices.Clone(s.members)
		slices.SortStableFunc(s.order, func(a, b *Member) int { return cmp.Compare(a.place, b.place) })
		s.followSheets()
	}
}

// followSheets moves anyone whose sheet has changed their initiative, as Protect does.
func (s *Session) followSheets() {
	fight := s.rules.Fight
	if fight.Roll == "" || fight.Cell == "" {
		return
	}
	for _, m := range slices.Clone(s.order) {
		if m.Sheet == nil || !m.initiative.Known {
			continue
		}
		if now := m.number(fight.Cell); now.Known && now != m.initiative {
			m.initiative = now
			s.rank(m)
		}
	}
}

func (m *Member) number(key string) sheets.Maybe[int] {
	if m.Sheet == nil || key == "" {
		return sheets.Maybe[int]{}
	}
	return m.Sheet.Values().Now(key).Value.Maybe()
}

// compare is negative if a acts before b. The order of joining settles any tie.
func (s *Session) compare(a, b *Member) int {
	tiebreak := s.rules.Fight.Tiebreak
	if by := cmp.Or(cmp.Compare(s.wave(a), s.wave(b)), higherFirst(a.initiative, b.initiative)); by != 0 {
		return by
	}
	return cmp.Or(higherFirst(a.number(tiebreak), b.number(tiebreak)), slices.Index(s.members, a)-slices.Index(s.members, b))
}

// wave is 0 for the side that the situation lets act first, and otherwise 1.
func (s *Session) wave(m *Member) int {
	if s.BySide() && m.Side() == sheets.Party {
		return 0
	}
	for _, situation := range s.rules.Fight.Situations {
		if situation.Key == s.situation && situation.First == m.Side() {
			return 0
		}
	}
	return 1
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

func (s *Session) sortOrder() { s.order = slices.SortedFunc(slices.Values(s.members), s.compare) }

// rank puts one member in its place, and moves nobody else. If the GM has moved
// others by hand, that is the last place with the fewest on the wrong side of it.
func (s *Session) rank(m *Member) {
	s.order = without(s.order, m)
	at, best, score := 0, 0, 0
	for i, other := range s.order {
		if score += cmp.Compare(s.compare(m, other), 0); score >= best {
			at, best = i+1, score
		}
	}
	s.order = slices.Insert(s.order, at, m)
}

func without(members []*Member, gone *Member) []*Member {
	return slices.DeleteFunc(members, func(m *Member) bool { return m == gone })
}

func (t *table) typeInitiative(p *sheets.Play) error {
	m, err := t.one(p.Text("who"))
	if err != nil {
		return err
	}
	m.initiative = sheets.Some(p.Int("value"))
	if fight := t.rules.Fight; fight.Roll != "" && fight.Cell != "" && m.Sheet != nil {
		edit := sheets.SetTo(fight.Cell, p.Int("value"))
		if err := t.edit(m, edit); err != nil {
			return err
		}
	}
	p.Headline(sheets.Neutral, "Initiative %d: %s", m.initiative.N, m.Name())
	t.say("%s acts on %d, as typed in.", m.Name(), m.initiative.N)
	if t.round > 0 {
		t.rank(m)
		t.followTop(m)
	}
	return nil
}

func (t *table) reorder(p *sheets.Play) error {
	m, err := t.one(p.Text("who"))
	switch position := p.Int("position"); {
	case err != nil:
		return err
	case t.round == 0:
		return errors.New("there is no turn order until a round has started")
	case position > len(t.order):
		return fmt.Errorf("there is no position %d: the last is %d", position, len(t.order))
	}
	t.order = slices.Insert(without(t.Order(), m), p.Int("position")-1, m)
	if t.Declaring() {
		slices.Reverse(t.order)
	}
	p.Headline(sheets.Neutral, "Move %s", m.Name())
	t.say("%s is now number %d in the order.", m.Name(), p.Int("position"))
	t.followTop(m)
	return nil
}

// followTop gives the turn to whoever now comes first, if nobody has done
// anything this round, or if the one acting has been moved before doing anything.
func (s *Session) followTop(moved *Member) {
	if s.begun && (s.acted || moved != s.Acting()) {
		return
	}
	order := s.Order()
	if i := slices.IndexFunc(order, func(m *Member) bool { return !m.done && m.CanAct() == nil }); i >= 0 {
		s.acting = order[i].ID
	}
}

func names(members []*Member) []string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Name()
	}
	return names
}
