package export

import (
	"image/color"

	"muster/sheets"
)

const (
	portraitSide = 29.0
	tickSide     = 2.6
)

var standingStyle = style{points: 12, bold: true, color: black}

func (d sheetDrawer) titleBand(f *frame, paper sheets.Paper) {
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
		f.page().text(rect{beside.x, margin, beside.w / 2, captionHeight}, "Name", captionStyle)
		d.input(f.page(), d.values.Get(sheets.KeyName), rect{beside.x, margin + captionHeight, beside.w * 0.6, 6.4}, standingStyle)
	}
	d.fields(&beside, paper.Standing, standingStyle)
	d.fields(&beside, d.cells(paper.Head), bodyStyle)
	d.statusBoxes(&beside)
	f.pageIndex, f.y = beside.pageIndex, beside.y
	if beside.x != f.x {
		f.y = max(f.y, margin+portraitSide)
	}
}

func (d sheetDrawer) statusBoxes(f *frame) {
	f.y += 1.2
	band, status := f.take(3.6), d.values.Get(sheets.KeyStatus)
	for _, option := range d.doc.Game().Statuses {
		band.x += d.labelledTick(f.page(), status, option, band)
	}
}

// labelledTick sets a tick box at the start of a band, and returns the width that it took. A flag's option has only a label.
func (d sheetDrawer) labelledTick(p *page, cell sheets.Cell, option sheets.Option, band rect) float64 {
	const before, after = 1.2, 4.0 // the label
	d.tickOption(p, cell, option.Key, rect{band.x, band.y + (band.h-tickSide)/2, tickSide, tickSide})
	width := p.measure(option.Label, smallStyle)
	p.text(rect{band.x + tickSide + before, band.y, width, band.h}, option.Label, smallStyle)
	return tickSide + before + width + after
}

func (p *page) cross(box rect, ink color.NRGBA) {
	p.line(box.x, box.y, box.x+box.w, box.y+box.h, 0.2, ink)
	p.line(box.x, box.y+box.h, box.x+box.w, box.y, 0.2, ink)
}
