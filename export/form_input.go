package export

import "muster/sheets"

const keyPlayer = "player"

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

func (d sheetDrawer) addField(p *page, field formField) {
	field.sheet = d.doc.ID()
	if d.blank {
		field.cell.Value = sheets.Value{Kind: field.cell.Kind, Blank: true}
	}
	p.fields = append(p.fields, field)
}

// spareCell is an empty cell of a row that the list does not have yet. The index goes on from those that it has.
func (d sheetDrawer) spareCell(table sheets.Table, index int, column string) sheets.Cell {
	cell, _ := rowKey{list: table.Source(d.doc), column: column}.blankCell()
	table.Columns = []sheets.Column{{Key: column}}
	cell.Spec = table.Specs(d.doc)[0] // in the sheet's units
	cell.Key = sheets.CellKey(table.List, index, column)
	return cell
}

// getsField reports whether a viewer can change the cell, and so shows its value in place of the page.
func (d sheetDrawer) getsField(p *pdf, cell sheets.Cell) bool {
	if !p.options.Fillable || cell.Key == "" || cell.Key == sheets.KeyGMNotes {
		return false
	}
	if row, isRow := rowKeyOf(d.doc, cell.Key); !cell.Derived && (d.blank || isRow && row.isSpare()) {
		return true
	}
	if cell.Key == keyPlayer && cell.Value.Text == "" {
		return true
	}
	game := d.doc.Game()
	if p.inPlay[game] == nil {
		p.inPlay[game] = inPlayOf(game)
	}
	// A blank's current values can be set once those that they are measured from are.
	isMeasured := d.blank && cell.Value.Blank && p.inPlay[game][cell.Key]
	return (cell.Editable() || isMeasured || cell.Key == sheets.KeyStatus) && p.inPlay[game].has(d.doc, cell.Key)
}
