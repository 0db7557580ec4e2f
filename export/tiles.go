package export

import (
	"strings"

	"muster/sheets"
)

func tileHeight(tiles sheets.Tiles) float64 {
	if tiles.Small {
		return 12.5
	}
	return 17
}

func (d sheetDrawer) tiles(f *frame, tiles sheets.Tiles, height float64) {
	const gap = 1.8
	f.y += sectionGap
	band := f.take(height)
	width := (band.w+gap)/float64(len(tiles.Items)) - gap
	corner := min(f.game.Corner, height/4, width/5)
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
		f.page().text(inner(0.28, 0.46), d.text(cell), style{points: height, bold: true, color: black, align: center})
		switch {
		case tile.Sub != "":
			sub := d.values.Get(tile.Sub)
			subStyle := style{points: height / 2, bold: true, color: black, align: center}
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
