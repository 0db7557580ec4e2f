package export

import (
	"slices"
	"strings"

	"muster/sheets"
)

const (
	portraitSide   = 25.0
	referenceWidth = 56.0
	splitWidth     = 60.0
	suggestionMark = "*"
	suggestionNote = "* a suggestion, not a number from the rulebook"
)

// A sheetDrawer draws one character.
type sheetDrawer struct {
	doc    *sheets.Document
	values *sheets.Values
	blank  bool // nothing is filled in, and there is more room to write
	tight  bool // rows are close, and few are spare
}

func drawSheet(p *pdf, doc *sheets.Document, blank bool) {
	p.onOnePage(func(tight bool) { sheetDrawer{doc: doc, values: doc.Values(), blank: blank, tight: tight}.draw(p) })
}

func (d sheetDrawer) draw(p *pdf) {
	doc, layout := d.doc, d.doc.Game().Layout
	whole := newFrame(p, doc.Game())
	firstPage := whole.pageIndex
	d.titleBand(whole)
	d.blocks(whole, layout.Top)

	main, side := whole.split(whole.w - referenceWidth - gutter)
	for _, chart := range layout.Reference(doc) {
		drawChart(side, chart, smallStyle, 3.5)
	}
	main.widens = side.pageIndex == main.pageIndex
	d.tabs(main, side)
	if d.blank {
		p.footer(firstPage, doc.Game().Name, "")
	} else {
		p.footer(firstPage, doc.Game().Name+" · "+doc.Title(), noteOnSuggestions(doc))
	}
}

func noteOnSuggestions(docs ...*sheets.Document) string {
	for _, doc := range docs {
		if slices.ContainsFunc(doc.Values().All(), func(cell sheets.Cell) bool { return cell.Suggested && shown(cell) != "" }) {
			return suggestionNote
		}
	}
	return ""
}

// shown is a cell's value, marked if it is only a suggestion.
func shown(cell sheets.Cell) string {
	if text := cell.Display(); text == "" || !cell.Suggested {
		return text
	}
	return cell.Display() + suggestionMark
}

func (d sheetDrawer) text(cell sheets.Cell) string {
	if d.blank {
		return ""
	}
	return shown(cell)
}

// tabs draws what the window has on its tabs. The forms are gathered into one
// section, short lists use any room beside it, and the notes fill what is left.
func (d sheetDrawer) tabs(main, side *frame) {
	layout := d.doc.Game().Layout
	details := slices.Clone(layout.Pinned)
	var notes []string
	for _, block := range (sheets.Layout{Tabs: layout.Tabs}).Blocks() {
		switch block := block.(type) {
		case sheets.Form:
			if !block.Settings && !block.Building && block.Shown(d.doc) {
				details = append(details, d.printedKeys(block)...)
			}
		case sheets.Notes:
			notes = append(notes, block.Key)
		case sheets.Table:
			d.table(main, side, block)
		default:
			d.block(main, block)
		}
	}
	details = slices.DeleteFunc(notOnTop(d.doc, details), d.onlySetsOthers)
	slices.SortStableFunc(details, func(a, b string) int { return d.slots(a) - d.slots(b) })
	if len(details) > 0 {
		main.heading("Details")
		d.fields(main, details)
	}
	if main.pageIndex == side.pageIndex && d.notesHeight(main, notes) > main.room() && d.notesHeight(side, notes) <= side.room() {
		main = side
	}
	d.notes(main, notes)
}

// printedKeys leaves out the blank fields of an optional form, and others too where room is short.
func (d sheetDrawer) printedKeys(form sheets.Form) []string {
	return slices.DeleteFunc(slices.Clone(form.Keys), func(key string) bool {
		cell := d.values.Get(key)
		if d.blank {
			return form.Optional && d.tight
		}
		return (form.Optional || d.tight) && strings.TrimSpace(cell.Display()) == ""
	})
}

func (d sheetDrawer) blocks(f *frame, blocks []sheets.Block) {
	for _, block := range blocks {
		d.block(f, block)
	}
}

// onlySetsOthers reports whether a cell is only a way of setting others, with no use on paper.
func (d sheetDrawer) onlySetsOthers(key string) bool {
	cell := d.values.Get(key)
	return cell.Derived && cell.Editable()
}

func (d sheetDrawer) block(f *frame, block sheets.Block) {
	switch block := block.(type) {
	case sheets.Tiles:
		d.tiles(f, block, tileHeight(block))
	case sheets.Track:
		d.track(f, block)
	case sheets.EffectList:
		d.effects(f)
	case sheets.Counters:
		d.counters(f, block)
	case sheets.Diagram:
		d.diagram(f, block)
	case sheets.Split:
		left, right := f.split(splitWidth)
		d.blocks(left, block.Left)
		d.blocks(right, block.Right)
		f.resumeAfter(left, right)
	}
}

func (d sheetDrawer) effects(f *frame) {
	if conditions := d.doc.Conditions(); len(conditions) > 0 {
		f.heading("Conditions")
		for _, condition := range conditions {
			f.paragraph(condition.String(), bodyStyle)
		}
	}
	if effects := d.doc.Effects(); len(effects) > 0 {
		f.heading("Effects")
		for _, effect := range effects {
			f.paragraph(effect.String(), bodyStyle)
		}
	}
}

func (d sheetDrawer) notesHeight(f *frame, keys []string) (height float64) {
	for _, key := range keys {
		if text := strings.TrimSpace(d.values.Get(key).Value.Text); text != "" {
			height += sectionGap + max(headingRoom, 6+float64(len(f.pdf.wrap(text, bodyStyle, f.w)))*bodyStyle.leading())
		}
	}
	return height
}

// notes draws the notes, and fills the rest of the page with lines to write on.
func (d sheetDrawer) notes(f *frame, keys []string) {
	written := false
	for _, key := range keys {
		if cell := d.values.Get(key); strings.TrimSpace(cell.Value.Text) != "" {
			f.heading(cell.Label)
			f.y++
			f.paragraph(cell.Value.Text, bodyStyle)
			written = true
		}
	}
	if len(keys) == 0 || !written && f.room() < headingRoom+sectionGap {
		return
	}
	if !written {
		f.heading(d.values.Get(keys[0]).Label)
	}
	f.ruleTo(f.y + f.room())
}
