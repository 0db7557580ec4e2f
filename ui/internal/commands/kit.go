package commands

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/book"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var kitNameArg = sheets.Text(sheets.KeyName, "Name of the kit").Needed()

// SaveKit asks which of a sheet's weapons, gear and skills make a kit, and puts that in the library's book.
func (c *Commands) SaveKit(doc *sheets.Document) {
	var rows []sheets.RowKey
	var checks []*widgets.Check
	var columns []fyne.CanvasObject
	for _, key := range sheets.KitLists {
		list := sheets.Table{List: key}.Source(doc)
		column := widgets.Column(0, widgets.NewText(list.Label, widgets.Style{Bold: true, Color: theme.Accent}))
		for i, option := range list.Options() {
			check := c.env.Stage.NewCheck(sheets.Shorten(option.Label, 22), nil)
			check.Set(key != sheets.KitLists[len(sheets.KitLists)-1]) // most kits are only things
			rows, checks = append(rows, sheets.RowKey{List: key, Index: i}), append(checks, check)
			column.Add(check)
		}
		columns = append(columns, column)
	}
	if len(rows) == 0 {
		c.env.Stage.Complain("Add some weapons, gear or skills first. A kit is made of those.")
		return
	}
	onSave := func(given sheets.Given) error {
		var ticked []sheets.RowKey
		for i, check := range checks {
			if check.Checked() {
				ticked = append(ticked, rows[i])
			}
		}
		return c.saveKit(doc, given[kitNameArg.Key], ticked)
	}
	c.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Save as a kit",
		Message: "The kit goes in your book. Add a kit then gives it to any character in one step.",
		Ask:     []sheets.Spec{kitNameArg},
		Body:    widgets.Inset(8, 0, widgets.EvenRow(8, columns...)),
		Width:   620,
		Answers: []widgets.Answer{{Label: "Save the kit", Do: onSave}},
	})
}

func (c *Commands) saveKit(doc *sheets.Document, name string, rows []sheets.RowKey) error {
	kit, err := doc.KitOf(name, rows)
	if err != nil {
		return err
	}
	list, err := book.Find(doc.Game(), sheets.KeyKits)
	if err != nil {
		return err
	}
	return c.putInBook(list, book.Entry{Given: kit.Entry()})
}
