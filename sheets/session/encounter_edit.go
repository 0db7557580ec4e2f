package session

import (
	"fmt"
	"slices"

	"muster/sheets"
)

// typedColumns are those of an encounter, and of a group, that Set may change. The rest are for the actions.
var typedColumns = map[string][]string{
	encountersKey: {encounterNameSpec.Key, encounterNotesSpec.Key, encounterSituationSpec.Key},
	groupsKey:     {seatNameSpec.Key, countArg.Key, hiddenSpec.Key, aliasSpec.Key, arrivesSpec.Key},
}

func checkTypedColumn(key, list, column string) error {
	if columns, isPrepared := typedColumns[list]; isPrepared && !slices.Contains(columns, column) {
		return fmt.Errorf("%s cannot be set: give %s", key, sheets.OneOf(columns))
	}
	return nil
}

// takeTyped makes the encounters that an edit has left the step's own, if they are sound.
func (t *step) takeTyped(typed *preparation) error {
	was := t.prepared
	t.prepared = typed
	switch {
	case len(typed.groups) > len(was.groups):
		return fmt.Errorf("there is no such group of foes: put foes in an encounter with %s", ActionAdd)
	case len(typed.encounters) > max(mostEncounters, len(was.encounters)):
		return errTooManyEncounters
	}
	regrouped := map[string]bool{}
	for i := range typed.groups {
		if group := &typed.groups[i]; group.count != was.groups[i].count || group.alias != was.groups[i].alias {
			regrouped[group.encounter] = true
		}
	}
	for i := range typed.encounters {
		encounter := &typed.encounters[i]
		if regrouped[encounter.ID] {
			if err := typed.checkFoes(encounter); err != nil {
				return err
			}
		}
		if i >= len(was.encounters) || encounter.situation != was.encounters[i].situation {
			if _, err := t.book.situationOf(encounter); err != nil {
				return err
			}
		}
	}
	return nil
}
