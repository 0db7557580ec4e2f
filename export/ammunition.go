package export

import (
	"fmt"

	"muster/sheets"
)

const (
	roundPitch  = 2.1
	roundsRow   = 3.2
	blankRounds = 30
)

// A load is the rounds to tick under a weapon.
type load struct{ full, left int }

// loadOf strikes out no round if a field has their number, since the two would soon disagree.
func (d sheetDrawer) loadOf(p *pdf, table sheets.Table, row int) load {
	if table.Ticks.Max == "" {
		return load{}
	}
	leftKey := sheets.CellKey(table.List, row, table.Ticks.Now)
	left := d.values.Now(leftKey).Int()
	full := max(left, d.values.Now(sheets.CellKey(table.List, row, table.Ticks.Max)).Int())
	if d.getsField(p, d.values.Get(leftKey)) {
		left = full
	}
	return load{full, left}
}

// draw sets a cartridge for each round, in fives, with those already spent
// struck out. A belt has one for every few rounds.
func (l load) draw(f *frame) {
	const captionRoom, groupGap = 14, 0.9
	if l.full <= 0 {
		return
	}
	band := f.take(roundsRow)
	fit := int((band.w-captionRoom)/(5*roundPitch+groupGap)) * 5
	step := 1
	for l.full > fit*step {
		step = max(step*2, l.full/fit/5*5)
	}
	for i := range (l.full + step - 1) / step {
		box := rect{band.x + cellPadding + float64(i)*roundPitch + float64(i/5)*groupGap, band.y + 0.2, roundPitch - 0.6, roundsRow - 0.8}
		f.page().outline(box, 0.6, 0.15, grey)
		if i*step >= l.left {
			f.page().cross(box, black)
		}
	}
	if step > 1 {
		caption := rect{band.x + band.w - captionRoom, band.y, captionRoom - cellPadding, band.h}
		f.page().text(caption, fmt.Sprintf("%d each", step), captionStyle.aligned(right))
	}
}
