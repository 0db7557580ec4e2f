package export

import (
	"fmt"
	"strings"

	"muster/internal/pdffile"
	"muster/sheets"
)

const (
	smallestPoints = 5.0
	// A viewer starts its lines this close together, whatever the page's leading.
	fieldLeading = 1.15
)

// A setting is a field's value, broken into lines of a size that fits its box.
type setting struct {
	lines     []string
	style     style
	multiline bool
	overflows bool
}

func (p *pdf) set(field formField) setting {
	s := setting{style: style{points: field.style.points, align: field.style.align}}
	height := func(lines int) float64 { return float64(lines) * s.style.points * pointSize * fieldLeading }
	hasWords := field.cell.Kind == sheets.KindText || field.cell.Kind == sheets.KindWords
	s.multiline = field.cell.Kind == sheets.KindLongText || hasWords && field.box.h >= height(2)+1
	if !s.multiline {
		s.lines = []string{p.glyphs.clean(field.value())}
		s.style.points *= min(1, field.box.w/max(field.box.w, p.measure(s.lines[0], s.style)))
		return s
	}
	for {
		s.lines = p.wrap(field.value(), s.style, field.box.w)
		s.overflows = height(len(s.lines)) > field.box.h
		if !s.overflows || s.style.points <= smallestPoints {
			s.lines = s.lines[:min(len(s.lines), max(1, int(field.box.h/height(1))))]
			return s
		}
		s.style.points = max(smallestPoints, s.style.points-0.5)
	}
}

// appearance draws a field's text. Its lengths are in points, from the bottom left of its box.
func (p *pdf) appearance(s setting, box rect, font formFont) string {
	const halfCapital, ascent = 0.714 / 2, 0.9
	baseline := box.h/pointSize/2 - s.style.points*halfCapital
	if s.multiline {
		baseline = box.h/pointSize - s.style.points*ascent
	}
	var out strings.Builder
	out.WriteString("/Tx BMC q 0 g\n")
	for _, line := range s.lines {
		x := (box.w - p.measure(line, s.style)) * float64(s.style.align) / pointSize
		p.writeLine(&out, line, x, baseline, s.style, font)
		baseline -= s.style.points * fieldLeading
	}
	out.WriteString("Q EMC")
	return out.String()
}

// writeLine draws what the form's font lacks as outlines, as the page does.
func (p *pdf) writeLine(out *strings.Builder, line string, x, baseline float64, s style, font formFont) {
	if p.glyphs.embedsAll(line) {
		fmt.Fprintf(out, "BT /%s %.2f Tf %.2f %.2f Td <", pdffile.FontName, s.points, x, baseline)
		for _, letter := range line {
			fmt.Fprintf(out, "%04X", font.numbers[letter])
		}
		out.WriteString("> Tj ET\n")
		return
	}
	for _, run := range p.glyphs.system.shape(line) {
		if p.isTraced(run) {
			fmt.Fprintf(out, "q %.5f 0 0 %.5[1]f %.2f %.2f cm\n%sQ\n", s.points/em, x, baseline, run.path("f"))
		} else {
			p.writeLine(out, run.text, x, baseline, s, font)
		}
		x += p.measureRun(run, s) / pointSize
	}
}

func crossIn(box rect) string {
	return fmt.Sprintf("q 0 G 0.6 w 0 0 m %.2f %.2f l 0 %.2[2]f m %.2[1]f 0 l S Q", box.w/pointSize, box.h/pointSize)
}
