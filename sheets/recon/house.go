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
		Key:     moraleEvents,
		Label:   "Morale events",
		Noun:    "event",
		Aliases: []string{"morale", "events"},
		Columns: []sheets.Spec{sheets.Text(sheets.KeyName, "Event").Explained("With every number blank, the GM decides.")},
	}
	for _, alignment := range recon.Alignments() {
		key := string(alignment)
		events.Columns = append(events.Columns, sheets.Whole(key, sheets.Spoken(key)).Abbreviated(key[:3]))
	}
	for _, event := range standard.Morale {
		entry := sheets.Given{sheets.KeyName: event.Label}
		for i, shift := range event.Shifts {
			entry[events.Columns[i+1].Key] = strconv.Itoa(shift)
		}
		events.Standard = append(events.Standard, entry)
	}
	return []sheets.Catalog{weaponCatalog(blank), skillCatalog(blank), gearCatalog(blank), events, sheets.KitCatalog(kits...)}
}

func withHouse(tables recon.Tables, own *sheets.HouseContent) *recon.Tables {
	for _, table := range []*dice.Table{&tables.Phobia, &tables.MCIMain, &tables.MCIDessert, &tables.LRPMain, &tables.LRPDessert} {
		*table = own.Table(*table)
	}
	tables.Morale = slices.Clone(tables.Morale)
	for _, entry := range own.Entries[moraleEvents] {
		event := eventOf(entry)
		i := slices.IndexFunc(tables.Morale, func(known recon.MoraleEvent) bool {
			return known.Key == event.Key || sheets.SameName(known.Label, event.Label)
		})
		if i >= 0 {
			tables.Morale[i].Shifts = event.Shifts
		} else {
			tables.Morale = append(tables.Morale, event)
		}
	}
	return &tables
}

// eventOf reads an entry of the group's. A blank among numbers is 0, and with no number at all the GM decides.
func eventOf(entry sheets.Given) recon.MoraleEvent {
	event := recon.MoraleEvent{Key: sheets.KeyOf(entry[sheets.KeyName]), Label: entry[sheets.KeyName]}
	shifts := make([]int, len(recon.Alignments()))
	for i, alignment := range recon.Alignments() {
		if shift, err := strconv.Atoi(entry[string(alignment)]); err == nil {
			shifts[i], event.Shifts = shift, shifts
		}
	}
	return event
}

// noteHouseMeals records which of his tastes come from the group's own tables, so that they
// raise no warning on a machine that lacks those tables.
func (s *soldier) noteHouseMeals(sheets.Value) {
	book := s.book()
	var houseMeals []string
	for _, item := range slices.Concat(s.tastes.Favorites, s.tastes.Despised) {
		_, onMenu := sheets.Spec{Options: book.menu}.Option(item)
		known := onMenu || slices.Contains(s.houseMeals, item)
		if known && !slices.Contains(book.standardMenu, item) {
			houseMeals = append(houseMeals, item)
		}
	}
	s.houseMeals = houseMeals
}
