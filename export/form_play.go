package export

import (
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// inEveryPlay are the keys that change in play in any game that has them. A list's column is written without a row.
var inEveryPlay = []string{sheets.KeyNotes, sheets.KeyStatus, "xp", "money", sheets.KeyGear + ".count"}

// inPlay is the keys of what changes in play.
type inPlay map[string]bool

func inPlayOf(game *sheets.Game) inPlay {
	keys := slices.Concat(inEveryPlay, game.Tracked, game.Board.Flags)
	for _, block := range game.Layout.Blocks() {
		switch block := block.(type) {
		case sheets.Track:
			keys = append(append(keys, block.Now), block.Flags...)
		case sheets.Counters:
			keys = append(append(keys, block.Key), block.Beside...)
		case sheets.Diagram:
			for _, zone := range block.Zones {
				keys = append(keys, zone.Now)
			}
		case sheets.Table:
			keys = append(keys, block.List+"."+block.Ticks.Now)
		}
	}
	found := inPlay{}
	for _, key := range keys {
		found[key] = true
	}
	return found
}

// has takes a key to cover those under it, as Game.Tracked does.
func (keys inPlay) has(doc *sheets.Document, key string) bool {
	first, _, _ := strings.Cut(key, ".")
	if row, isRow := rowKeyOf(doc, key); isRow {
		key = row.list.Key + "." + row.column
	}
	return keys[key] || keys[first] || strings.HasSuffix(key, "_now")
}

// A rowKey is a key such as "weapons.1.loaded", taken apart.
type rowKey struct {
	list   sheets.List
	index  int
	column string
}

func rowKeyOf(doc *sheets.Document, key string) (row rowKey, isRow bool) {
	parts := strings.SplitN(key, ".", 3)
	if len(parts) < 3 {
		return rowKey{}, false
	}
	number, err := strconv.Atoi(parts[1])
	if err != nil || number < 1 {
		return rowKey{}, false
	}
	list, err := doc.List(parts[0])
	return rowKey{list: list, index: number - 1, column: parts[2]}, err == nil
}

// isSpare reports whether the list has no such row yet.
func (r rowKey) isSpare() bool { return r.index >= r.list.Len() }

// blankCell is the column's cell in a new row.
func (r rowKey) blankCell() (cell sheets.Cell, found bool) {
	columns := r.list.Columns()
	at := slices.IndexFunc(columns, func(cell sheets.Cell) bool { return cell.Key == r.column })
	if at < 0 {
		return sheets.Cell{}, false
	}
	return sheets.Cell{
		Spec:    columns[at].Spec,
		Value:   sheets.Value{Kind: columns[at].Kind, Blank: true},
		Derived: columns[at].Derived,
	}, true
}
