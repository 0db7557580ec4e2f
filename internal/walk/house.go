package walk

import (
	"cmp"
	"slices"

	"muster/rules/dice"
	"muster/sheets"
)

// houseName is the name of the table's own entry in each catalog.
const houseName = "House special"

// walkHouseContent plays with a table's own entries and roll tables.
func (w *walker) walkHouseContent() {
	if len(w.words[catalog]) == 0 {
		return
	}
	w.startChapter("house content")
	w.game.House.Set(w.houseContent())
	w.walkTables()
	doc := w.old[Sample][0]
	w.tryHouseName(doc)
	for _, c := range w.words[catalog] {
		if c.List != "" {
			key := sheets.CellKey(c.List, alone(doc).rows(c.List), sheets.KeyName)
			doc = w.doAction(doc, setCall(sheets.Edit{Key: key, Text: houseName}))
		}
	}
	if w.words.has(sheetCell, "class") {
		doc = w.doAction(doc, setCall(sheets.Edit{Key: "class", Text: houseName}))
	}
	w.playSheet(doc, 8)
}

// tryHouseName gives it to every argument that has options, since some of those come from a catalog.
func (w *walker) tryHouseName(doc *sheets.Document) {
	b := new(batch)
	for _, action := range w.words.keys(sheetAction) {
		for _, arg := range w.words[partsOf(sheetAction, action)] {
			if len(arg.Options) > 0 {
				w.tryCall(b, doc, sheets.Call{Action: action, Args: sheets.Given{arg.Key: houseName}})
			}
		}
	}
	w.recordBatch("try the table's own entries", b)
}

// houseContent adds a renamed entry to each catalog, and turns each table upside down.
func (w *walker) houseContent() sheets.HouseContent {
	content := sheets.HouseContent{Entries: map[string][]sheets.Given{}}
	for _, c := range w.words[catalog] {
		entry := sheets.Given{}
		for _, column := range w.words[partsOf(catalog, c.Key)] {
			entry[column.Key] = column.Text
		}
		entry[sheets.KeyName] = houseName
		content.Entries[cmp.Or(c.List, c.Key)] = []sheets.Given{entry}
	}
	for _, table := range w.game.Tables {
		if !w.words.has(rollTable, table.Key) {
			continue
		}
		var rows []dice.Row
		for _, row := range slices.Backward(table.Rows) {
			rows = append(rows, dice.Row{From: table.Sides + 1 - row.To, To: table.Sides + 1 - row.From, Item: row.Item})
		}
		table.Rows = rows
		content.Tables = append(content.Tables, table)
	}
	return content
}
