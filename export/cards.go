package export

import (
	"fmt"
	"slices"
	"strings"

	"muster/sheets"
)

const (
	cardPadding    = 3.0
	cardTileHeight = 10.5
	cardPortrait   = 12.0
)

var cardTitleStyle = style{points: 12, bold: true, color: black}

// drawCards sets cards of one size, to cut out, in two columns. A card with
// more on it grows, and the next goes in the shorter column. Blank ones fill the page.
func drawCards(p *pdf, docs []*sheets.Document, blank bool) {
	drawerOf := func(doc *sheets.Document) sheetDrawer {
		return sheetDrawer{doc: doc, values: doc.Values(), blank: blank}
	}
	firstPage := len(p.pages)
	whole := newFrame(p, docs[0].Game())
	first, second := whole.split((whole.w - gutter) / 2)
	heightOfOneIn := func(down float64) float64 { return (whole.room()+gutter)/down - gutter - 0.01 }
	usual := heightOfOneIn(4)
	for down := 3.0; down >= 2; down-- {
		if slices.ContainsFunc(docs, func(doc *sheets.Document) bool {
			height := drawerOf(doc).cardHeight(first)
			return height > usual && (down == 3 || doc.Game().Wargame)
		}) {
			usual = heightOfOneIn(down)
		}
	}
	if blank {
		docs = slices.Repeat(docs, 2*int((whole.room()+gutter)/(usual+gutter)))
	}
	for _, doc := range docs {
		column := first
		if second.isAbove(first) {
			column = second
		}
		column.game = doc.Game()
		drawerOf(doc).card(column, usual)
		if !p.advance() {
			return
		}
	}
	p.footer(firstPage, "Cards", noteOnSuggestions(docs...))
}

func (f *frame) padded() frame {
	inside := *f
	inside.x, inside.w = f.x+cardPadding, f.w-2*cardPadding
	return inside
}

func (d sheetDrawer) cardHeight(f *frame) float64 {
	inside := f.padded()
	return inside.heightOf(d.cardFace) + 2*cardPadding
}

func (d sheetDrawer) card(f *frame, usual float64) {
	inside, height := f.padded(), max(usual, d.cardHeight(f))
	inside.need(height)
	box, fits := rect{f.x, inside.y, f.w, height}, height <= inside.room()
	inside.y += cardPadding
	d.cardFace(&inside)
	if fits { // one taller than the page flows on without its border
		inside.page().outline(box, f.game.Corner, 0.4, f.game.Accent)
		inside.ruleTo(box.y + box.h - cardPadding)
		inside.y = box.y + box.h
	}
	f.pageIndex, f.y = inside.pageIndex, inside.y+gutter
}

// cardFace has what play needs: the tiles, the tracks, and the rows that can be rolled.
func (d sheetDrawer) cardFace(f *frame) {
	d.cardTitle(f)
	blocks := d.doc.Game().Layout.Blocks()
	var zones []string
	for _, block := range blocks {
		switch block := block.(type) {
		case sheets.Tiles:
			isEmpty := func(tile sheets.Tile) bool { return !d.blank && d.values.Get(tile.Key).Display() == "" }
			block.Items = slices.DeleteFunc(slices.Clone(block.Items), isEmpty)
			if len(block.Items) > 0 {
				f.y -= sectionGap / 2
				d.tiles(f, block, cardTileHeight)
			}
		case sheets.Diagram:
			for _, zone := range block.Zones {
				zones = append(zones, zone.Label+" "+zoneText(d.values, zone))
			}
		}
	}
	d.cardTracks(f, blocks)
	if len(zones) > 0 {
		f.paragraph(strings.Join(zones, " · "), smallStyle)
	}
	if d.doc.Game().Wargame {
		d.unitDetails(f, blocks)
		return
	}
	for _, block := range blocks {
		if table, ok := block.(sheets.Table); ok && table.Brief != nil && table.Source(d.doc).Len() > 0 {
			f.y += 0.8
			f.labelled(table.Source(d.doc).Label, briefRows(d.doc, table), smallStyle)
		}
	}
	for _, counter := range d.doc.Counters() {
		f.y += 0.8
		f.paragraph(fmt.Sprintf("%s: %d of %d", counter.Label, counter.Now, counter.Max), smallStyle)
		load{full: counter.Max, left: counter.Now}.draw(f)
	}
}

