package session

import (
	"slices"

	"muster/sheets"
)

// A Session is a session's document together with its members' sheets, at one
// moment. It never changes: Do and Set return what is to be saved.
type Session struct {
	progress
	doc     *sheets.Document
	book    *rulebook
	house   []sheets.Cell // those that are set
	shelf   Shelf
	members []*Member // in the order of joining
	order   []*Member // from the highest initiative down; empty outside a fight
	acting  *Member   // the one with actingID, or nil
	blows   []Blow
	// unrecorded is set for a fight that is only supposed, of which nothing is saved or told.
	unrecorded bool
	// These three are shared with the document, and so are never changed in place.
	cues  []cue
	tally tally
	past  past

	prepared *preparation
}

// Doc is the session's own document.
func (s *Session) Doc() *sheets.Document { return s.doc }

// Rules is the game being played.
func (s *Session) Rules() *sheets.Game { return s.book.game }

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

// withSheet returns the member whose sheet has the given id, or nil.
func (s *Session) withSheet(id string) *Member {
	if i := slices.IndexFunc(s.members, func(m *Member) bool { return m.hasSheet() && m.Sheet.ID() == id }); i >= 0 {
		return s.members[i]
	}
	return nil
}

// Own returns one of the session's own cells, as against a member's.
func (s *Session) Own(key string) sheets.Cell { return s.doc.Values().Get(key) }

// Settings describes what says how the session is played.
func (s *Session) Settings() []sheets.Cell {
	settings := []sheets.Cell{s.Own(KeyRoundSeconds)}
	for _, rule := range s.book.house {
		settings = append(settings, s.Own(rule.spec.Key))
	}
	return settings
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

// Total adds up what the game counts for one side, such as an army's points.
func (s *Session) Total(side sheets.Side) (total int) {
	for _, m := range s.On(side) {
		total += m.number(s.Rules().Board.Total).N
	}
	return total
}

// where lists the members of whom something holds, in the order of joining.
func (s *Session) where(holds func(*Member) bool) []*Member {
	return slices.DeleteFunc(slices.Clone(s.members), func(m *Member) bool { return !holds(m) })
}
