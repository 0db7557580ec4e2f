package export

import (
	"strings"

	"muster/sheets"
)

// counters draws rings to put real tokens on, with those now held filled.
func (d sheetDrawer) counters(f *frame, counters sheets.Counters) {
	const rings, side, gap = 7, 6.6, 1.6
	f.y += sectionGap
	held := d.values.Get(counters.Key)
	title := f.take(4.2)
	f.page().text(title, strings.ToUpper(counters.Label), f.titleStyle())
	if held.Int() > rings {
		f.page().text(title, held.Display(), smallStyle.aligned(right))
	}
	band := f.take(2 * trackRow)
	for i := range rings {
		ring := rect{band.x + float64(i)*(side+gap), band.y + (band.h-side)/2, side, side}
		if i < held.Int() {
			f.page().fill(ring, side/2, faint)
		}
		f.page().outline(ring, side/2, 0.3, black)
	}
	for i, key := range counters.Beside {
		const width = 22
		box := rect{band.x + band.w - float64(i+1)*(width+gap) + gap, band.y, width, band.h}
		f.page().pencilBox(box, d.values.Get(key).Label)
	}
}

// pencilBox is a labelled place to write.
func (p *page) pencilBox(box rect, label string) {
	p.outline(box, 1.5, 0.3, black)
	p.text(rect{box.x + 1, box.y + 0.4, box.w - 2, 2.2}, label, captionStyle)
}

func (d sheetDrawer) diagram(f *frame, diagram sheets.Diagram) {
	const widest = 52
	unit := min(f.w, widest) / sheets.DiagramWidth
	f.y += sectionGap
	band := f.take(unit * sheets.DiagramHeight)
	for _, zone := range diagram.Zones {
		box := rect{band.x + (band.w-unit*sheets.DiagramWidth)/2 + zone.X*unit, band.y + zone.Y*unit, zone.W * unit, zone.H * unit}
		line := func(top float64) rect { return rect{box.x + 0.8, box.y + top, box.w - 1.6, 3} }
		f.page().outline(box, zone.Radius*unit, 0.45, black)
		f.page().text(line(1.6), zone.Label, captionStyle.aligned(center))
		now, number := d.values.Get(zone.Now), d.text(d.values.Get(zone.Max))
		if !d.blank && now.Int() < d.values.Get(zone.Max).Int() {
			number = zoneText(d.values, zone)
		}
		f.page().text(line(5), number, style{points: 10, bold: true, color: black, align: center})
		if !d.blank && now.Int() <= 0 {
			f.page().text(line(8.6), zone.Lost, style{points: 7, bold: true, color: black, align: center})
			f.page().outline(box, zone.Radius*unit, 1.1, black)
		}
	}
}
