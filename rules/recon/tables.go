package recon

import (
	"slices"
	"strings"

	"muster/resources"
	"muster/rules/dice"
)

// Tables are the tables that a group plays with.
type Tables struct {
	Phobia              dice.Table
	MCIMain, MCIDessert dice.Table
	LRPMain, LRPDessert dice.Table
	Morale              []MoraleEvent
	Ranks               []Rank
}

// StandardTables returns the tables that come with Muster.
func StandardTables() (*Tables, error) {
	t := &Tables{}
	for _, roll := range []struct {
		table      *dice.Table
		key, label string
	}{
		{&t.Phobia, "phobia", "Phobia"},
		{&t.MCIMain, "mci_main", "MCI main"},
		{&t.MCIDessert, "mci_dessert", "MCI dessert"},
		{&t.LRPMain, "lrp_main", "LRP main"},
		{&t.LRPDessert, "lrp_dessert", "LRP dessert"},
	} {
		records, err := resources.Table("recon", roll.key)
		if err != nil {
			return nil, err
		}
		*roll.table, err = dice.NewTable(roll.key, roll.label, 100, records)
		if err != nil {
			return nil, err
		}
	}
	var err error
	t.Morale, err = resources.Rows("recon", "morale", parseEvent)
	if err != nil {
		return nil, err
	}
	t.Ranks, err = resources.Rows("recon", "ranks", parseRank)
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Meals lists the four ration tables.
func (t *Tables) Meals() []dice.Table {
	return []dice.Table{t.MCIMain, t.MCIDessert, t.LRPMain, t.LRPDessert}
}

// Rolled lists every table that is rolled on.
func (t *Tables) Rolled() []dice.Table { return append([]dice.Table{t.Phobia}, t.Meals()...) }

// Event looks up a row of the morale table.
func (t *Tables) Event(key string) (MoraleEvent, bool) {
	i := slices.IndexFunc(t.Morale, func(event MoraleEvent) bool { return event.Key == key })
	if i < 0 {
		return MoraleEvent{}, false
	}
	return t.Morale[i], true
}

func parseEvent(record *resources.Record) MoraleEvent {
	event := MoraleEvent{Key: record.Text(), Label: record.Text()}
	decidedByMD := record.Flag()
	if !decidedByMD {
		for range Alignments() {
			event.Shifts = append(event.Shifts, record.Int())
		}
	}
	return event
}

func parseRank(record *resources.Record) Rank {
	return Rank{Name: record.Text(), Morale: record.Int(), Aliases: strings.Split(record.Text(), ";")}
}
