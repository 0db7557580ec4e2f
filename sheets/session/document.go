package session

import (
	"slices"

	"muster/resources"
	"muster/sheets"
)

// New returns a session of the given Kind. The edits must give its rules.
func New(kind *sheets.Game, edits ...sheets.Edit) (*sheets.Document, error) {
	rules := slices.DeleteFunc(slices.Clone(edits), func(edit sheets.Edit) bool { return !sheets.SameName(edit.Key, KeyRules) })
	doc, err := kind.Blank().Set(rules...)
	if err != nil {
		return nil, err
	}
	empty, err := Open(doc, Shelf{})
	if err != nil {
		return nil, err
	}
	event, err := empty.Set(edits...)
	if err != nil {
		return nil, err
	}
	return event.Changes[0].After, nil
}

// Sample returns a game's ready-made session, whose party is among the game's samples.
func Sample(games sheets.Games, game *sheets.Game) (*sheets.Document, error) {
	data, err := resources.SampleSession(game.Key)
	if err != nil {
		return nil, err
	}
	return AddTo(games).Decode(data)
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

// PartyIDs lists the library's sheets that are a document's party, if it is a session.
func PartyIDs(doc *sheets.Document) (ids []string) {
	content, isSession := sheets.Content[*state](doc)
	if !isSession {
		return nil
	}
	for _, seat := range content.seats {
		if seat.sheetID != "" && seat.side != string(sheets.Foes) {
			ids = append(ids, seat.sheetID)
		}
	}
	return ids
}

// SheetIDs lists all the library's sheets that a session needs, each once: the party's, and then
// those of linked foes, at the table or in an encounter.
func SheetIDs(doc *sheets.Document) []string {
	content, isSession := sheets.Content[*state](doc)
	if !isSession {
		return nil
	}
	ids := PartyIDs(doc)
	include := func(id string) {
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for i := range content.seats {
		include(content.seats[i].sheetID)
	}
	for i := range content.prepared.groups {
		include(content.prepared.groups[i].sheetID)
	}
	return ids
}

// Overrules returns the id of a library sheet's seat, if a document is a session that seats it under house rules other than its own.
func Overrules(doc, sheet *sheets.Document) (seatID string, overrules bool) {
	content, isSession := sheets.Content[*state](doc)
	if !isSession {
		return "", false
	}
	i := slices.IndexFunc(content.seats, func(s seat) bool { return s.sheetID == sheet.ID() })
	differs := func(rule sheets.Cell) bool { return !sameSetting(rule, sheet.Values().Get(rule.Key)) }
	if i < 0 || !slices.ContainsFunc(content.houseCells(), differs) {
		return "", false
	}
	return content.seats[i].ID, true
}
