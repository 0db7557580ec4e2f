package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The actions that prepare encounters. ActionAdd puts foes in one.
const (
	ActionEncounter          = "encounter"
	ActionDeploy             = "deploy"
	ActionRenameEncounter    = "rename_encounter"
	ActionDuplicateEncounter = "duplicate_encounter"
	ActionRemoveEncounter    = "remove_encounter"
	ActionDropFoes           = "drop_foes"
)

var (
	encounterArg      = rule.Text(sheets.Text("encounter", "Encounter"))
	encounterNameArg  = rule.Text(encounterNameSpec)
	encounterNotesArg = rule.Text(encounterNotesSpec)
	groupArg          = rule.Text(sheets.Text("foes", "Which foes").Needed())
)

// encounterActions are given the argument situation, if the game has any.
func encounterActions(situationArgs []sheets.Spec) rule.Rules[*step] {
	which := encounterArg.Needed()
	return rule.Rules[*step]{
		{
			Key:   ActionEncounter,
			Label: "Prepare an encounter",
			Help:  "Prepares an encounter, or edits the one of that name. Its foes are put in by add, with encounter=NAME.",
			Args:  append([]sheets.Spec{encounterNameArg.Needed(), encounterNotesArg.Spec}, situationArgs...),
			Run:   (*step).prepareEncounter,
		},
		{
			Key:   ActionDeploy,
			Label: "Deploy",
			Help:  "Seats fresh copies of an encounter's foes, and sets its situation. It can be deployed again.",
			Args:  []sheets.Spec{which},
			Run:   (*step).deploy,
		},
		{
			Key:   ActionRenameEncounter,
			Label: "Rename an encounter",
			Help:  "Gives an encounter another name.",
			Args:  []sheets.Spec{which, encounterNameArg.Needed()},
			Run:   (*step).renameEncounter,
		},
		{
			Key:   ActionDuplicateEncounter,
			Label: "Duplicate an encounter",
			Help:  "Makes a copy of an encounter, with its notes and its foes.",
			Args:  []sheets.Spec{which, encounterNameArg.Spec},
			Run:   (*step).duplicateEncounter,
		},
		{
			Key:   ActionRemoveEncounter,
			Label: "Remove an encounter",
			Help:  "Removes an encounter. Foes that it has put on the table stay there.",
			Args:  []sheets.Spec{which},
			Run:   (*step).removeEncounter,
		},
		{
			Key:   ActionDropFoes,
			Label: "Drop foes from an encounter",
			Help:  "Takes one kind of foe out of an encounter, by its name or its number there.",
			Args:  []sheets.Spec{which, groupArg.Spec},
			Run:   (*step).dropFoes,
		},
	}
}

func (t *step) prepareEncounter(p *sheets.Play) error {
	name, own := strings.TrimSpace(encounterNameArg.Of(p)), t.changeEncounters()
	var index int
	switch called := own.called(name); len(called) {
	case 0:
		index = len(own.encounters)
		if err := own.addEncounter(encounterRow{name: name}); err != nil {
			return err
		}
		t.setTitle("Prepare %s", name)
		t.say("%s is prepared, with no foes yet.", name)
	case 1:
		index = called[0]
		t.setTitle("Edit the encounter %s", own.encounters[index].Title())
		t.say("The encounter %s is updated.", own.encounters[index].Title())
	default:
		return fmt.Errorf("%d encounters are called %q: rename one first", len(called), name)
	}
	row := &own.encounters[index]
	if encounterNotesArg.IsGiven(p) {
		row.notes = encounterNotesArg.Of(p)
	}
	if situationArg.IsDeclared(p) && situationArg.IsGiven(p) {
		row.situation = situationArg.Of(p)
	}
	t.reportEncounter(row)
	return nil
}

func (t *step) reportEncounter(row *encounterRow) {
	t.report("encounter", sheets.TextValue(row.name))
	t.report("encounter_id", sheets.TextValue(row.ID))
}

func (t *step) renameEncounter(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	name := strings.TrimSpace(encounterNameArg.Of(p))
	if slices.ContainsFunc(t.prepared.called(name), func(other int) bool { return other != index }) {
		return nameTaken(name)
	}
	row := &t.changeEncounters().encounters[index]
	t.setTitle("Rename %s to %s", row.Title(), name)
	t.say("%s is now called %s.", row.Title(), name)
	row.name = name
	t.reportEncounter(row)
	return nil
}

func nameTaken(name string) error { return fmt.Errorf("there is already an encounter called %q", name) }

func (t *step) duplicateEncounter(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	own := t.changeGroups()
	original := own.encounters[index]
	name := sheets.NameOr(encounterNameArg.Of(p), own.freeName(original.Title()))
	if len(own.called(name)) > 0 {
		return nameTaken(name)
	}
	if err := own.addEncounter(encounterRow{name: name, notes: original.notes, situation: original.situation}); err != nil {
		return err
	}
	duplicate := &own.encounters[len(own.encounters)-1]
	for _, group := range own.groupsOf(original.ID) {
		copied := *group
		copied.Record, copied.encounter = sheets.NewRecord(), duplicate.ID
		own.groups = append(own.groups, copied)
	}
	t.setTitle("Duplicate %s as %s", original.Title(), name)
	t.say("%s is a copy of %s.", name, original.Title())
	t.reportEncounter(duplicate)
	return nil
}

// freeName is a name with the first number after it that no encounter has.
func (p *preparation) freeName(name string) string {
	original := splitName(name)
	for number := max(1, original.number) + 1; ; number++ {
		if free := original.stem + " " + strconv.Itoa(number); len(p.called(free)) == 0 {
			return free
		}
	}
}

func (t *step) removeEncounter(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	own := t.changeGroups()
	removed := own.encounters[index]
	own.encounters = slices.Delete(own.encounters, index, index+1)
	own.groups = slices.DeleteFunc(own.groups, func(group groupRow) bool { return group.encounter == removed.ID })
	t.setTitle("Remove the encounter %s", removed.Title())
	t.say("The encounter %s is removed.", removed.Title())
	t.reportEncounter(&removed)
	return nil
}

func (t *step) dropFoes(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	encounter := &t.prepared.encounters[index]
	dropped, err := findGroup(t.prepared.groupsOf(encounter.ID), groupArg.Of(p))
	if err != nil {
		return err
	}
	own := t.changeGroups()
	own.groups = slices.DeleteFunc(own.groups, func(group groupRow) bool { return group.ID == dropped.ID })
	t.setTitle("Drop %s from %s", dropped.Title(), encounter.Title())
	t.say("%s no longer has %s.", encounter.Title(), counted(dropped.Title(), dropped.count))
	t.reportEncounter(encounter)
	return nil
}

// findGroup returns the one of an encounter's groups that a user has named: by id, by name or by number.
func findGroup(groups []*groupRow, ref string) (*groupRow, error) {
	if len(groups) == 0 {
		return nil, errors.New("that encounter has no foes")
	}
	var titles []string
	var called []*groupRow
	for _, group := range groups {
		titles = append(titles, group.Title())
		if group.ID == ref || sheets.SameName(group.Title(), ref) {
			called = append(called, group)
		}
	}
	number, err := strconv.Atoi(ref)
	switch {
	case len(called) == 1:
		return called[0], nil
	case len(called) > 1:
		return nil, fmt.Errorf("%d kinds of foe are called %q, so give a number from 1 to %d", len(called), ref, len(groups))
	case err == nil && number >= 1 && number <= len(groups):
		return groups[number-1], nil
	}
	return nil, fmt.Errorf("that encounter has no foes called %q%s", ref, sheets.Suggest(ref, titles))
}
