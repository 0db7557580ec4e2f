package session

import (
	"reflect"
	"slices"

	"muster/sheets"
)

// PlaysLike reports whether another forecaster would play the very same fights, so that running both is a waste.
// Names and notes make no difference.
func (f *Forecaster) PlaysLike(other *Forecaster) bool {
	a, b := f.request, other.request
	sameFoes := func(mine, theirs foesToSeat) bool {
		return mine.count == theirs.count &&
			mine.secrets.unnamed() == theirs.secrets.unnamed() &&
			f.table.prepared.kindOf(mine.groupID).equal(other.table.prepared.kindOf(theirs.groupID)) &&
			(!mine.source.linked || sameButForWords(mine.source.sheet, theirs.source.sheet))
	}
	return a.Fights == b.Fights && a.Seed == b.Seed && a.Tactics == b.Tactics &&
		slices.EqualFunc(f.joining, other.joining, sameFoes) &&
		sameFight(f.table, other.table)
}

func sameFight(a, b *Session) bool {
	here, there := a.progress, b.progress
	here.chronicle, there.chronicle = chronicle{}, chronicle{}
	return reflect.DeepEqual(here, there) &&
		slices.EqualFunc(a.house, b.house, sameSetting) &&
		slices.EqualFunc(a.blows, b.blows, sameHits) &&
		slices.EqualFunc(a.members, b.members, sameFighter)
}

func sameHits(a, b Blow) bool { return a.target == b.target && reflect.DeepEqual(a.hits, b.hits) }

func sameFighter(a, b *Member) bool {
	bare := func(s seat) seat {
		s.name, s.foe, s.secrecy, s.aliasNumber = "", nil, s.unnamed(), 0
		return s
	}
	return reflect.DeepEqual(bare(a.seat), bare(b.seat)) && sameButForWords(a.Sheet, b.Sheet)
}

// sameButForWords compares two sheets, either of which may be missing, apart from their names and notes.
func sameButForWords(a, b *sheets.Document) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	var words []sheets.Cell
	for _, key := range []string{sheets.KeyName, "player", sheets.KeyNotes, sheets.KeyGMNotes} {
		words = append(words, a.Values().Get(key))
	}
	reworded, err := b.Overlay(words)
	return err == nil && reworded.Equal(a)
}

func (s secrecy) unnamed() secrecy {
	s.alias = ""
	return s
}

func (p *preparation) kindOf(groupID string) foeKind {
	return p.groups[slices.IndexFunc(p.groups, func(group groupRow) bool { return group.ID == groupID })].foeKind
}
