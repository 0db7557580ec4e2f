package session

import (
	"cmp"
	"slices"
)

// Withhold takes all that is for the GM alone out of a draft of a player's copy, and reports whether there was any.
func (s *state) Withhold() (withheld bool) {
	onShow := slices.DeleteFunc(slices.Clone(s.handouts), func(handout Handout) bool { return !handout.shown })
	withheld = len(s.prepared.encounters)+len(s.prepared.groups) > 0 || len(onShow) < len(s.handouts)
	s.prepared, s.handouts = preparation{}, onShow
	withheld = s.withholdRecaps() || withheld
	return s.withholdFoes() || withheld
}

// withholdRecaps drops the record of play, which has the GM's notes and the real names of foes who may have left the table.
func (s *state) withholdRecaps() (withheld bool) {
	withheld = len(s.fight.fighters)+len(s.happenings) > 0
	s.fight.fighters, s.happenings = nil, nil
	for i := range s.nights {
		withheld = withheld || s.nights[i].recap != ""
		s.nights[i].recap = ""
	}
	return withheld
}

// withholdFoes leaves only the foes whom the players see, as they know them.
func (s *state) withholdFoes() (withheld bool) {
	table := &Session{members: newMembers(len(s.seats))}
	for i, m := range table.members {
		m.seat, m.index = s.seats[i], i
	}
	if s.game() == nil || !table.hasSecrets() {
		return false
	}
	s.seats = nil
	for _, m := range seenAmong(table.members) {
		s.seats = append(s.seats, s.publicSeat(m, table.PublicName(m)))
	}
	closeGaps(s.seats)
	if acting := table.Member(s.actingID); acting != nil && !acting.IsSeen() {
		s.actingID = ""
	}
	// These name foes in their texts, and count them.
	s.blows, s.cues, s.tally, s.past = nil, nil, tally{}, past{}
	return true
}

// publicSeat gives a foe who goes by another name a blank sheet, since its own would tell what it is.
func (s *state) publicSeat(m *Member, name string) seat {
	public := m.seat
	public.secrecy, public.aliasNumber = secrecy{}, 0
	if m.alias != "" || name != m.Name() {
		public.name, public.sheetID, public.foe = name, "", s.game().BlankAs(m.ID, name)
	}
	return public
}

// closeGaps numbers the places in the order afresh, so that none is left where someone unseen was.
func closeGaps(seats []seat) {
	var placed []*seat
	for i := range seats {
		if seats[i].place > 0 {
			placed = append(placed, &seats[i])
		}
	}
	slices.SortStableFunc(placed, func(a, b *seat) int { return cmp.Compare(a.place, b.place) })
	for i, seat := range placed {
		seat.place = i + 1
	}
}
