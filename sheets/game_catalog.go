package sheets

import "slices"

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
	// Sparse are the columns that are left out of a book's file while they are blank.
	Sparse []string
	// Standard is what comes with Muster, and Caveat says so if it has suggestions in it.
	Standard []Given
	Caveat   string
	// Load, if set, takes the place of Standard for entries that are not worth reading at start-up.
	Load func() []Given
	// Check, if set, says what is wrong with a whole entry.
	Check func(entry Given) error
	// Describe, if set, sums an entry up in place of its columns.
	Describe func(entry Given) string

	offers []offer
	names  []Option // of the offers, or of the kits
}

// An offer is a standard entry that fills in a row which is given its name.
type offer struct {
	entry     Given
	suggested []string
}

// RowCatalog is the catalog for one of a character's lists.
func RowCatalog(blank Character, key string, personal ...string) Catalog {
	lists := blank.Lists()
	list := lists[slices.IndexFunc(lists, func(list List) bool { return list.Key == key })]
	catalog := Catalog{Key: key, Label: list.Label, Noun: list.Noun, List: key, Personal: append(personal, "loaded", KeyChoice)}
	for _, field := range list.rows.sample().Fields() {
		if field.Key == KeyCarried || field.Key == KeyIn {
			continue // they say where one character has it
		}
		catalog.Columns = append(catalog.Columns, field.Spec)
		if field.sparse {
			catalog.Sparse = append(catalog.Sparse, field.Key)
		}
	}
	return catalog
}

// With adds a row to what comes with Muster.
func (c Catalog) With(row Row) Catalog {
	fields := rowFields(row)
	c.Standard = append(slices.Clip(c.Standard), c.entryOf(func(column string) Value {
		field, _ := fields.field(column)
		return field.get()
	}))
	return c
}

// Offering is With for a row that is also offered by name on a sheet, with a few words of detail.
// A row that is given that name is filled in from it, and what it marks as suggestions stays marked.
func (c Catalog) Offering(row Row, detail string) Catalog {
	c = c.With(row)
	c.names = append(slices.Clip(c.names), Option{Key: row.Title(), Label: row.Title(), Detail: detail})
	c.offers = append(slices.Clip(c.offers), offer{c.Standard[len(c.Standard)-1], row.record().suggested})
	return c
}

func (c Catalog) offer(name string) (offer, bool) {
	if i := slices.IndexFunc(c.names, func(offered Option) bool { return SameName(offered.Label, name) }); i >= 0 {
		return c.offers[i], true
	}
	return offer{}, false
}

// EntryAt is the entry for one of a sheet's rows.
func (c Catalog) EntryAt(doc *Document, index int) Given {
	return c.entryOf(func(column string) Value { return doc.Values().Get(CellKey(c.List, index, column)).Value })
}

func (c Catalog) entryOf(value func(column string) Value) Given {
	entry := Given{}
	for _, column := range c.Columns {
		text := value(column.Key).String()
		usual, _ := column.Parse("") // a blank is always accepted
		isUsual := slices.Contains(c.Sparse, column.Key) && text == usual.String()
		if !isUsual && !slices.Contains(c.Personal, column.Key) {
			entry[column.Key] = text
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

// A nameRanker is a Character whom some of a list's names suit better than others, as the spells of a class do.
type nameRanker interface {
	// RankNames returns the names with the most likely first. It must not change the slice that it is given.
	RankNames(list string, names []Option) []Option
}

// NamesOffered lists the names that a row of a list is offered: the table's own entries, and then the game's.
func (d *Document) NamesOffered(list string) []Option {
	names := d.namesOffered(Table{List: list}.Source(d))
	if ranker, ranks := d.character.(nameRanker); ranks {
		return ranker.RankNames(list, names)
	}
	return names
}

// NamesOffered is Document.NamesOffered, for a rule.
func (b *Base) NamesOffered(list string) []Option { return b.doc.NamesOffered(list) }

func (d *Document) namesOffered(list List) []Option {
	name, _ := rowFields(list.rows.sample()).field(KeyName)
	return d.base().House().Offer(list.Key, d.game.withOffered(list.Key, name.Options))
}

// withOffered adds the names in a list's catalog to those that its rows' own field suggests.
func (g *Game) withOffered(list string, own []Option) []Option {
	if list == KeyConditions {
		return g.conditionOptions()
	}
	catalog, _ := g.CatalogFor(list)
	if len(own) == 0 {
		return catalog.names
	}
	return append(slices.Clip(own), catalog.names...)
}

// AddRow adds a row to a list and gives it a name, with all that follows when a player does.
// It is for a rule, which takes the row from the end of its own slice.
func (b *Base) AddRow(list, name string) error {
	rows := Table{List: list}.Source(b.doc)
	_, err := b.doc.setStored(Edit{Key: rows.cellKey(rows.Len(), KeyName), Text: name})
	if err == nil {
		rows.rows.at(rows.Len() - 1).record().ID = newID(rowIDLength)
	}
	return err
}

// A Completer is a Row that works some fields out once it is filled in from an entry.
type Completer interface{ Complete() }

// FillRow copies an entry into a new row, so that the sheet no longer needs the book.
func FillRow(row Row, entry Given) { fillRow(row, entry, func(Field) bool { return true }) }

// fillRow returns the keys of the fields that it has set.
func fillRow(row Row, entry Given, isOpen func(Field) bool) (filled []string) {
	for _, field := range row.Fields() {
		if text := entry[field.Key]; text != "" && isOpen(field) && field.set(text) == nil {
			row.record().Confirm(field.Key)
			filled = append(filled, field.Key)
		}
	}
	if completer, ok := row.(Completer); ok {
		completer.Complete()
	}
	return filled
}

// followBook fills in a row that has just been given the name of one of the table's entries.
func (d *Document) followBook(list List, row Row, formerName string) bool {
	entry := d.base().House().Entry(list.Key, row.Title())
	if entry != nil {
		refill(list, row, entry, d.entryNamed(list, formerName))
	}
	return entry != nil
}

// followCatalog is followBook for what the game offers.
func (d *Document) followCatalog(list List, row Row, formerName string) {
	catalog, _ := d.game.CatalogFor(list.Key)
	offered, found := catalog.offer(row.Title())
	if !found || row.Title() == formerName { // to confirm a suggested name is not to give one
		return
	}
	for _, key := range refill(list, row, offered.entry, d.entryNamed(list, formerName)) {
		if slices.Contains(offered.suggested, key) {
			row.record().Suggest(key)
		}
	}
}

// entryNamed is what a row of that name would have been filled in from, or nil.
func (d *Document) entryNamed(list List, name string) Given {
	if own := d.base().House().Entry(list.Key, name); own != nil {
		return own
	}
	catalog, _ := d.game.CatalogFor(list.Key)
	offered, _ := catalog.offer(name)
	return offered.entry
}

// refill puts an entry in the place of the one that a row was filled in from. What the player has typed is left alone.
func refill(list List, row Row, entry, former Given) (filled []string) {
	blank := rowFields(list.rows.sample())
	usual := func(key string) string {
		field, _ := blank.field(key)
		return field.get().String()
	}
	for _, field := range row.Fields() {
		isFormers := field.Key != KeyName && former[field.Key] != "" && field.get().String() == former[field.Key]
		if isFormers && field.set(usual(field.Key)) == nil {
			row.record().Confirm(field.Key)
		}
	}
	return fillRow(row, entry, func(field Field) bool {
		return field.Key != KeyName && (field.get().String() == usual(field.Key) || row.record().IsSuggested(field.Key))
	})
}
