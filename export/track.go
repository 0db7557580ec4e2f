package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

const (
	boxWidth      = 3.1 // at the least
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
	numbers := d.trackNumbers(track)
	room := f.w - float64(len(numbers))*(nowBoxWidth+trackLabelGap)
	perRow := int(room/boxWidth) / 5 * 5
	if full.Blank || track.Open {
		points = max(points, trackRows*perRow)
	}
	step := max(1, (points+mostBoxes-1)/mostBoxes) // points to a box
	boxes := (points + step - 1) / step
	rows := max(1, (boxes+perRow-1)/perRow)

	f.y += sectionGap
	f.need(headingHeight + float64(max(rows, trackRows))*trackRow)
	d.trackTitle(f, track, step)
	band := f.take(float64(max(rows, trackRows)) * trackRow)
	for i, cell := range numbers {
		box := rect{band.x + room + trackLabelGap + float64(i)*(nowBoxWidth+trackLabelGap), band.y, nowBoxWidth, band.h}
		if cell.Key == track.Now {
			d.pencilBox(f.page(), cell, box, "Now")
		} else {
			d.numberBox(f.page(), cell, box, "Full")
		}
	}

	width := room / float64(perRow)
	for i := range boxes {
		box := rect{band.x + float64(i%perRow)*width, band.y + float64(i/perRow)*trackRow, width, trackRow}
		d.trackBox(f.page(), box, track, i*step+1, (i+1)*step)
	}
}

// trackNumbers are the cells that have a box beside the track: the full number unless a tile has it, and the current one.
func (d sheetDrawer) trackNumbers(track sheets.Track) []sheets.Cell {
	for _, block := range d.doc.Game().Layout.Top {
		tiles, _ := block.(sheets.Tiles)
		if slices.ContainsFunc(tiles.Items, func(tile sheets.Tile) bool { return tile.Key == track.Max }) {
			return d.cells([]string{track.Now})
		}
	}
	return d.cells([]string{track.Max, track.Now})
}

// trackTitle has the label, a tick box for each flag, and at the right how the track is read.
func (d sheetDrawer) trackTitle(f *frame, track sheets.Track, step int) {
	const labelWidth = 28
	band := f.take(3.8)
	f.page().text(rect{band.x, band.y, labelWidth, band.h}, strings.ToUpper(track.Label), f.titleStyle())
	rest := *f
	rest.x, rest.y = f.x+labelWidth+trackLabelGap, band.y
	for _, flag := range d.cells(track.Flags) {
		rest.x += d.labelledTick(f.page(), flag, sheets.Option{Label: flag.Label}, rect{rest.x, band.y, 0, band.h})
	}
	rest.w = f.x + f.w - rest.x
	rest.y += band.h - smallStyle.leading()
	rest.paragraph(d.trackCaption(&rest, track, step), smallStyle.aligned(right))
	f.resumeAfter(&rest)
	f.y += 0.4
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
	case d.getsField(p.pdf, d.values.Get(track.Now)): // marks in ink would soon disagree with it
	case track.Open && holds(now):
		p.outline(box, box.w/2, 0.6, black)
	case !track.Open && !now.Blank && first > now.Int():
		p.line(box.x, box.y+box.h, box.x+box.w, box.y, 0.2, black)
	}
}

func (d sheetDrawer) trackCaption(f *frame, track sheets.Track, step int) string {
	if d.blank {
		return ""
	}
	var notes []string
	if now := d.values.Get(track.Now); len(now.Parts) > 0 && !d.getsField(f.pdf, now) {
		working := now.Working
		if f.pdf.measure(working, smallStyle) > f.w {
			working = spelled(now.Parts, ", ")
		}
		notes = append(notes, working)
	}
	if mark := d.values.Get(track.Mark); track.Mark != "" && !mark.Value.Blank {
		notes = append(notes, fmt.Sprintf("Shaded: below %s %s", mark.ShortLabel(), mark.Display()))
	}
	if step > 1 {
		notes = append(notes, fmt.Sprintf("Each box is %d points", step))
	}
	return strings.Join(notes, "  ·  ")
}
