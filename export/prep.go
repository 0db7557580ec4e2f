package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// Prep renders the GM's prep sheet as a PDF: some of a session's encounters, with boxes for each foe's hit points.
func Prep(s *session.Session, encounters []session.Encounter, options Options) (File, error) {
	title := s.Doc().Title()
	if len(encounters) == 0 {
		return File{}, fmt.Errorf("%s has no prepared encounter to print", title)
	}
	p := newPDF(title+": prep sheet", options, len(encounters))
	f := newFrame(p, s.Rules())
	f.masthead(title)
	f.paragraph("Prep sheet, for the GM alone · "+sheets.Count(len(encounters), "encounter"), asideStyle)
	for _, encounter := range encounters {
		if !p.advance() {
			break
		}
		printed, warnings := newPrintedEncounter(s, encounter)
		p.warnings = append(p.warnings, warnings...)
		f.y += 2 * sectionGap
		f.keepTogether(printed.draw)
	}
	p.footer(0, title, "For the GM alone")
	return p.finish()
}

var asideStyle = style{points: smallStyle.points, color: grey}

// keepTogether starts a new page for what would otherwise be split, unless it needs most of a page anyway.
func (f *frame) keepTogether(draw func(*frame)) {
	if height := f.heightOf(draw); height < f.pdf.height/2 {
		f.need(height)
	}
	draw(f)
}

type printedEncounter struct {
	session.Encounter
	situation string // its label
	groups    []printedGroup
}

// A printedGroup has either a stat block, or the problem that keeps it from having one.
type printedGroup struct {
	session.FoeGroup
	block   sheets.StatBlock
	problem string
}

func newPrintedEncounter(s *session.Session, encounter session.Encounter) (printed printedEncounter, warnings []string) {
	situation, _ := s.Own(session.KeySituation).Option(encounter.Situation)
	printed = printedEncounter{Encounter: encounter, situation: situation.Label}
	for _, group := range encounter.Foes {
		sheet, err := s.Template(group)
		if err != nil {
			printed.groups = append(printed.groups, printedGroup{FoeGroup: group, problem: sheets.Sentence(err)})
			warnings = append(warnings, encounter.Title()+": "+sheets.Sentence(err))
			continue
		}
		printed.groups = append(printed.groups, printedGroup{FoeGroup: group, block: sheet.StatBlock()})
	}
	return printed, warnings
}

func (e printedEncounter) draw(f *frame) {
	f.need(2 * headingRoom)
	f.paragraph(e.Title(), style{points: 13, bold: true, color: f.game.Accent})
	f.rule(0.35, f.game.Accent)
	f.y++
	if e.situation != "" {
		f.paragraph("Situation: "+e.situation, style{points: bodyStyle.points, bold: true, color: black})
	}
	if notes := strings.TrimSpace(e.Notes); notes != "" {
		f.paragraph(notes, bodyStyle)
	}
	if len(e.groups) == 0 {
		f.paragraph("No foes yet.", asideStyle)
	}
	for _, group := range e.groups {
		f.y += sectionGap
		f.keepTogether(group.draw)
	}
}

func (g printedGroup) draw(f *frame) {
	f.need(headingRoom)
	f.paragraph(g.Counted(), style{points: 10, bold: true, color: black})
	if remarks := g.remarks(); remarks != "" {
		f.paragraph(remarks, asideStyle)
	}
	if g.problem != "" {
		f.paragraph(g.problem, bodyStyle)
		return
	}
	for _, part := range partsOf(g.block) {
		f.labelled(part.Label, part.Text, style{points: 8, color: black})
	}
	f.y++
	g.drawCopies(f)
}

// partsOf is a stat block as labelled paragraphs, without those that are empty.
func partsOf(block sheets.StatBlock) []sheets.Stat {
	parts := []sheets.Stat{
		{Label: "Stats", Text: spelled(slices.Concat(block.Health, block.Stats), ", ")},
		{Label: "Attacks", Text: spelled(block.Attacks, "\n")},
		{Label: "Saves", Text: spelled(block.Saves, ", ")},
		{Label: "Special", Text: strings.Join(block.Specials, "; ")},
		{Label: "Notes", Text: strings.TrimSpace(block.Notes + "\n" + block.GMNotes)},
	}
	return slices.DeleteFunc(parts, func(part sheets.Stat) bool { return part.Text == "" })
}

func spelled[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}

func (g printedGroup) remarks() string {
	remarks := []string{g.Entrance()}
	switch {
	case g.Linked:
		remarks = append(remarks, "a recurring villain, as the library has the sheet now")
	case g.Random:
		remarks = append(remarks, "one example, since each is rolled at random")
	case g.block.Suggested:
		remarks = append(remarks, "suggested numbers")
	}
	return sheets.Capitalize(sheets.Listed(remarks...))
}

const (
	copyNumberWidth = 6.0
	hitBox          = 3.0
	hitBoxGroupGap  = 0.9
	leastNotesWidth = 14.0
)

// drawCopies gives each foe a number, a box for each hit point, and a line to write on. As many as fit go side by side.
func (g printedGroup) drawCopies(f *frame) {
	const mostColumns = 4
	step := 1 // points to a box
	for hitBoxesWidth((g.block.HitPoints+step-1)/step) > f.w-copyNumberWidth-leastNotesWidth {
		step = max(step*2, g.block.HitPoints/100)
	}
	boxes := (g.block.HitPoints + step - 1) / step
	columns := min(mostColumns, int(f.w/(copyNumberWidth+hitBoxesWidth(boxes)+leastNotesWidth)))
	columns = max(1, columns)
	var band rect
	for i := range g.Count {
		if i%columns == 0 {
			band = f.take(rowHeight)
			band.w /= float64(columns)
		}
		drawCopy(f.page(), band, i+1, boxes)
		band.x += band.w
	}
	if step > 1 {
		f.paragraph(fmt.Sprintf("Each box is %d points.", step), asideStyle)
	}
}

func hitBoxesWidth(boxes int) float64 {
	return float64(boxes)*hitBox + float64(boxes/5)*hitBoxGroupGap
}

func drawCopy(p *page, band rect, number, boxes int) {
	numberStyle := style{points: 8, bold: true, color: black, align: right}
	p.text(rect{band.x, band.y, copyNumberWidth - 1.5, band.h}, strconv.Itoa(number), numberStyle)
	x, y := band.x+copyNumberWidth, band.y+(band.h-hitBox)/2
	for i := range boxes {
		p.outline(rect{x + hitBoxesWidth(i), y, hitBox, hitBox}, 0, 0.15, grey)
	}
	p.line(x+hitBoxesWidth(boxes)+1, y+hitBox, band.x+band.w-1, y+hitBox, 0.1, faint)
}
