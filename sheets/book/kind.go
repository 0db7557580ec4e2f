// Package book is a table's own content for every game: weapons, skills, roll
// tables and the like. It is stored as one sheets.Document, so that it is saved,
// undone and handed on as a sheet is.
package book

import (
	"slices"

	"muster/sheets"
)

// Key is what a book's file has in place of a game, and ID the id of the one that a library plays by.
const (
	Key = "book"
	ID  = "my-book"
)

// Kind returns what makes and reads books for the games.
func Kind(games sheets.Games) *sheets.Game {
	lists := []List{TrayRolls}
	for _, game := range games {
		lists = append(lists, Lists(game)...)
	}
	return &sheets.Game{
		Key: Key, Name: "Book", Noun: "book", Gathers: true,
		New: func() sheets.Character { return &content{games: games, lists: lists, rows: make([][]row, len(lists))} },
	}
}

// Is reports whether a document is a book.
func Is(doc *sheets.Document) bool { return doc != nil && doc.Game().Key == Key }

// content is what a book's file holds.
type content struct {
	sheets.Gathering
	games sheets.Games
	lists []List
	rows  [][]row // for each list
}

func (c *content) Copy() sheets.Character {
	copied := *c
	copied.rows = slices.Clone(c.rows)
	return &copied
}

func (c *content) Lists() []sheets.List {
	lists := make([]sheets.List, len(c.lists))
	for i, list := range c.lists {
		lists[i] = sheets.ListOf(list.stored(), list.Label, list.Noun, &c.rows[i], blankRow(list)).Sparse()
	}
	return lists
}

func (c *content) rowsOf(list List) *[]row {
	return &c.rows[slices.IndexFunc(c.lists, func(other List) bool { return other.stored() == list.stored() })]
}

// Warnings reports each roll table that a hand edit has made invalid, and so is left out of play.
func (c *content) Warnings() (warnings []string) {
	for _, game := range c.games {
		if _, err := c.tables(game); err != nil {
			warnings = append(warnings, sheets.Sentence(err))
		}
	}
	return warnings
}

func (c *content) Summary() string {
	count := 0
	for _, rows := range c.rows {
		count += len(rows)
	}
	return sheets.Count(count, "row")
}

// mostColumns must be at least as many as the widest catalog of any game has.
const mostColumns = 36

type row struct {
	sheets.Record
	columns []sheets.Spec
	sparse  []string
	values  [mostColumns]sheets.Value // an array, so that copies of a row share nothing
}

func blankRow(list List) row {
	r := row{columns: list.Columns, sparse: list.Sparse}
	for i, column := range r.columns {
		r.values[i] = sheets.Value{Kind: column.Kind, Blank: true}
	}
	return r
}

func (r *row) Title() string { return r.values[0].Text }

func (r *row) Fields() []sheets.Field {
	fields := make([]sheets.Field, len(r.columns))
	for i, column := range r.columns {
		fields[i] = column.At(&r.values[i])
		if slices.Contains(r.sparse, column.Key) {
			fields[i] = fields[i].Sparse()
		}
	}
	return fields
}

func (r *row) entry() Entry {
	entry := Entry{Given: sheets.Given{}}
	for i, column := range r.columns {
		entry.Given[column.Key] = r.values[i].String()
	}
	return entry
}

func (r *row) fill(entry Entry) error {
	for i, column := range r.columns {
		value, err := column.Parse(entry.Given[column.Key])
		if err != nil {
			return err
		}
		r.values[i], r.values[i].Blank = value, entry.Given[column.Key] == ""
	}
	return nil
}
