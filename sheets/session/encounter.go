package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
)

// An Encounter is a fight that the GM has prepared.
type Encounter struct {
	ID, Name, Notes string
	// Situation is the key of the one that deploying it sets, or "" to leave the session's as it is.
	Situation string
	// Deployed counts the times that it has been.
	Deployed int
	Foes     []FoeGroup

	index int
}

// A FoeGroup is one kind of foe in an encounter, and how many there are.
type FoeGroup struct {
	ID, Name string
	Count    int
	Hidden   bool
	Alias    string
	Arrives  int
	// Linked is set for a recurring villain, whose sheet is the library's own.
	Linked bool
	// Random is set if each copy is made at random, so that the Template is only an example.
	Random bool

	index int
	kind  foeKind
}

// Key is the key that Set takes for the encounter's name, notes or situation.
func (e Encounter) Key(column string) string { return sheets.CellKey(encountersKey, e.index, column) }

// Key is the key that Set takes for the group's name, count, hidden, alias or arrives.
func (g FoeGroup) Key(column string) string { return sheets.CellKey(groupsKey, g.index, column) }

// Title is the name, or a stand-in for an empty one.
func (e Encounter) Title() string { return sheets.NameOr(e.Name, unnamedEncounter) }

const unnamedEncounter = "Unnamed encounter"

// Encounters lists what has been prepared. It reads no template.
func (s *Session) Encounters() []Encounter {
	encounters := make([]Encounter, len(s.prepared.encounters))
	byID := make(map[string]*Encounter, len(encounters))
	for i := range encounters {
		row := &s.prepared.encounters[i]
		encounters[i] = Encounter{ID: row.ID, Name: row.name, Notes: row.notes, Situation: row.situation, Deployed: row.deployed, index: i}
		byID[row.ID] = &encounters[i]
	}
	for i := range s.prepared.groups {
		row := &s.prepared.groups[i]
		// A merge can bring a group whose encounter has been removed here.
		if encounter := byID[row.encounter]; encounter != nil {
			encounter.Foes = append(encounter.Foes, row.shown(i))
		}
	}
	return encounters
}

func (g *groupRow) shown(index int) FoeGroup {
	return FoeGroup{
		ID:      g.ID,
		Name:    g.Title(),
		Count:   g.count,
		Hidden:  g.hidden,
		Alias:   g.alias,
		Arrives: g.arrives,
		Linked:  g.isLinked(),
		Random:  g.random,
		index:   index,
		kind:    g.foeKind,
	}
}

// Template returns what a group's foes are like, under the session's house rules. What is rolled for each copy has its average.
func (s *Session) Template(group FoeGroup) (*sheets.Document, error) {
	source, err := s.sourceOf(group.kind, group.Name)
	if err != nil {
		return nil, err
	}
	sheet, err := s.typicalFoe(source)
	if err != nil {
		return nil, err
	}
	if !group.Linked {
		sheet = sheet.Duplicate(group.Name)
	}
	return sheet.Overlay(s.house)
}

// FindEncounter returns the one that a user has named: by id, by name or by number.
func (s *Session) FindEncounter(ref string) (Encounter, error) {
	index, err := s.prepared.find(ref)
	if err != nil {
		return Encounter{}, err
	}
	return s.Encounters()[index], nil
}

// find returns the index of an encounter.
func (p *preparation) find(ref string) (int, error) {
	if len(p.encounters) == 0 {
		return 0, errors.New("no encounter has been prepared: make one with the action " + ActionEncounter)
	}
	if i := slices.IndexFunc(p.encounters, func(row encounterRow) bool { return row.ID == ref }); i >= 0 {
		return i, nil
	}
	switch called := p.called(ref); {
	case len(called) == 1:
		return called[0], nil
	case len(called) > 1:
		return 0, fmt.Errorf("%d encounters are called %q, so give a number, such as %d", len(called), ref, called[0]+1)
	}
	number, err := strconv.Atoi(ref)
	switch {
	case err != nil:
		return 0, fmt.Errorf("there is no encounter called %q%s", ref, sheets.Suggest(ref, p.names()))
	case number < 1 || number > len(p.encounters):
		return 0, fmt.Errorf("there is no encounter %d: the last is number %d", number, len(p.encounters))
	}
	return number - 1, nil
}

// called lists the indexes of the encounters with a name.
func (p *preparation) called(name string) (indexes []int) {
	for i := range p.encounters {
		if sheets.SameName(p.encounters[i].name, name) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (p *preparation) names() []string {
	names := make([]string, len(p.encounters))
	for i := range p.encounters {
		names[i] = p.encounters[i].name
	}
	return names
}

// groupsOf lists the groups of the encounter with an id. They must not be changed, unless the preparation is a step's own copy.
func (p *preparation) groupsOf(id string) (groups []*groupRow) {
	for i := range p.groups {
		if p.groups[i].encounter == id {
			groups = append(groups, &p.groups[i])
		}
	}
	return groups
}
