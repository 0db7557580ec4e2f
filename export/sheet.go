package export

import (
	"image/color"
	"slices"
	"strings"

	"muster/sheets"
)

const (
	portraitSide   = 25.0
	referenceWidth = 56.0
	suggestionMark = "*"
	suggestionNote = "* a suggestion, not a number from the rulebook"
)

// A sheetDrawer draws one character.
type sheetDrawer struct {
	doc    *sheets.Document
	values *sheets.Values
	blank  bool // nothing is filled in, and there is more room to write
}

func drawSheet(p *pdf, doc *sheets.Document, blank bool) {
	d := sheetDrawer{doc, doc.Values(), blank}
	layout := doc.Game().Layout
	whole := newFrame(p, doc.Game().Accent)
	firstPage := whole.pageIndex
	d.titleBand(whole)
	d.blocks(whole, layout.Top)

	main := whole
	if layout.Reference != nil {
		var side *frame
		main, side = whole.split(whole.w - referenceWidth - gutter)
		for _, chart := range layout.Reference(doc) {
			drawChart(side, chart, smallStyle, 3.5)
		}
		main.widens = side.pageIndex == main.pageIndex
	}
	d.blocks(main, sheets.Layout{Tabs: layout.Tabs}.Blocks())
	p.footer(firstPage, d.footerTitle(), noteOnSuggestions(doc))
}

func (d sheetDrawer) footerTitle() string {
	if d.blank {
		return d.doc.Game().Name
	}
	return d.doc.Game().Name + " · " + d.doc.Title()
}

func noteOnSuggestions(docs ...*sheets.Document) string {
	for _, doc := range docs {
		if slices.ContainsFunc(doc.Values().All(), func(cell sheets.Cell) bool { return cell.Suggested && shown(cell) != "" }) {
			return suggestionNote
		}
	}
	return ""
}

// shown is a cell's value, marked if it is only a suggestion.
func shown(cell sheets.Cell) string {
	if text := cell.Display(); text == "" || !cell.Suggested {
		return text
	}
	return cell.Display() + suggestionMark
}

func (d sheetDrawer) text(cell sheets.Cell) string {
	if d.blank {
		return ""
	}
	return shown(cell)
}

func (d sheetDrawer) titleBand(f *frame) {
	beside := *f
	if len(d.doc.Portrait()) > 0 || d.blank {
		box := rect{f.x, f.y, portraitSide, portraitSide}
		if !d.blank {
			f.page().portrait(box, d.doc)
		}
		f.page().outline(box, 0, 0.3, black)
		beside.x, beside.w = f.x+portraitSide+gutter, f.w-portraitSide-gutter
	}
	gameStyle := style{points: 20, bold: true, color: f.accent, align: right}
	gameWidth := min(f.pdf.measure(d.doc.Game().Name, gameStyle), beside.w/3)
	f.page().text(rect{f.x + f.w - gameWidth, f.y, gameWidth, 9}, d.doc.Game().Name, gameStyle)

	nameStyle, nameWidth := style{points: 20, bold: true, color: black}, beside.w-gameWidth-gutter
	for nameStyle.points > 11 && f.pdf.measure(d.doc.Name(), nameStyle) > nameWidth {
		nameStyle.points--
	}
	for _, line := range f.pdf.wrap(d.doc.Name(), nameStyle, nameWidth) {
		box := beside.take(nameStyle.leading())
		box.w = nameWidth
		beside.page().text(box, line, nameStyle)
	}
	if d.blank {
		f.page().text(rect{beside.x, margin, nameWidth, 2.6}, "Name", captionStyle)
	}
	beside.y = max(beside.y, margin+9) + 0.5
	beside.rule(0.7, f.accent)
	beside.y++
	d.fields(&beside, d.doc.Game().Layout.Header)
	d.statusBoxes(&beside)
	if f.pageIndex, f.y = beside.pageIndex, beside.y; beside.x != f.x {
		f.y = max(f.y, margin+portraitSide)
	}
}

func (d sheetDrawer) statusBoxes(f *frame) {
	const side = 2.6
	f.y += 1.5
	band := f.take(4)
	for _, status := range d.doc.Game().Statuses {
		box := rect{band.x, band.y + (band.h-side)/2, side, side}
		f.page().outline(box, 0, 0.2, black)
		if !d.blank && status.Key == d.values.Status().Key {
			f.page().cross(box, black)
		}
		width := f.pdf.measure(status.Label, smallStyle)
		f.page().text(rect{band.x + side + 1.2, band.y, width, band.h}, status.Label, smallStyle)
		band.x += side + width + 6
	}
}

