package session

import (
	"fmt"

	"muster/sheets"
)

func (t *step) deploy(p *sheets.Play) error {
	index, err := t.prepared.find(encounterArg.Of(p))
	if err != nil {
		return err
	}
	encounter := &t.changeEncounters().encounters[index]
	groups := t.prepared.groupsOf(encounter.ID)
	if len(groups) == 0 {
		return fmt.Errorf("%s has no foes to deploy: add some first", encounter.Title())
	}
	if err := t.prepared.checkFoes(encounter); err != nil {
		return err
	}
	first := len(t.members)
	for _, group := range groups {
		if err := t.deployGroup(group); err != nil {
			return err
		}
	}
	encounter.deployed++
	t.setTitle("Deploy %s", encounter.Title())
	t.reportEncounter(encounter)
	t.sayFoesJoin(t.members[first:])
	if err := t.welcome(t.members[first:]); err != nil {
		return err
	}
	return t.takeSituation(encounter)
}

func (t *step) deployGroup(group *groupRow) error {
	if group.isLinked() {
		if seated := t.seating(group.sheetID); seated != nil {
			t.say("%s is at the table already.", seated.Name())
			return nil
		}
	}
	source, err := t.sourceOf(group.foeKind, group.Title())
	if err != nil {
		return err
	}
	return t.seatFoes(source, group.count, group.secrecy)
}

func (t *step) takeSituation(encounter *encounterRow) error {
	situation, err := t.book.situationOf(encounter)
	if err != nil || situation.Key == "" {
		return err
	}
	t.situation = situation.Key
	t.say("The situation: %s.", situation.Label)
	return t.followSituation()
}

// situationOf has no key if the encounter leaves the situation as it is.
func (b *rulebook) situationOf(encounter *encounterRow) (sheets.Option, error) {
	if sheets.NameOr(encounter.situation, "") == "" {
		return sheets.Option{}, nil
	}
	if !b.hasSituations() {
		return sheets.Option{}, fmt.Errorf("%s has no situations, so %s cannot have one", b.game.Name, encounter.Title())
	}
	value, err := b.situation.Parse(encounter.situation)
	situation, _ := b.situation.Option(value.Text)
	return situation, err
}
