package export

import (
	"image/color"
)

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
	beside.masthead(d.doc.Name())
	if d.blank {
		f.page().text(rect{beside.x, margin, beside.w / 2, 2.6}, "Name", captionStyle)
	}
	d.fields(&beside, d.doc.Game().Layout.Header)
	d.statusBoxes(&beside)
	f.pageIndex, f.y = beside.pageIndex, beside.y
	if beside.x != f.x {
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
