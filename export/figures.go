package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

var boxedNumberStyle = style{points: 12, bold: true, color: black, align: center}

// counters draws rings to put real tokens on, with those now held filled. A field takes the place of the filling.
func (d sheetDrawer) counters(f *frame, counters sheets.Counters) {
	const mostRings, side, gap = 7, 6.6, 1.6
	f.y += sectionGap
	held, boxed := d.values.Get(counters.Key), d.cells(counters.Beside)
	filled := held.Int()
	if d.getsField(f.pdf, held) {
		boxed = slices.Insert(boxed, 0, held)
	}
	if d.blank || d.getsField(f.pdf, held) {
		filled = 0
	}
	room := f.w - float64(len(boxed))*(nowBoxWidth+trackLabelGap)
	rings := min(mostRings, int((room+gap)/(side+gap)))
	title := f.take(headingHeight)
	f.page().text(title, strings.ToUpper(counters.Label), f.titleStyle())
	if filled > rings {
		f.page().text(title, held.Display(), smallStyle.aligned(right))
	}
	band := f.take(2 * trackRow)
	for i := range rings {
		ring := rect{band.x + float64(i)*(side+gap), band.y + (band.h-side)/2, side, side}
		if i < filled {
			f.page().fill(ring, side/2, faint)
		}
		f.page().outline(ring, side/2, 0.3, black)
	}
	for i, cell := range boxed {
		box := rect{band.x + room + trackLabelGap + float64(i)*(nowBoxWidth+trackLabelGap), band.y, nowBoxWidth, band.h}
		d.pencilBox(f.page(), cell, box, cell.Label)
	}
}

// labelledBox draws a box with a label in its corner, and returns the room under that.
func (p *page) labelledBox(box rect, label string) rect {
	p.outline(box, 1.5, 0.3, black)
	p.text(rect{box.x + 1, box.y + 0.4, box.w - 2, 2.2}, label, captionStyle)
	return rect{box.x + 1, box.y + 2.8, box.w - 2, min(box.h-3.2, 7)}
}

func (d sheetDrawer) numberBox(p *page, cell sheets.Cell, box rect, label string) {
	d.input(p, cell, p.labelledBox(box, label), boxedNumberStyle)
}

// pencilBox is for a number that is soon rubbed out. In ink it is small, beside the label.
func (d sheetDrawer) pencilBox(p *page, cell sheets.Cell, box rect, label string) {
	if d.getsField(p.pdf, cell) {
		d.numberBox(p, cell, box, label)
		return
	}
	p.labelledBox(box, label+" "+d.text(cell))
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
		numberStyle := style{points: 10, bold: true, color: black, align: center}
		if d.getsField(f.pdf, now) {
			d.input(f.page(), now, rect{box.x + 1.5, box.y + 4.4, box.w - 3, 4.6}, numberStyle)
			if number != "" {
				f.page().text(line(9), "of "+number, captionStyle.aligned(center))
			}
			continue
		}
		if !d.blank && now.Int() < d.values.Get(zone.Max).Int() {
			number = zoneText(d.values, zone)
		}
		f.page().text(line(5), number, numberStyle)
		if !d.blank && now.Int() <= 0 {
			f.page().text(line(8.6), zone.Lost, style{points: 7, bold: true, color: black, align: center})
			f.page().outline(box, zone.Radius*unit, 1.1, black)
		}
	}
}
