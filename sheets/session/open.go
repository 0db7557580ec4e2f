package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/sheets"
)

// A Shelf is where a session finds sheets.
type Shelf struct {
	// Get returns the library's sheet with the given id, or nil.
	Get func(id string) *sheets.Document
	// Find returns the sheet that a user has named, which may be outside the library.
	Find func(ref string) (*sheets.Document, error)
	// ReadHandout reads a picture or a text from a file. It may be nil.
	ReadHandout func(path string) (Handout, error)
}

// Open gathers a session's members. One who is not on the shelf is missing, and
// keeps a seat.
func Open(doc *sheets.Document, shelf Shelf) (*Session, error) {
	return new(Session).Reopen(doc, shelf)
}

// Reopen is Open for a later version. It keeps the Sheet of each member who has
// not changed, so that a view can tell.
func (s *Session) Reopen(doc *sheets.Document, shelf Shelf) (*Session, error) {
	content, isSession := sheets.Content[*state](doc)
	if !isSession {
		return nil, fmt.Errorf("%s is not a session", doc.Title())
	}
	if content.game() == nil {
		return nil, errors.New("a session needs its game, as in rules=" + content.books.games[0].Key)
	}
	next := &Session{
		progress: content.progress,
		doc:      doc,
		book:     content.book(),
		house:    content.houseCells(),
		shelf:    shelf,
		blows:    readBlows(content.blows),
		cues:     content.cues,
		tally:    content.tally,
		past:     content.past,
		prepared: &content.prepared,
	}
	if err := next.gatherMembers(content.seats, s.governedBy(next.house)); err != nil {
		return nil, err
	}
	if next.round > 0 {
		next.restoreFight(s)
	}
	return next, nil
}

// restoreFight reads the order and the turn from the seats.
func (s *Session) restoreFight(earlier *Session) {
	s.acting = s.Member(s.actingID)
	s.order = slices.Clone(s.members)
	slices.SortStableFunc(s.order, func(a, b *Member) int { return cmp.Compare(a.place, b.place) })
	for i := range min(len(s.members), len(earlier.members)) {
		s.members[i].followed = earlier.members[i].followed // harmless if it is someone else's, whose sheet will not match
	}
	s.followSheets()
}

// governedBy maps each stored sheet to its member's Sheet, if these are the house rules that they are under.
// With no house rules the two are the same, and no map is needed.
func (s *Session) governedBy(house []sheets.Cell) map[*sheets.Document]*sheets.Document {
	if len(house) == 0 || !slices.EqualFunc(s.house, house, sameSetting) {
		return nil
	}
	governed := make(map[*sheets.Document]*sheets.Document, len(s.members))
	for _, m := range s.members {
		governed[m.stored] = m.Sheet
	}
	return governed
}

func sameSetting(a, b sheets.Cell) bool {
	return a.Key == b.Key && a.Value.String() == b.Value.String()
}

func (s *Session) gatherMembers(seats []seat, governed map[*sheets.Document]*sheets.Document) (err error) {
	s.members = newMembers(len(seats))
	for i, m := range s.members {
		m.seat, m.index = seats[i], i
		m.stored = s.sheetIn(&m.seat)
		m.Sheet = governed[m.stored]
		if m.Sheet == nil && m.stored != nil {
			m.Sheet, err = m.stored.Overlay(s.house)
		}
		if err != nil {
			return err
		}
		m.opened = m.Sheet
	}
	return nil
}

// newMembers allocates them all together, since each step makes them afresh.
func newMembers(count int) []*Member {
	block, members := make([]Member, count), make([]*Member, count)
	for i := range block {
		members[i] = &block[i]
	}
	return members
}

// sheetIn returns nil if the seat's sheet is missing, or is for another game.
func (s *Session) sheetIn(seat *seat) *sheets.Document {
	doc := seat.foe
	if doc == nil {
		doc = s.shelf.Get(seat.sheetID)
	}
	if doc == nil || doc.Game().Key != s.Rules().Key {
		return nil
	}
	return doc
}
