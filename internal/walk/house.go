package walk

import (
	"cmp"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
)

// walkHouseContent plays with a table's own entries and roll tables.
func (w *walker) walkHouseContent() {
	if w.game.House == nil {
		return
	}
	w.startChapter("house content")
	doc := must(w.game.Samples())[0]
	w.game.House.Set(w.houseContent(doc))
	w.walkTables()
	for _, list := range doc.Lists() {
		if catalog, found := w.game.CatalogFor(list.Key); found {
			doc = w.editSheet(doc, []sheets.Edit{{Key: sheets.CellKey(list.Key, list.Len(), sheets.KeyName), Text: houseName(catalog)}})
		}
	}
	for _, action := range doc.Actions() {
		for _, arg := range action.Args {
			if i := slices.IndexFunc(arg.Options, isHouseOption); i >= 0 {
				doc = w.doAction(doc, sheets.Call{Action: action.Key, Args: sheets.Given{arg.Key: arg.Options[i].Key}})
			}
		}
	}
	w.playSheet(doc, 8)
	w.tryMakingSheets()
}

func houseName(catalog sheets.Catalog) string { return "House " + catalog.Noun }

func isHouseOption(option sheets.Option) bool { return strings.HasPrefix(option.Label, "House ") }

// houseContent adds a renamed entry to each catalog, and turns each table upside down.
func (w *walker) houseContent(doc *sheets.Document) sheets.HouseContent {
	content := sheets.HouseContent{Entries: map[string][]sheets.Given{}}
	for _, catalog := range w.game.Catalogs {
		var model sheets.Given
		if len(catalog.Standard) > 0 {
			model = pick(w, catalog.Standard)
		} else if list, err := doc.List(catalog.List); err == nil && list.Len() > 0 {
			model = catalog.EntryAt(doc, 0)
		}
		entry := model.With(sheets.Given{catalog.Columns[0].Key: houseName(catalog)})
		content.Entries[cmp.Or(catalog.List, catalog.Key)] = []sheets.Given{entry}
	}
	for _, table := range w.game.Tables {
		var rows []dice.Row
		for _, row := range slices.Backward(table.Rows) {
			rows = append(rows, dice.Row{From: table.Sides + 1 - row.To, To: table.Sides + 1 - row.From, Item: row.Item})
		}
		table.Rows = rows
		content.Tables = append(content.Tables, table)
	}
	return content
}
