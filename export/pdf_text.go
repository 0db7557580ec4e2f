package export

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"muster/resources"
)

func (p *pdf) setFont(s style, text string) {
	family, weight := fontFamily, ""
	switch {
	case s.lettering != "" && isPlain(text):
		family = s.lettering
		if !p.lettering[family] {
			data, err := resources.DisplayFont(family)
			p.lettering[family] = true
			p.out.SetError(err)
			p.out.AddUTF8FontFromBytes(family, "", data)
		}
	case s.bold:
		weight = "B"
	}
	p.out.SetFont(family, weight, s.points)
}

func (p *pdf) measure(text string, s style) (width float64) {
	if text = p.glyphs.clean(text); p.glyphs.embedsAll(text) {
		p.setFont(s, text)
		return p.out.GetStringWidth(text)
	}
	for _, run := range p.glyphs.system.shape(text) {
		width += p.measureRun(run, s)
	}
	return width
}

func (p *pdf) isTraced(r run) bool { return r.backward() || !p.glyphs.embedsAll(r.text) }

func (p *pdf) measureRun(r run, s style) float64 {
	if p.isTraced(r) {
		return r.ems() * s.points * pointSize
	}
	return p.measure(r.text, s)
}

// text sets one line in the middle of a box's height, smaller if it is too wide.
func (p *page) text(box rect, text string, s style) {
	if text = p.glyphs.clean(text); text == "" {
		return
	}
	width := p.measure(text, s)
	if width > box.w {
		s.points, width = s.points*box.w/width, box.w
	}
	const halfCapital = pointSize * 0.714 / 2
	x, baseline := box.x+(box.w-width)*float64(s.align), box.y+box.h/2+s.points*halfCapital
	p.strokes = append(p.strokes, func() { p.write(x, baseline, text, s) })
}

func (p *pdf) write(x, baseline float64, text string, s style) {
	if p.glyphs.embedsAll(text) {
		p.setFont(s, text)
		p.out.SetTextColor(rgb(s.color))
		p.out.Text(x, baseline, text)
		return
	}
	for _, run := range p.glyphs.system.shape(text) {
		if p.isTraced(run) {
			p.trace(x, baseline, run, s)
		} else {
			p.write(x, baseline, run.text, s)
		}
		x += p.measureRun(run, s)
	}
}

// trace draws a run as outlines. An invisible letter is stretched over them and
// labelled with the run's text, so that it can be searched and copied.
func (p *pdf) trace(x, baseline float64, r run, s style) {
	paint, thickening := "f", 0.03*float64(r.Face.Upem())
	if s.bold {
		paint = "B" // stroked as well as filled
	}
	red, green, blue := float64(s.color.R)/255, float64(s.color.G)/255, float64(s.color.B)/255
	p.out.RawWriteStr(fmt.Sprintf("q %.3f %.3f %.3f rg %.3[1]f %.3f %.3f RG %.1f w %.5f 0 0 %.5[5]f %.2f %.2f cm\n%sQ",
		red, green, blue, thickening, s.points/em, x/pointSize, (p.height-baseline)/pointSize, r.path(paint)))

	const carrier = "n"
	s.lettering = ""
	stretch := 100 * p.measureRun(r, s) / p.measure(carrier, s)
	var label strings.Builder
	letters := []rune(r.text)
	if r.backward() {
		slices.Reverse(letters) // a reader takes a PDF's text to run from left to right
	}
	for _, unit := range utf16.Encode(letters) {
		fmt.Fprintf(&label, "%04X", unit)
	}
	p.out.RawWriteStr(fmt.Sprintf("/Span <</ActualText <FEFF%s>>> BDC q 3 Tr %.2f Tz", &label, stretch))
	p.out.Text(x, baseline, carrier)
	p.out.RawWriteStr("Q EMC")
}
