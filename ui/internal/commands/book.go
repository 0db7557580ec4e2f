package commands

import (
	"muster/sheets"
	"muster/sheets/book"
	"muster/ui/widgets"
)

// SaveRowToBook copies a row of a sheet's list into the library's book.
func (c *Commands) SaveRowToBook(doc *sheets.Document, listKey string, row int) {
	catalog, _ := doc.Game().CatalogFor(listKey) // only such a list's rows have the button
	c.env.Report(c.putInBook(book.List{Game: doc.Game(), Catalog: catalog}, book.Entry{Given: catalog.EntryAt(doc, row)}))
}

// putInBook says what it has done, unless it fails.
func (c *Commands) putInBook(list book.List, entry book.Entry) error {
	result := " is in your book."
	err := c.env.Workspace.ChangeBook("Save "+entry.Name()+" to my book", func(own book.Book) (book.Book, error) {
		own, effects, err := own.Put(list, entry)
		if err == nil && effects[0] == book.Changed {
			result = " takes the place of the one in your book."
		}
		return own, err
	})
	if err == nil {
		c.env.Stage.Toast(entry.Name()+result, widgets.Offer{Label: "Open my book", Do: c.frame.OpenBook})
	}
	return err
}
