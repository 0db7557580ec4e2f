package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

// A formField is a box on a page that a viewer lets the reader fill in.
type formField struct {
	sheet  string // its id
	cell   sheets.Cell
	option string // of a choice that has a tick box for each
	box    rect
	style  style
}

// input sets a cell's value in its box, or leaves that to a field if the cell gets one.
func (d sheetDrawer) input(p *page, cell sheets.Cell, box rect, s style) {
	switch {
	case !d.getsField(p.pdf, cell):
		p.text(box, d.text(cell), s)
	case cell.Kind == sheets.KindFlag:
		side := min(box.w, box.h, 2.8)
		d.tick(p, cell, rect{box.x + (box.w-side)*float64(s.align), box.y + (box.h-side)/2, side, side})
	default:
		d.addField(p, formField{cell: cell, box: box, style: s})
	}
}

// tick draws a flag's box, with a cross in it while it holds.
func (d sheetDrawer) tick(p *page, cell sheets.Cell, box rect) { d.tickOption(p, cell, "", box) }

// tickOption draws the box of one of a choice's options, such as a status.
func (d sheetDrawer) tickOption(p *page, cell sheets.Cell, option string, box rect) {
	p.outline(box, 0, 0.2, black)
	field := formField{cell: cell, option: option, box: box}
	switch {
	case d.getsField(p.pdf, cell):
		d.addField(p, field)
	case !d.blank && field.isTicked():
		p.cross(box, black)
	}
}

func (f formField) isTicked() bool {
	return f.cell.Value.Flag || f.option != "" && f.option == f.cell.Value.Text
}

func (d sheetDrawer) addField(p *page, field formField) {
	field.sheet = d.doc.ID()
	if d.blank {
		field.cell.Value = sheets.Value{Kind: field.cell.Kind, Blank: true}
	}
	p.fields = append(p.fields, field)
}

// spareCell is an empty cell of a row that the list does not have yet. The index goes on from those that it has.
func (d sheetDrawer) spareCell(table sheets.Table, index int, column string) sheets.Cell {
	columns := table.Source(d.doc).Columns()
	cell := columns[slices.IndexFunc(columns, func(cell sheets.Cell) bool { return cell.Key == column })]
	table.Columns = []sheets.Column{{Key: column}}
	cell.Spec = table.Specs(d.doc)[0] // in the sheet's units
	cell.Key, cell.Value = sheets.CellKey(table.List, index, column), sheets.Value{Kind: cell.Kind, Blank: true}
	cell.Suggested, cell.Set = false, nil
	return cell
}

// getsField reports whether a viewer can change the cell, and so shows its value in place of the page.
func (d sheetDrawer) getsField(p *pdf, cell sheets.Cell) bool {
	if !p.options.Fillable || cell.Key == "" {
		return false
	}
	if d.blank {
		return !cell.Derived
	}
	return cell.Editable() && (strings.Contains(cell.Key, "_now") || cell.Key == sheets.KeyNotes || cell.Display() == "")
}
