package export

import (
	"cmp"
	"slices"
	"strings"

	"muster/sheets"
)

// unitHead has the keys of what is said under a unit's name.
func unitHead(game *sheets.Game) []string { return slices.Concat(game.Layout.Header, game.Board.Flags) }

// unitDetails draws the tables, forms and notes too, since a wargame's unit has only its card.
func (d sheetDrawer) unitDetails(f *frame, blocks []sheets.Block) {
	d.fields(f, d.unitFields(f.pdf, blocks), smallStyle)
	for _, block := range blocks {
		switch block := block.(type) {
		case sheets.Table:
			d.unitTable(f, block)
		case sheets.Form:
			if facts := d.facts(f.pdf, block.Keys); facts != "" {
				f.y += 0.8
				f.labelled(block.Title, facts, smallStyle)
			}
		case sheets.Notes:
			if cell := d.values.Get(block.Key); strings.TrimSpace(cell.Value.Text) != "" && !d.getsField(f.pdf, cell) {
				f.y += 0.8
				f.labelled(cell.Label, cell.Value.Text, smallStyle)
			}
		case sheets.EffectList:
			if active := d.conditionsAndEffects(); len(active) > 0 {
				f.y += 0.8
				f.labelled("Effects", strings.Join(active, "\n"), smallStyle)
			}
		}
	}
	d.cardNotesField(f)
}

// unitFields are the cells that get a field, and that have no tile, box or row for it.
func (d sheetDrawer) unitFields(p *pdf, blocks []sheets.Block) (cells []sheets.Cell) {
	keys := unitHead(d.doc.Game())
	var placed []string
	for _, block := range blocks {
		switch block := block.(type) {
		case sheets.Form:
			keys = append(keys, block.Keys...)
		case sheets.Track:
			keys, placed = append(append(keys, block.Max), block.Flags...), append(placed, block.Now)
		case sheets.Counters:
			keys, placed = append(keys, block.Beside...), append(placed, block.Key)
		case sheets.Tiles:
			for _, tile := range block.Items {
				placed = append(placed, tile.Key)
			}
		}
	}
	for _, cell := range d.cells(keys) {
		if d.getsField(p, cell) && !slices.Contains(placed, cell.Key) {
			cells, placed = append(cells, cell), append(placed, cell.Key)
		}
	}
	return cells
}

func (d sheetDrawer) unitTable(f *frame, table sheets.Table) {
	filled := table.Source(d.doc).Len()
	if table.Optional && filled == 0 {
		return
	}
	spare := 1
	switch {
	case d.blank && table.Narrow:
		spare = cmp.Or(table.BlankRows, 2*usualBlankRows)
	case d.blank:
		spare = cmp.Or(table.BlankRows, usualBlankRows)
	case table.Narrow || filled == 0:
		spare = 2
	}
	table = withoutCarried(table)
	g := d.withSpareRows(f.pdf, d.gridOf(f.pdf, table), table, spare)
	g.style, g.height = smallStyle, tightRow
	g.draw(f)
}

// cardNotesField is on a fillable card alone.
func (d sheetDrawer) cardNotesField(f *frame) {
	if notes := d.values.Get(sheets.KeyNotes); d.getsField(f.pdf, notes) {
		f.y++
		label := f.take(captionHeight)
		f.page().text(label, notes.Label, captionStyle)
		d.notesBox(f, notes, min(max(leastNotesBox, f.heightInField(notes)+rowHeight), f.pdf.height/3))
	}
}

// facts lists the cells that are set, leaving out blanks and zeros, and those that have a field.
func (d sheetDrawer) facts(p *pdf, keys []string) string {
	var facts []string
	for _, cell := range d.cells(keys) {
		switch {
		case d.blank || d.getsField(p, cell):
		case cell.Value.Flag:
			facts = append(facts, cell.Label)
		case cell.Kind != sheets.KindFlag && cell.Display() != "" && cell.Display() != "0":
			facts = append(facts, cell.Label+" "+shown(cell))
		}
	}
	return strings.Join(facts, " · ")
}
