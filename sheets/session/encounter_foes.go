package session

import (
	"fmt"
	"strings"

	"muster/sheets"
)

// addToEncounter raises the count of a group that is the same in all else, or starts one.
func (t *step) addToEncounter(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	source, err := t.readSource(p)
	if err != nil {
		return err
	}
	added := groupRow{Record: sheets.NewRecord(), name: source.name, count: countArg.Of(p), secrecy: secrecyOf(p)}
	added.alias = strings.TrimSpace(added.alias)
	added.foeKind, err = kindOf(source)
	if err != nil {
		return err
	}
	if err := t.checkFoesFit(source, added.count); err != nil {
		return err
	}
	if source.linked && t.shelf.Get(added.sheetID) == nil {
		t.leavers = append(t.leavers, Change{After: source.sheet})
		t.say("%s is imported: play changes the library's copy.", source.name)
	}
	own := t.changeGroups()
	encounter := &own.encounters[index]
	added.encounter = encounter.ID
	group := own.absorb(added)
	if group.isLinked() && group.count > 1 {
		return fmt.Errorf("%s is already in %s", source.name, encounter.Title())
	}
	t.setTitle("Add %s to %s", counted(source.name, added.count), encounter.Title())
	t.say("%s now has %s.", encounter.Title(), commaList(own.describeFoes(encounter)))
	t.reportEncounter(encounter)
	return own.checkFoes(encounter)
}

// checkFoesFit tries a source, so that a mistake is refused now and not on the night.
func (t *step) checkFoesFit(source foeSource, count int) error {
	sheet, err := t.typicalFoe(source)
	if err != nil || source.linked {
		return err
	}
	return checkCopies(sheet, count)
}

// absorb returns the group that the foes are now in.
func (p *preparation) absorb(added groupRow) *groupRow {
	for _, group := range p.groupsOf(added.encounter) {
		isAlike := sheets.SameName(group.name, added.name) && group.secrecy == added.secrecy
		if group.equal(added.foeKind) && (isAlike || added.isLinked()) {
			group.count += added.count
			return group
		}
	}
	p.groups = append(p.groups, added)
	return &p.groups[len(p.groups)-1]
}

func (p *preparation) describeFoes(encounter *encounterRow) (words []string) {
	for _, group := range p.groupsOf(encounter.ID) {
		words = append(words, counted(group.Title(), group.count))
	}
	return words
}

// counted is "3 × Sapper", or just the name for one.
func counted(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%d × %s", count, name)
}
