package sheets

import "slices"

// A Table is the block that shows a list.
type Table struct {
	List    string
	Columns []Column
	// Line is a column of text that goes under each row, such as an attack line.
	Line string
	// Remark, if set, is what paper and text say of the row at an index, where the window has a working to open.
	Remark func(doc *Document, index int) string
	// Details are columns that are seldom needed, and open under a row on request.
	Details []string
	// RowButtons are on every row, and are given it as their row argument.
	RowButtons []Button
	// Bar is above the rows. Its inputs feed the row buttons too.
	Bar   Bar
	Empty string // what to do when there are no rows
	// Optional is set for a list that is left off paper while it is empty.
	Optional bool
	// Fixed is set for a record that rules keep: the player adds, moves and removes no row.
	Fixed bool
	// While shows the table only while it holds.
	While func(*Document) bool
	// Narrow is set if two rows fit side by side.
	Narrow bool
	// BlankRows is how many rows a sheet to fill in by hand has, if not the usual few.
	BlankRows int
	// Ticks names the columns of the rounds that paper has under each row, if any.
	Ticks Track
	// Brief are the columns that follow a row's name on a card. Without any, the list is left off.
	Brief []string
}

// A Column is a cell of a table's rows. Widths are relative.
type Column struct {
	Key   string
	Width float64
	// PaperOnly is set for what the window shows in some other way.
	PaperOnly bool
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
	all := doc.units.convert(t.Source(doc).Columns())
	specs := make([]Spec, len(t.Columns))
	for i, column := range t.Columns {
		specs[i] = all[slices.IndexFunc(all, func(cell Cell) bool { return cell.Key == column.Key })].Spec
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

// LineOf returns the text that goes under the row at index, if any.
func (t Table) LineOf(doc *Document, index int) string {
	return doc.Values().Peek(CellKey(t.List, index, t.Line)).Value.Text
}

func (t Table) keys(doc *Document) []string {
	var keys []string
	for i := range t.Source(doc).Len() {
		for _, column := range t.Columns {
			keys = append(keys, CellKey(t.List, i, column.Key))
		}
		for _, column := range t.Details {
			keys = append(keys, CellKey(t.List, i, column))
		}
	}
	return keys
}
