package export

import (
	"fmt"
	"strings"

	"muster/sheets"
)

const (
	cardPadding    = 3.0
	cardTileHeight = 11.0
)

var cardTitleStyle = style{points: 12, bold: true, color: black}

// drawCards sets compact cards in two columns, each card in the shorter one.
func drawCards(p *pdf, docs []*sheets.Document) {
	whole := newFrame(p, black)
	first, second := whole.split((whole.w - gutter) / 2)
	for _, doc := range docs {
		column := first
		if second.isAbove(first) {
			column = second
		}
		column.accent = doc.Game().Accent
		sheetDrawer{doc: doc, values: doc.Values()}.card(column)
	}
	p.footer(0, "Cards", noteOnSuggestions(docs...))
}

func (d sheetDrawer) card(f *frame) {
	inside := *f
	inside.x, inside.w = f.x+cardPadding, f.w-2*cardPadding
	tiles, facts := d.cardContents()
	subtitle := strings.TrimSuffix(d.doc.Game().Name+" · "+d.doc.Summary(), " · ")
	heightOf := func(text string, s style) float64 { return float64(len(f.pdf.wrap(text, s, inside.w))) * s.leading() }
	height := 2*cardPadding + heightOf(d.doc.Title(), cardTitleStyle) + heightOf(subtitle, smallStyle) +
		float64(len(tiles))*(sectionGap+cardTileHeight) + sectionGap + heightOf(facts, smallStyle)

	inside.need(height)
	// A card taller than the page flows on without its border.
	if height <= inside.room() {
		inside.page().outline(rect{f.x, inside.y, f.w, height}, 2.5, 0.4, f.accent)
	}
	inside.y += cardPadding
	inside.paragraph(d.doc.Title(), cardTitleStyle)
	inside.paragraph(subtitle, style{points: smallStyle.points, color: grey})
	for _, row := range tiles {
		d.tiles(&inside, row, cardTileHeight)
	}
	inside.y += sectionGap
	inside.paragraph(facts, smallStyle)
	f.pageIndex, f.y = inside.pageIndex, inside.y+cardPadding+gutter
}

// cardContents picks what play needs: the tiles, the tracks, and the rows that can be used.
func (d sheetDrawer) cardContents() (tiles []sheets.Tiles, facts string) {
	state := []string{d.values.Status().Label}
	var lists []string
	for _, block := range d.doc.Game().Layout.Blocks() {
		switch block := block.(type) {
		case sheets.Tiles:
			tiles = append(tiles, block)
		case sheets.Track:
			state = append(state, fmt.Sprintf("%s %s", block.Label, block.Reads(d.values)))
		case sheets.Counters:
			state = append(state, block.Label+" "+d.values.Get(block.Key).Display())
		case sheets.Diagram:
			for _, zone := range block.Zones {
				state = append(state, zone.Label+" "+zoneText(d.values, zone))
			}
		case sheets.Table:
			if rows := block.Cells(d.doc); len(block.RowButtons) > 0 && len(rows) > 0 {
				lists = append(lists, block.Source(d.doc).Label+": "+rowsInline(rows))
			}
		}
	}
	return tiles, strings.Join(append([]string{strings.Join(state, " · ")}, lists...), "\n")
}

func rowsInline(rows [][]sheets.Cell) string {
	phrases := make([]string, len(rows))
	for i, row := range rows {
		var words []string
		for _, cell := range row {
			switch {
			case cell.Display() == "", cell.Kind == sheets.KindFlag && !cell.Value.Flag:
			case cell.Kind == sheets.KindFlag:
				words = append(words, strings.ToLower(cell.Label))
			case cell.Kind.IsNumber() && cell.Unit == "":
				words = append(words, strings.ToLower(cell.ShortLabel())+" "+shown(cell))
			default:
				words = append(words, withUnit(cell))
			}
		}
		phrases[i] = strings.Join(words, ", ")
	}
	return strings.Join(phrases, "; ")
}
