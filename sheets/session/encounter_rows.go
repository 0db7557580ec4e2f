package session

import (
	"errors"
	"fmt"
	"slices"

	"muster/sheets"
)

const (
	encountersKey = "encounters"
	groupsKey     = "encounter_foes"

	// encountersVersion is the first format whose readers keep encounters out of a player's copy.
	encountersVersion = 2

	mostEncounters  = 1000
	mostInEncounter = 500
)

// A preparation is a session's encounters as they are stored. Its rows are shared between
// versions of the session, and so are never changed in place.
type preparation struct {
	encounters []encounterRow
	// groups are a list of their own, so that a merge matches each by its id.
	groups []groupRow
}

type encounterRow struct {
	sheets.Record
	name, notes, situation string
	deployed               int
}

type groupRow struct {
	sheets.Record
	encounter string // its id
	name      string
	count     int
	secrecy
	foeKind
}

var (
	encounterNameSpec      = sheets.Text(sheets.KeyName, "Name")
	encounterNotesSpec     = sheets.LongText(sheets.KeyNotes, "Notes")
	encounterSituationSpec = sheets.Text(KeySituation, "Situation")
	deployedSpec           = sheets.Whole("deployed", "Times deployed").AtLeast(0)

	groupEncounterSpec = sheets.Text("encounter", "Id of the encounter")
	groupEntrySpec     = sheets.LongText("book_entry", "As the book had it")
	groupNumbersSpec   = sheets.Text("numbers", "Made from")
)

func (e *encounterRow) Title() string { return sheets.NameOr(e.name, unnamedEncounter) }

func (e *encounterRow) Fields() []sheets.Field {
	return []sheets.Field{
		encounterNameSpec.At(&e.name),
		encounterNotesSpec.At(&e.notes).Sparse(),
		encounterSituationSpec.At(&e.situation).Sparse(),
		deployedSpec.At(&e.deployed).Sparse(),
	}
}

func (g *groupRow) Title() string               { return sheets.NameOr(g.name, unnamedFoe) }
func (g *groupRow) Template() **sheets.Template { return &g.template }

func (g *groupRow) Fields() []sheets.Field {
	return []sheets.Field{
		groupEncounterSpec.At(&g.encounter),
		seatNameSpec.At(&g.name),
		countArg.At(&g.count),
		hiddenSpec.At(&g.hidden).Sparse(),
		aliasSpec.At(&g.alias).Sparse(),
		arrivesSpec.At(&g.arrives).Sparse(),
		bestiaryArg.At(&g.beast).Sparse(),
		groupEntrySpec.At(&g.bookEntry).Sparse(),
		groupNumbersSpec.At(&g.numbers).Sparse(),
		randomArg.At(&g.random).Sparse(),
		sheetIDSpec.At(&g.sheetID).Sparse(),
	}
}

func (p *preparation) encounterList() sheets.List {
	return sheets.ListOf(encountersKey, "Encounters", "encounter", &p.encounters, encounterRow{}).Bulky()
}

func (p *preparation) groupList() sheets.List {
	return sheets.ListOf(groupsKey, "Foes of the encounters", "group of foes", &p.groups, groupRow{count: 1}).Bulky()
}

// FormatVersion is the version that the session needs, besides what its fields do.
func (s *state) FormatVersion() int {
	if len(s.prepared.encounters) > 0 {
		return encountersVersion
	}
	return 0
}

// changeEncounters gives the step rows of its own, and returns them to be changed.
func (t *step) changeEncounters() *preparation {
	t.prepared = &preparation{encounters: slices.Clone(t.prepared.encounters), groups: t.prepared.groups}
	return t.prepared
}

// changeGroups is changeEncounters for the groups as well.
func (t *step) changeGroups() *preparation {
	own := t.changeEncounters()
	own.groups = slices.Clone(own.groups)
	return own
}

func (p *preparation) addEncounter(row encounterRow) error {
	if len(p.encounters) >= mostEncounters {
		return errTooManyEncounters
	}
	row.Record = sheets.NewRecord()
	p.encounters = append(p.encounters, row)
	return nil
}

var errTooManyEncounters = errors.New("a session holds at most 1,000 encounters: remove some, or start another session")

// checkFoes refuses an encounter whose groups could not be deployed.
func (p *preparation) checkFoes(encounter *encounterRow) error {
	total := 0
	for _, group := range p.groupsOf(encounter.ID) {
		total += group.count
		switch {
		case group.isLinked() && group.count > 1:
			return errLinkedCopies
		case group.count > mostAtOnce:
			return fmt.Errorf("an encounter holds at most %d foes of one kind, and %s would be %d", mostAtOnce, group.Title(), group.count)
		}
		if err := checkAlias(group.alias); err != nil {
			return err
		}
	}
	if total > mostInEncounter {
		return fmt.Errorf("an encounter holds at most %d foes, and %s would have %d", mostInEncounter, encounter.Title(), total)
	}
	return nil
}
