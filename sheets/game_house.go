package sheets

import (
	"slices"
	"sync/atomic"

	"muster/rules/dice"
)

// A Catalog is a list of a game's that a table of players can add to.
type Catalog struct {
	Key, Label, Noun string
	Aliases          []string // other keys that find it
	List             string   // the sheet's list whose rows it fills in, if any
	// Columns start with the name. With Leveled, the second tells entries apart too.
	Columns []Spec
	Leveled bool
	// Personal are the columns that say how far one character has got, such as
	// ranks. They are not saved from a row.
	Personal []string
	// Standard is what comes with Muster, and Caveat says so if it has suggestions in it.
	Standard []Given
	Caveat   string
}

// RowCatalog is the catalog for one of a character's lists.
func RowCatalog(blank Character, key string, personal ...string) Catalog {
	lists := blank.Lists()
	list := lists[slices.IndexFunc(lists, func(list List) bool { return list.Key == key })]
	catalog := Catalog{Key: key, Label: list.Label, Noun: list.Noun, List: key, Personal: append(personal, "loaded")}
	for _, field := range list.rows.sample().Fields() {
		catalog.Columns = append(catalog.Columns, field.Spec)
	}
	return catalog
}

// With adds a row to what comes with Muster.
func (c Catalog) With(row Row) Catalog {
	c.Standard = append(slices.Clip(c.Standard), c.entryOf(func(column string) Value { return fieldOf(row, column).get() }))
	return c
}

// EntryAt is the entry for one of a sheet's rows.
func (c Catalog) EntryAt(doc *Document, index int) Given {
	return c.entryOf(func(column string) Value { return doc.Values().Get(CellKey(c.List, index, column)).Value })
}

func (c Catalog) entryOf(value func(column string) Value) Given {
	entry := Given{}
	for _, column := range c.Columns {
		if !slices.Contains(c.Personal, column.Key) {
			entry[column.Key] = value(column.Key).String()
		}
	}
	return entry
}

// CatalogFor returns the catalog that fills in the rows of a sheet's list.
func (g *Game) CatalogFor(list string) (Catalog, bool) {
	if i := slices.IndexFunc(g.Catalogs, func(c Catalog) bool { return c.List == list }); i >= 0 {
		return g.Catalogs[i], true
	}
	return Catalog{}, false
}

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

// A Completer is a Row that works some fields out once it is filled in from an entry.
type Completer interface{ Complete() }

// FillRow copies an entry into a new row, so that the sheet no longer needs the book.
func FillRow(row Row, entry Given) { fillRow(row, entry, func(Field) bool { return true }) }

func fillRow(row Row, entry Given, isOpen func(Field) bool) {
	for _, field := range row.Fields() {
		if text := entry[field.Key]; text != "" && isOpen(field) && field.set(text) == nil {
			row.record().Confirm(field.Key)
		}
	}
	if completer, ok := row.(Completer); ok {
		completer.Complete()
	}
}

// followBook fills in a row that has just been given the name of one of the
// table's entries. What the player has typed is left alone.
func (d *Document) followBook(list List, row Row, formerName string) bool {
	content := d.base().House()
	entry, former := content.Entry(list.Key, row.Title()), content.Entry(list.Key, formerName)
	if entry == nil {
		return false
	}
	fillRow(row, entry, func(field Field) bool {
		now, blank := field.get().String(), fieldOf(list.rows.sample(), field.Key).get().String()
		untouched := now == blank || now == former[field.Key] || row.record().IsSuggested(field.Key)
		return field.Key != KeyName && untouched
	})
	return true
}
