package recon

import (
	"slices"
	"strconv"

	"muster/rules/dice"
	"muster/rules/recon"
	"muster/sheets"
)

const moraleEvents = "morale_events"

func catalogs(blank *soldier, standard *recon.Tables) []sheets.Catalog {
	events := sheets.Catalog{
		Key: moraleEvents, Label: "Morale events", Noun: "event", Aliases: []string{"morale", "events"},
		Columns: []sheets.Spec{sheets.Text(sheets.KeyName, "Event").Explained("With every number blank, the MD decides.")},
	}
	for _, alignment := range recon.Alignments() {
		events.Columns = append(events.Columns, sheets.Whole(string(alignment), sheets.Spoken(string(alignment))).Abbreviated(string(alignment[:3])))
	}
	for _, event := range standard.Morale {
		entry := sheets.Given{sheets.KeyName: event.Label}
		for i, shift := range event.Shifts {
			entry[events.Columns[i+1].Key] = strconv.Itoa(shift)
		}
		events.Standard = append(events.Standard, entry)
	}
	return []sheets.Catalog{sheets.RowCatalog(blank, "weapons"), sheets.RowCatalog(blank, "skills"), sheets.RowCatalog(blank, "gear"), events}
}

func withHouse(tables recon.Tables, own *sheets.HouseContent) *recon.Tables {
	for _, table := range []*dice.Table{&tables.Phobia, &tables.MCIMain, &tables.MCIDessert, &tables.LRPMain, &tables.LRPDessert} {
		*table = own.Table(*table)
	}
	tables.Morale = slices.Clone(tables.Morale)
	for _, entry := range own.Entries[moraleEvents] {
		event := eventOf(entry)
		if i := slices.IndexFunc(tables.Morale, func(known recon.MoraleEvent) bool {
			return known.Key == event.Key || sheets.SameName(known.Label, event.Label)
		}); i >= 0 {
			tables.Morale[i].Shifts = event.Shifts
		} else {
			tables.Morale = append(tables.Morale, event)
		}
	}
	return &tables
}

// eventOf takes a blank among numbers as 0.
func eventOf(entry sheets.Given) recon.MoraleEvent {
	event, shifts := recon.MoraleEvent{Key: sheets.KeyOf(entry[sheets.KeyName]), Label: entry[sheets.KeyName]}, make([]int, len(recon.Alignments()))
	for i, alignment := range recon.Alignments() {
		if shift, err := strconv.Atoi(entry[string(alignment)]); err == nil {
			shifts[i], event.Shifts = shift, shifts
		}
	}
	return event
}

func (s *soldier) noteHouseMeals(sheets.Value) {
	s.houseMeals = slices.DeleteFunc(slices.Concat(s.tastes.Favorites, s.tastes.Despised), func(item string) bool {
		_, onMenu := sheets.Spec{Options: s.book().menu}.Option(item)
		return slices.Contains(s.book().standardMenu, item) || !onMenu && !slices.Contains(s.houseMeals, item)
	})
}
