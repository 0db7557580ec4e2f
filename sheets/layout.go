package sheets

import "slices"

// A Layout arranges a sheet as blocks. The window, the PDF and the text
// formats all render it.
type Layout struct {
	Header []string // the fields beside the name
	Top    []Block  // what play needs, always in view
	Tabs   []Tab
	// Reference is what a printed sheet carries to look up.
	Reference func(*Document) []Chart
}

// A Tab is a page of blocks below the top.
type Tab struct {
	Title  string
	Blocks []Block
}

// A Block is one of Tiles, Track, Table, Form, Notes and EffectList.
type Block interface {
	// keys lists the cells that the block shows.
	keys(*Document) []string
}

// Tiles are a row of large numbers.
type Tiles []Tile

// A Tile is one number, with the roll that goes with it if there is one.
type Tile struct {
	Key  string
	Roll *Button
}

// A Track is a number that goes up and down in play.
type Track struct {
	Label    string
	Now, Max string
	Mark     string // a threshold drawn on the track, if any
	Note     string // a cell whose working says what is happening, if any
	// Open is set if Max is where the track starts rather than its limit.
	Open bool
	Bar  Bar
}

// A Table shows a list.
type Table struct {
	List    string
	Columns []Column
	// RowButtons are on every row, and are given it as their row argument.
	RowButtons []Button
	// Bar is above the rows. Its inputs feed the row buttons too.
	Bar   Bar
	Empty string // what to do when there are no rows
	// Narrow is set if two rows fit side by side.
	Narrow bool
}

// A Column is a field of a table's rows. Widths are relative.
type Column struct {
	Key   string
	Width float64
}

// A Form is a titled group of fields.
type Form struct {
	Title string
	Keys  []string
	Bar   Bar
	// Settings is set for what says how the game is played, rather than who the
	// character is. It is left off paper.
	Settings bool
	// While makes the form a help for building: it is in the window only, and
	// only while this holds.
	While func(*Document) bool
}

// Notes is a field of long text.
type Notes struct{ Key string }

// An EffectList shows every active effect.
type EffectList struct{ Bar Bar }

// A Bar is a row of buttons.
type Bar struct {
	// Inputs are arguments typed beside the buttons, and given to each that takes them.
	Inputs  []string
	Buttons []Button
}

// A Button performs an action.
type Button struct {
	Label  string
	Action string
	Args   Given
	// Pick is an argument that is chosen from a list when the button is pressed.
	Pick string
	// Menu holds buttons to choose from when this one, which has no action, is pressed.
	Menu []Button
	// Ask is set to ask for every other argument first, not just the needed ones.
	Ask bool
	// Occasional is set to hide the button, rather than disable it, when refused.
	Occasional bool
}

// Blocks returns every block in order.
func (l Layout) Blocks() []Block {
	blocks := slices.Clone(l.Top)
	for _, tab := range l.Tabs {
		blocks = append(blocks, tab.Blocks...)
	}
	return blocks
}

// TopKeys lists the cells in the header and the top blocks.
func (l Layout) TopKeys(doc *Document) []string {
	return Layout{Header: l.Header, Top: l.Top}.keys(doc)
}

func (l Layout) keys(doc *Document) []string {
	keys, seen := slices.Clone(l.Header), map[string]bool{}
	for _, block := range l.Blocks() {
		keys = append(keys, block.keys(doc)...)
	}
	return slices.DeleteFunc(keys, func(key string) bool {
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

func (t Tiles) keys(*Document) []string {
	return keysOf(t, func(tile Tile) string { return tile.Key })
}

func (t Track) keys(*Document) []string    { return []string{t.Now, t.Max} }
func (f Form) keys(*Document) []string     { return f.Keys }
func (n Notes) keys(*Document) []string    { return []string{n.Key} }
func (EffectList) keys(*Document) []string { return nil }

func (t Table) keys(doc *Document) []string {
	var keys []string
	for _, row := range t.Cells(doc) {
		keys = append(keys, keysOf(row, func(cell Cell) string { return cell.Key })...)
	}
	return keys
}

// Source returns the list that the table shows. It panics if the game has no
// such list, which is a mistake in its layout.
func (t Table) Source(doc *Document) List {
	list, err := doc.List(t.List)
	if err != nil {
		panic(err)
	}
	return list
}

// Specs describes the table's columns.
func (t Table) Specs(doc *Document) []Spec {
	all := t.Source(doc).Columns()
	specs := make([]Spec, len(t.Columns))
	for i, column := range t.Columns {
		specs[i] = all[slices.IndexFunc(all, func(spec Spec) bool { return spec.Key == column.Key })]
	}
	return specs
}

// Cells returns the table's rows.
func (t Table) Cells(doc *Document) [][]Cell {
	rows := make([][]Cell, t.Source(doc).Len())
	for i := range rows {
		for _, column := range t.Columns {
			rows[i] = append(rows[i], doc.Values().Get(CellKey(t.List, i, column.Key)))
		}
	}
	return rows
}
