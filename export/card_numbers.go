package export

import (
	"strings"

	"muster/sheets"
)

// A cardNumber is one that changes in play.
type cardNumber struct {
	label, text string
	now, full   sheets.Cell
}

// cardTracks gives each number that changes in play a box to keep it in.
func (d sheetDrawer) cardTracks(f *frame, blocks []sheets.Block) {
	var numbers []cardNumber
	for _, block := range blocks {
		if track, ok := block.(sheets.Track); ok && (d.blank || track.Reads(d.values) != "") {
			numbers = append(numbers, cardNumber{track.Label, track.Reads(d.values), d.values.Get(track.Now), d.values.Get(track.Max)})
		} else if counters, ok := block.(sheets.Counters); ok {
			held := d.values.Get(counters.Key)
			numbers = append(numbers, cardNumber{label: counters.Label, text: d.text(held), now: held})
		}
	}
	d.cardNumbers(f, numbers)
}

// cardZones is a line of text, unless the zones have fields.
func (d sheetDrawer) cardZones(f *frame, zones []sheets.Zone) {
	var numbers []cardNumber
	var phrases []string
	for _, zone := range zones {
		numbers = append(numbers, cardNumber{zone.Label, zoneText(d.values, zone), d.values.Get(zone.Now), d.values.Get(zone.Max)})
		phrases = append(phrases, zone.Label+" "+zoneText(d.values, zone))
	}
	switch {
	case len(zones) == 0:
	case d.getsField(f.pdf, numbers[0].now):
		d.cardNumbers(f, numbers)
	default:
		f.paragraph(strings.Join(phrases, " · "), smallStyle)
	}
}

func (d sheetDrawer) cardNumbers(f *frame, numbers []cardNumber) {
	const gap, height = 1.8, 8.0
	numberStyle := style{points: 9, bold: true, color: black}
	f.y += gap
	band := f.take(height + 1)
	width := (band.w+gap)/float64(len(numbers)) - gap
	for i, number := range numbers {
		box := rect{band.x + float64(i)*(width+gap), band.y, width, height}
		if !d.getsField(f.pdf, number.now) {
			f.page().text(f.page().labelledBox(box, number.label), number.text, numberStyle)
			continue
		}
		if full := d.text(number.full); full != "" {
			number.label += " (" + full + ")"
		}
		d.input(f.page(), number.now, f.page().labelledBox(box, number.label), numberStyle)
	}
}
