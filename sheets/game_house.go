package sheets

import (
	"slices"
	"sync/atomic"

	"muster/rules/dice"
)

// A House holds a table's own content for one game. It is safe for concurrent
// use, and a nil House is empty.
type House struct{ content atomic.Pointer[HouseContent] }

// HouseContent is a House at one moment. It never changes.
type HouseContent struct {
	Entries map[string][]Given // by the catalog's List, or else its Key
	Tables  []dice.Table       // whole, and valid
}

var noContent = &HouseContent{}

// Set replaces the content. Sheets keep their rows, and offer the new content from now on.
func (h *House) Set(content HouseContent) { h.content.Store(&content) }

// Content returns the same pointer until the next Set.
func (h *House) Content() *HouseContent {
	if h == nil || h.content.Load() == nil {
		return noContent
	}
	return h.content.Load()
}

// Entry returns the table's own entry with the given name, or nil.
func (c *HouseContent) Entry(list, name string) Given {
	entries := c.Entries[list]
	if i := slices.IndexFunc(entries, func(entry Given) bool { return SameName(entry[KeyName], name) }); i >= 0 {
		return entries[i]
	}
	return nil
}

// Offer lists the table's own entries, and then the standard ones that they do not override.
func (c *HouseContent) Offer(list string, standard []Option) []Option {
	if len(c.Entries[list]) == 0 {
		return standard
	}
	var options []Option
	offered := map[string]bool{}
	for _, entry := range c.Entries[list] {
		if name := entry[KeyName]; !offered[Fold(name)] {
			options, offered[Fold(name)] = append(options, Option{Key: name, Label: name, Detail: "my book"}), true
		}
	}
	return append(options, slices.DeleteFunc(slices.Clone(standard), func(option Option) bool { return offered[Fold(option.Label)] })...)
}

// Table returns the table's own version of a roll table, or else the standard one.
func (c *HouseContent) Table(standard dice.Table) dice.Table {
	if i := slices.IndexFunc(c.Tables, func(own dice.Table) bool { return own.Key == standard.Key }); i >= 0 {
		return c.Tables[i]
	}
	return standard
}

// FromHouse returns what gives whatever build makes of a table's content. It builds again only for other content.
func FromHouse[T any](build func(*HouseContent) T) func(*HouseContent) T {
	type built struct {
		from *HouseContent
		made T
	}
	var last atomic.Pointer[built]
	return func(content *HouseContent) T {
		now := last.Load()
		if now == nil || now.from != content {
			now = &built{content, build(content)}
			last.Store(now)
		}
		return now.made
	}
}

// RollTables lists the game's tables as this table of players has them, and then their own.
func (g *Game) RollTables() []dice.Table {
	content, tables := g.House.Content(), slices.Clone(g.Tables)
	for i, standard := range tables {
		tables[i] = content.Table(standard)
	}
	for _, own := range content.Tables {
		if !slices.ContainsFunc(g.Tables, func(standard dice.Table) bool { return standard.Key == own.Key }) {
			tables = append(tables, own)
		}
	}
	return tables
}