// unitDetails draws the tables, forms and notes too, since a wargame's unit has only its card.
func (d sheetDrawer) unitDetails(f *frame, blocks []sheets.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case sheets.Table:
			if !block.Optional || block.Source(d.doc).Len() > 0 {
				g := d.gridOf(block)
				g.style, g.height = smallStyle, tightRow
				g.draw(f)
			}
		case sheets.Form:
			if facts := d.facts(block.Keys); facts != "" {
				f.y += 0.8
				f.labelled(block.Title, facts, smallStyle)
			}
		case sheets.Notes:
			if cell := d.values.Get(block.Key); strings.TrimSpace(cell.Value.Text) != "" {
				f.y += 0.8
				f.labelled(cell.Label, cell.Value.Text, smallStyle)
			}
		case sheets.EffectList:
			d.effects(f)
		}
	}
}

// facts lists the cells that are set, leaving out blanks and zeros.
func (d sheetDrawer) facts(keys []string) string {
	var facts []string
	for _, key := range keys {
		switch cell := d.values.Get(key); {
		case d.blank:
		case cell.Value.Flag:
			facts = append(facts, cell.Label)
		case cell.Kind != sheets.KindFlag && cell.Display() != "" && cell.Display() != "0":
			facts = append(facts, cell.Label+" "+shown(cell))
		}
	}
	return strings.Join(facts, " · ")
}

func (d sheetDrawer) cardTitle(f *frame) {
	if d.blank {
		f.page().text(f.take(8), d.doc.Game().Name, f.lettered(8, right))
		f.rule(0.1, faint)
		return
	}
	beside, bottom := *f, f.y
	if len(d.doc.Portrait()) > 0 {
		f.page().portrait(rect{f.x, f.y, cardPortrait, cardPortrait}, d.doc)
		beside.x, beside.w, bottom = f.x+cardPortrait+cardPadding, f.w-cardPortrait-cardPadding, f.y+cardPortrait
	}
	beside.paragraph(d.doc.Title(), cardTitleStyle)
	about := d.doc.Summary()
	if d.doc.Game().Wargame {
		about = d.facts(slices.Concat(d.doc.Game().Layout.Header, d.doc.Game().Board.Flags))
	}
	beside.paragraph(sheets.Listed(d.doc.Game().Name, about, d.values.Status().Label), style{points: smallStyle.points, color: grey})
	f.y = bottom
	f.resumeAfter(&beside)
}

// cardTracks gives each number that changes in play a box to keep it in.
func (d sheetDrawer) cardTracks(f *frame, blocks []sheets.Block) {
	const gap, height = 1.8, 8.0
	var labels, numbers []string
	for _, block := range blocks {
		if track, ok := block.(sheets.Track); ok && (d.blank || track.Reads(d.values) != "") {
			labels, numbers = append(labels, track.Label), append(numbers, track.Reads(d.values))
		} else if counters, ok := block.(sheets.Counters); ok {
			labels, numbers = append(labels, counters.Label), append(numbers, d.text(d.values.Get(counters.Key)))
		}
	}
	f.y += gap
	band := f.take(height + 1)
	width := (band.w+gap)/float64(len(labels)) - gap
	for i, label := range labels {
		box := rect{band.x + float64(i)*(width+gap), band.y, width, height}
		f.page().pencilBox(box, label)
		f.page().text(rect{box.x + 1, box.y + 3, box.w - 2, box.h - 3.5}, numbers[i], style{points: 9, bold: true, color: black})
	}
}

// briefRows lists a table's rows by name, with the numbers that are rolled.
func briefRows(doc *sheets.Document, table sheets.Table) string {
	phrases := make([]string, table.Source(doc).Len())
	for i, row := range table.Cells(doc) {
		words := []string{row[0].Display()}
		for _, column := range table.Brief {
			cell := doc.Values().Get(sheets.CellKey(table.List, i, column))
			cell.Value = doc.Values().Now(cell.Key).Value
			switch {
			case cell.Display() == "":
			case len(table.Brief) > 1 && cell.Kind.IsNumber() && cell.Unit == "" && !cell.Signed:
				words = append(words, strings.ToLower(cell.ShortLabel())+" "+shown(cell))
			default:
				words = append(words, withUnit(cell))
			}
		}
		phrases[i] = strings.Join(words, " ")
	}
	return strings.Join(phrases, " · ")
}
