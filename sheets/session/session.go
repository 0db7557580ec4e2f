// Package session is the GM's table: a party, its foes, the turn order and the
// clock. A session is stored as a sheets.Document, which holds its foes and
// points at the party's sheets by id.
package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// A Session is a session's document together with its members' sheets, at one
// moment. It never changes: Do and Set return what is to be saved.
type Session struct {
	progress
	doc     *sheets.Document
	rules   *sheets.Game
	house   []sheets.Cell // those that are set
	shelf   Shelf
	members []*Member // in the order of joining
	order   []*Member // in the order of acting; empty outside a fight
	blows   []Blow
}

// A Shelf is where a session finds sheets.
type Shelf struct {
	// Get returns the library's sheet with the given id, or nil.
	Get func(id string) *sheets.Document
	// Find returns the sheet that a user has named, which may be outside the library.
	Find func(ref string) (*sheets.Document, error)
}

// A Member is someone in a session.
type Member struct {
	seat
	// Sheet is under the session's house rules. It is nil if it is missing.
	Sheet  *sheets.Document
	stored *sheets.Document // as the library or the session holds it
}

// Name is the member's name, even if the sheet is missing.
func (m *Member) Name() string {
	if m.Sheet != nil {
		return m.Sheet.Title()
	}
	return sheets.NameOr(m.name, "Unnamed member")
}

// Side is who the member is with.
func (m *Member) Side() sheets.Side { return sheets.Side(m.side) }

// SheetID is the id of the member's sheet in the library, or "" for a foe.
func (m *Member) SheetID() string { return m.sheetID }

// Initiative is the number that the member acts on, if there is one yet.
func (m *Member) Initiative() sheets.Maybe[int] { return m.initiative }

// Done reports whether the member has had a turn in this round or phase.
func (m *Member) Done() bool { return m.done }

// CanAct says why the member's turn is skipped, or returns nil.
func (m *Member) CanAct() error {
	if m.Sheet == nil {
		return m.missing()
	}
	return m.Sheet.CanAct()
}

func (m *Member) missing() error {
	return fmt.Errorf("the sheet of %s is not in the library", m.Name())
}

// Status is the sheet's, or that it is missing.
func (m *Member) Status() sheets.Option {
	if m.Sheet == nil {
		return sheets.Option{Key: "missing", Label: "Missing", Tone: sheets.Bad}
	}
	return m.Sheet.Values().Status()
}

// Is reports whether a document is a session.
func Is(doc *sheets.Document) bool { return doc != nil && doc.Game().Key == Key }

// GameOf returns the game that a sheet or session is for. It is nil for a
// session that has none.
func GameOf(doc *sheets.Document) *sheets.Game {
	if content, isSession := sheets.Content[*state](doc); isSession {
		return content.game()
	}
	return doc.Game()
}

// Seats reports whether a document is a session with the library's sheet in it.
func Seats(doc *sheets.Document, sheetID string) bool {
	content, isSession := sheets.Content[*state](doc)
	return isSession && slices.ContainsFunc(content.seats, func(s seat) bool { return s.sheetID == sheetID })
}

// PartyIDs lists the library's sheets that a document seats, if it is a session.
func PartyIDs(doc *sheets.Document) (ids []string) {
	content, isSession := sheets.Content[*state](doc)
	if !isSession {
		return nil
	}
	for _, seat := range content.seats {
		if seat.sheetID != "" {
			ids = append(ids, seat.sheetID)
		}
	}
	return ids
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
	next := &Session{progress: content.progress, doc: doc, rules: content.game(), house: content.houseCells(), shelf: shelf, blows: content.blows}
	governed := map[*sheets.Document]*sheets.Document{}
	if slices.EqualFunc(s.house, next.house, sameSetting) {
		for _, m := range s.members {
			governed[m.stored] = m.Sheet
		}
	}
	for _, seat := range content.seats {
		m := &Member{seat: seat, stored: next.sheetIn(seat)}
		if m.Sheet = governed[m.stored]; m.Sheet == nil && m.stored != nil {
			var err error
			if m.Sheet, err = m.stored.Overlay(next.house); err != nil {
				return nil, err
			}
		}
		next.members = append(next.members, m)
	}
	next.restoreOrder()
	return next, nil
}

func (s *Session) sheetIn(seat seat) *sheets.Document {
	doc := seat.foe
	if doc == nil {
		doc = s.shelf.Get(seat.sheetID)
	}
	if doc == nil || doc.Game().Key != s.rules.Key {
		return nil
	}
	return doc
}

func (s *state) houseCells() (cells []sheets.Cell) {
	for i, rule := range s.books.house() {
		if rule.game == s.rules && !s.house[i].Blank {
			cells = append(cells, sheets.Cell{Spec: rule.spec, Value: s.house[i]})
		}
	}
	return cells
}

func sameSetting(a, b sheets.Cell) bool {
	return a.Key == b.Key && a.Value.String() == b.Value.String()
}

// Doc is the session's own document.
func (s *Session) Doc() *sheets.Document { return s.doc }

// Rules is the game being played.
func (s *Session) Rules() *sheets.Game { return s.rules }

// Members lists everyone, in the order of joining. It must not be changed.
func (s *Session) Members() []*Member { return s.members }

// On lists one side, in the order of joining.
func (s *Session) On(side sheets.Side) []*Member {
	return s.where(func(m *Member) bool { return m.Side() == side })
}

// PartySheets lists the sheets of the party, but for any that are missing.
func (s *Session) PartySheets() (docs []*sheets.Document) {
	for _, m := range s.On(sheets.Party) {
		if m.stored != nil {
			docs = append(docs, m.stored)
		}
	}
	return docs
}

// Member returns the member with the given id, or nil.
func (s *Session) Member(id string) *Member {
	if i := slices.IndexFunc(s.members, func(m *Member) bool { return m.ID == id }); i >= 0 {
		return s.members[i]
	}
	return nil
}

// Round is the number of the round, or 0 outside a fight.
func (s *Session) Round() int { return s.round }

// Acting is whose turn it is, or nil.
func (s *Session) Acting() *Member {
	if s.round == 0 {
		return nil
	}
	return s.Member(s.acting)
}

// Declaring reports whether the round is in its declaring phase.
func (s *Session) Declaring() bool { return s.phase == declaring }

// Stage says where the fight stands: "Round 2, declaring". It is "" outside one.
func (s *Session) Stage() string {
	if s.round == 0 {
		return ""
	}
	phase := map[string]string{declaring: "declaring", resolving: "resolving"}[s.phase]
	return sheets.Listed("Round "+strconv.Itoa(s.round), phase)
}

// Own returns one of the session's own cells, as against a member's.
func (s *Session) Own(key string) sheets.Cell { return s.doc.Values().Get(key) }

// Settings describes what says how the session is played.
func (s *Session) Settings() []sheets.Cell {
	return slices.DeleteFunc(slices.Clone(s.doc.Values().All()), func(cell sheets.Cell) bool {
		return cell.Key != KeyRoundSeconds && !strings.HasPrefix(cell.Key, housePrefix)
	})
}

// Warnings names the members whose sheets are missing. It is never nil.
func (s *Session) Warnings() []string {
	warnings := []string{}
	for _, m := range s.members {
		if m.Sheet == nil {
			warnings = append(warnings, sheets.Sentence(m.missing()))
		}
	}
	return warnings
}
