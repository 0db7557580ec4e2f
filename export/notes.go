package export

import (
	"strings"

	"muster/sheets"
)

// leastNotesBox is the height of a field for long text.
const leastNotesBox = 20.0

// notesPart is long text. When empty, only the player's own notes are printed, and on a blank the background too.
func (d sheetDrawer) notesPart(f *frame, cell sheets.Cell) part {
	isOwn := cell.Key == sheets.KeyNotes
	text := strings.TrimSpace(cell.Value.Text)
	if text == "" && !isOwn && (!d.blank || cell.Key == sheets.KeyGMNotes) {
		return part{}
	}
	notes := part{draw: func(f *frame, lines int) { d.notes(f, cell, lines) }}
	if isOwn || d.blank {
		notes.wanted, notes.pitch, notes.takesTheRest = 6, rowHeight, isOwn
	}
	if text == "" {
		notes.lines = 2
	}
	if d.getsField(f.pdf, cell) {
		notes.lines = 5 // so that the box is never less than leastNotesBox
	}
	return notes
}

func (d sheetDrawer) notes(f *frame, cell sheets.Cell, lines int) {
	text := strings.TrimSpace(cell.Value.Text)
	if !d.getsField(f.pdf, cell) {
		f.heading(cell.Label)
		if text != "" {
			f.y++
			f.paragraph(text, bodyStyle)
		}
		f.ruled(lines)
		return
	}
	height := f.heightInField(cell) + float64(lines)*rowHeight
	// A field cannot flow onto another page. Text that is longer than a page scrolls in it.
	f.need(sectionGap + headingHeight + height)
	f.heading(cell.Label)
	d.notesBox(f, cell, min(height, f.room()))
}

// heightInField is what a cell's text takes in a field as wide as the frame.
func (f *frame) heightInField(cell sheets.Cell) float64 {
	text := strings.TrimSpace(cell.Value.Text)
	if text == "" {
		return 0
	}
	return float64(len(f.pdf.wrap(text, bodyStyle, f.w-2*cellPadding))) * bodyStyle.leading()
}

// notesBox has no lines in it, since a viewer's text would not sit on them.
func (d sheetDrawer) notesBox(f *frame, cell sheets.Cell, height float64) {
	box := f.take(height)
	f.page().outline(box, 0, 0.1, faint)
	d.input(f.page(), cell, box.inset(0.5), bodyStyle)
}

func (d sheetDrawer) effectsPart(p *pdf) part {
	active := d.conditionsAndEffects()
	effects := part{wanted: 4, pitch: rowHeight, lines: max(0, 2-len(active))}
	if p.options.Fillable {
		effects.lines = 2
	}
	effects.draw = func(f *frame, lines int) {
		f.heading(effectsJotting.heading)
		for _, text := range active {
			f.y += 0.6
			f.paragraph(text, style{points: 8, color: black})
			f.y += 0.6
			f.rule(0.1, faint)
		}
		if p.options.Fillable {
			d.jottingBox(f, effectsJotting, float64(lines)*rowHeight)
			return
		}
		f.ruled(lines)
	}
	return effects
}

func (d sheetDrawer) conditionsAndEffects() (active []string) {
	for _, condition := range d.doc.Conditions() {
		active = append(active, condition.String())
	}
	for _, effect := range d.doc.Effects() {
		active = append(active, effect.String())
	}
	return active
}
