package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

func tileHeight(tiles sheets.Tiles) float64 {
	if tiles.Small {
		return 13.5
	}
	return 17
}

func (d sheetDrawer) tiles(f *frame, tiles sheets.Tiles, height float64) {
	const gap = 1.8
	f.y += sectionGap
	band := f.take(height)
	width := (band.w+gap)/float64(len(tiles.Items)) - gap
	corner := min(f.game.Corner, height/4, width/5)
	// With nothing under them, the numbers can be larger.
	isBare := !slices.ContainsFunc(tiles.Items, func(tile sheets.Tile) bool {
		return tile.Sub != "" || tileCaption(d.values.Get(tile.Key)) != ""
	})
	for i, tile := range tiles.Items {
		cell, box := d.values.Get(tile.Key), rect{band.x + float64(i)*(width+gap), band.y, width, height}
		if cell.Derived {
			f.page().fill(box, corner, tint)
			f.page().outline(box, corner, 0.15, grey)
		} else {
			f.page().outline(box, corner, 0.5, black)
		}
		inner := func(top, share float64) rect { return rect{box.x + 1, box.y + top*height, box.w - 2, share * height} }
		f.page().text(inner(0.06, 0.2), strings.ToUpper(d.tileTitle(cell)), f.lettered(min(8.4, height*0.66), center))
		number, numberStyle := inner(0.28, 0.46), style{points: height, bold: true, color: black, align: center}
		if isBare {
			number, numberStyle.points = inner(0.32, 0.58), height*1.25
		}
		d.input(f.page(), cell, number, numberStyle)
		switch {
		case tile.Sub != "":
			sub := d.values.Get(tile.Sub)
			subStyle := style{points: min(8.5, height*0.62), bold: true, color: black, align: center}
			f.page().text(inner(0.74, 0.22), strings.TrimSpace(sub.Short+" "+d.text(sub)), subStyle)
		case width > 15:
			f.page().text(inner(0.76, 0.18), tileCaption(cell), captionStyle.aligned(center))
		}
	}
}

// tileTitle says what modifiers make of a score. One that is used up in play has its track for that.
func (d sheetDrawer) tileTitle(cell sheets.Cell) string {
	if now, moved := d.values.Current(cell.Key); moved && !now.Editable() {
		return cell.ShortLabel() + ", now " + now.Display()
	}
	return cell.ShortLabel()
}

func tileCaption(cell sheets.Cell) string {
	if cell.Short == "" {
		return cell.Unit
	}
	return cell.Label
}
