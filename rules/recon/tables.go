package recon

import (
	"fmt"
	"slices"
	"strconv"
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
		if *roll.table, err = dice.NewTable(roll.key, roll.label, 100, records); err != nil {
			return nil, err
		}
	}
	var err error
	if t.Morale, err = readRows("morale", parseEvent); err != nil {
		return nil, err
	}
	if t.Ranks, err = readRows("ranks", parseRank); err != nil {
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

func readRows[T any](name string, parse func([]string) (T, error)) ([]T, error) {
	records, err := resources.Table("recon", name)
	if err != nil {
		return nil, err
	}
	rows := make([]T, len(records))
	for i, record := range records {
		if rows[i], err = parse(record); err != nil {
			return nil, fmt.Errorf("row %d of %s: %w", i+1, name, err)
		}
	}
	return rows, nil
}

func parseEvent(record []string) (MoraleEvent, error) {
	event := MoraleEvent{Key: record[0], Label: record[1]}
	if record[2] == "MD" {
		return event, nil
	}
	for _, cell := range record[2:] {
		shift, err := strconv.Atoi(cell)
		if err != nil {
			return MoraleEvent{}, err
		}
		event.Shifts = append(event.Shifts, shift)
	}
	return event, nil
}

func parseRank(record []string) (Rank, error) {
	morale, err := strconv.Atoi(record[1])
	return Rank{Name: record[0], Morale: morale, Aliases: strings.Split(record[2], ";")}, err
}
