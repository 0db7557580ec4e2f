package export

import (
	"fmt"
	"strconv"
	"strings"

	"muster/sheets"
)

const (
	boxWidth      = 3.4 // at the least
	mostBoxes     = 150
	trackRows     = 2 // where the length is not known
	trackRow      = 4.4
	nowBoxWidth   = 15.0
	trackLabelGap = 2.0
)

// track draws a box for each point, to tick with a pencil.
func (d sheetDrawer) track(f *frame, track sheets.Track) {
	now, full := d.values.Get(track.Now).Value, d.values.Get(track.Max).Value
	points := max(full.Int(), now.Int())
	room := f.w - nowBoxWidth - trackLabelGap
	perRow := int(room/boxWidth) / 10 * 10
	if full.Blank || track.Open {
		points = max(points, trackRows*perRow)
	}
	step := max(1, (points+mostBoxes-1)/mostBoxes) // points to a box
	boxes := (points + step - 1) / step
	rows := max(1, (boxes+perRow-1)/perRow)

	f.y += sectionGap
	caption := f.pdf.wrap(d.trackCaption(track, step), smallStyle, f.w-30)
	f.need(4.2 + float64(max(rows, trackRows))*trackRow)
	for i, line := range caption {
		band := f.take(3.8)
		if i == 0 {
			f.page().text(rect{band.x, band.y, 28, band.h}, strings.ToUpper(track.Label), f.titleStyle())
		}
		f.page().text(rect{band.x + 30, band.y, band.w - 30, band.h}, line, smallStyle.aligned(right))
	}
	f.y += 0.4
	band := f.take(float64(max(rows, trackRows)) * trackRow)
	f.page().pencilBox(rect{band.x + band.w - nowBoxWidth, band.y, nowBoxWidth, band.h}, "Now "+d.text(d.values.Get(track.Now)))

	width := room / float64(perRow)
	for i := range boxes {
		box := rect{band.x + float64(i%perRow)*width, band.y + float64(i/perRow)*trackRow, width, trackRow}
		d.trackBox(f.page(), box, track, i*step+1, (i+1)*step)
	}
}

// trackBox draws the box that stands for the points from first to last.
func (d sheetDrawer) trackBox(p *page, box rect, track sheets.Track, first, last int) {
	now, mark := d.values.Get(track.Now).Value, d.values.Get(track.Mark).Value
	holds := func(value sheets.Value) bool { return !value.Blank && first <= value.Int() && value.Int() <= last }
	if last < mark.Int() {
		p.fill(box, 0, shade)
	}
	p.outline(box, 0, 0.12, grey)
	if step := last - first + 1; last/step%5 == 0 {
		p.text(rect{box.x + 0.2, box.y, box.w - 0.4, box.h}, strconv.Itoa(last), style{points: 5.5, color: grey, align: center})
	}
	if holds(mark) {
		p.line(box.x, box.y-0.3, box.x, box.y+box.h+0.3, 0.7, black)
	}
	switch {
	case track.Open && holds(now):
		p.outline(box, box.w/2, 0.6, black)
	case !track.Open && !now.Blank && first > now.Int():
		p.line(box.x, box.y+box.h, box.x+box.w, box.y, 0.2, black)
	}
}

func (d sheetDrawer) trackCaption(track sheets.Track, step int) string {
	if d.blank {
		return ""
	}
	var notes []string
	for _, key := range track.Flags {
		if flag := d.values.Get(key); flag.Value.Flag {
			notes = append(notes, flag.Label)
		}
	}
	if now := d.values.Get(track.Now); len(now.Parts) > 0 {
		notes = append(notes, now.Working)
	}
	if full := d.values.Get(track.Max); !track.Open && !full.Value.Blank {
		notes = append(notes, "Full: "+shown(full))
	}
	if mark := d.values.Get(track.Mark); track.Mark != "" && !mark.Value.Blank {
		notes = append(notes, fmt.Sprintf("Shaded: below %s %s", mark.ShortLabel(), mark.Display()))
	}
	if step > 1 {
		notes = append(notes, fmt.Sprintf("Each box is %d points", step))
	}
	return strings.Join(notes, "  ·  ")
}