func (p *page) cross(box rect, ink color.NRGBA) {
	p.line(box.x, box.y, box.x+box.w, box.y+box.h, 0.2, ink)
	p.line(box.x, box.y+box.h, box.x+box.w, box.y, 0.2, ink)
}

// blocks draws blocks in order, except that the forms are gathered into one
// section and the notes come last, where they can fill the page.
func (d sheetDrawer) blocks(f *frame, blocks []sheets.Block) {
	var details, notes []string
	for _, block := range blocks {
		switch block := block.(type) {
		case sheets.Tiles:
			d.tiles(f, block, 17)
		case sheets.Track:
			d.track(f, block)
		case sheets.Table:
			d.table(f, block)
		case sheets.EffectList:
			d.effects(f)
		case sheets.Form:
			if !block.Settings && block.While == nil {
				details = append(details, block.Keys...)
			}
		case sheets.Notes:
			notes = append(notes, block.Key)
		}
	}
	if len(details) > 0 {
		f.heading("Details")
		slices.SortStableFunc(details, func(a, b string) int { return d.slots(a) - d.slots(b) })
		d.fields(f, details)
	}
	d.notes(f, notes)
}

func (d sheetDrawer) tiles(f *frame, tiles sheets.Tiles, height float64) {
	const gap = 1.8
	f.y += sectionGap
	band := f.take(height)
	width := (band.w+gap)/float64(len(tiles)) - gap
	for i, tile := range tiles {
		cell, box := d.values.Get(tile.Key), rect{band.x + float64(i)*(width+gap), band.y, width, height}
		if cell.Derived {
			f.page().fill(box, 2, tint)
			f.page().outline(box, 2, 0.15, grey)
		} else {
			f.page().outline(box, 2, 0.5, black)
		}
		inner := func(top, share float64) rect { return rect{box.x + 1, box.y + top*height, box.w - 2, share * height} }
		f.page().text(inner(0.06, 0.2), strings.ToUpper(cell.ShortLabel()), style{points: 7.5, bold: true, color: f.accent, align: center})
		f.page().text(inner(0.28, 0.46), d.text(cell), style{points: height, bold: true, color: black, align: center})
		if caption := tileCaption(cell); width > 15 {
			f.page().text(inner(0.76, 0.18), caption, captionStyle.aligned(center))
		}
	}
}

func tileCaption(cell sheets.Cell) string {
	if cell.Short == "" {
		return cell.Unit
	}
	return cell.Label
}

func (d sheetDrawer) table(f *frame, table sheets.Table) {
	g := grid{title: table.Source(d.doc).Label, style: bodyStyle, height: rowHeight}
	for i, spec := range table.Specs(d.doc) {
		column := gridColumn{spec.Heading(), table.Columns[i].Width, center}
		if spec.Kind == sheets.KindText {
			column.align = left
		}
		g.columns = append(g.columns, column)
	}
	for _, row := range table.Cells(d.doc) {
		g.rows = append(g.rows, texts(row))
	}
	spare, least := 1, 3
	if table.Narrow {
		spare, least = 2, 8
	}
	if table.Narrow && d.blank {
		least = 12
	}
	for range max(spare, least-len(g.rows)) {
		g.rows = append(g.rows, make([]string, len(g.columns)))
	}
	if table.Narrow {
		g = g.twoUp()
	}
	g.draw(f)
}

func texts(cells []sheets.Cell) []string {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = shown(cell)
	}
	return row
}

func (d sheetDrawer) effects(f *frame) {
	if effects := d.doc.Effects(); len(effects) > 0 {
		f.heading("Effects")
		for _, effect := range effects {
			f.paragraph(effect.String(), bodyStyle)
		}
	}
}

// notes rules the rest of the page for more.
func (d sheetDrawer) notes(f *frame, keys []string) {
	written := false
	for _, key := range keys {
		if cell := d.values.Get(key); strings.TrimSpace(cell.Value.Text) != "" {
			f.heading(cell.Label)
			f.y++
			f.paragraph(cell.Value.Text, bodyStyle)
			written = true
		}
	}
	if len(keys) == 0 || !written && f.room() < headingRoom+sectionGap {
		return
	}
	if !written {
		f.heading(d.values.Get(keys[0]).Label)
	}
	for f.room() >= rowHeight {
		f.take(rowHeight)
		f.rule(0.1, faint)
	}
}
