package export

import (
	"fmt"
	"image/color"
	"strings"
)

const (
	margin       = 11.0
	footerHeight = 5.0
	gutter       = 5.0
	rowHeight    = 4.8 // room for a pencil
	sectionGap   = 2.6
	headingRoom  = 4.2 + 2*rowHeight
)

var (
	bodyStyle    = style{points: 8.5, color: black}
	smallStyle   = style{points: 7, color: black}
	captionStyle = style{points: 6, color: grey}
)

// A frame is a column being filled from the top, over as many pages as it needs.
type frame struct {
	pdf       *pdf
	accent    color.NRGBA
	pageIndex int
	x, y, w   float64
	widens    bool // to the whole page, after its first
}

// newFrame starts a new page.
func newFrame(p *pdf, accent color.NRGBA) *frame {
	f := &frame{pdf: p, accent: accent, pageIndex: len(p.pages), x: margin, y: margin, w: p.width - 2*margin}
	f.page()
	return f
}

func (f *frame) page() *page { return f.pdf.page(f.pageIndex) }

func (f *frame) room() float64 { return f.pdf.height - margin - footerHeight - f.y }

// need moves to the next page unless height fits, and reports whether it moved.
func (f *frame) need(height float64) bool {
	if height <= f.room() || f.y == margin {
		return false
	}
	f.pageIndex, f.y = f.pageIndex+1, margin
	if f.widens {
		f.w = f.pdf.width - 2*margin
	}
	return true
}

// take returns the next band of the column.
func (f *frame) take(height float64) rect {
	f.need(height)
	f.y += height
	return rect{f.x, f.y - height, f.w, height}
}

// split divides the frame into two columns, the first of the given width.
func (f *frame) split(width float64) (first, second *frame) {
	a, b := *f, *f
	a.w = width
	b.x, b.w = f.x+width+gutter, f.w-width-gutter
	return &a, &b
}

func (f *frame) rule(thickness float64, ink color.NRGBA) {
	f.page().line(f.x, f.y, f.x+f.w, f.y, thickness, ink)
}

// heading starts a section, on a page that has room for some of it too.
func (f *frame) heading(title string) {
	if f.y > margin {
		f.y += sectionGap
	}
	f.need(headingRoom)
	box := f.take(4.2)
	f.page().text(box, strings.ToUpper(title), f.titleStyle())
	f.rule(0.35, f.accent)
}

func (f *frame) titleStyle() style { return style{points: 8, bold: true, color: f.accent} }

func (f *frame) paragraph(text string, s style) { f.indented(0, text, s) }

func (f *frame) indented(indent float64, text string, s style) {
	for _, line := range f.pdf.wrap(text, s, f.w-indent) {
		box := f.take(s.leading())
		box.x, box.w = box.x+indent, box.w-indent
		f.page().text(box, line, s)
	}
}

// resumeAfter moves the frame to the end of the longest of its columns.
func (f *frame) resumeAfter(columns ...*frame) {
	for _, column := range columns {
		if f.isAbove(column) {
			f.pageIndex, f.y = column.pageIndex, column.y
		}
	}
}

func (f *frame) isAbove(other *frame) bool {
	return f.pageIndex < other.pageIndex || f.pageIndex == other.pageIndex && f.y < other.y
}

// footer signs each page from the one at index first onwards.
func (p *pdf) footer(first int, title, note string) {
	pages := p.pages[first:]
	for i, page := range pages {
		box := rect{margin, p.height - margin - 3, p.width - 2*margin, 3}
		third := box.w / 3
		page.text(rect{box.x, box.y, third - gutter, box.h}, p.wrap(title, captionStyle, third-gutter)[0], captionStyle)
		page.text(rect{box.x + third, box.y, third, box.h}, note, captionStyle.aligned(center))
		page.text(box, fmt.Sprintf("Page %d of %d", i+1, len(pages)), captionStyle.aligned(right))
	}
}

// wrap breaks text into lines no wider than width. There is always at least one.
func (p *pdf) wrap(text string, s style, width float64) []string {
	var lines []string
	space := p.measure(" ", s)
	for paragraph := range strings.SplitSeq(strings.TrimRight(text, "\r\n"), "\n") {
		line, used := "", 0.0
		for _, word := range strings.Fields(p.glyphs.clean(paragraph)) {
			if line != "" && used+space+p.measure(word, s) > width {
				lines, line, used = append(lines, line), "", 0
			}
			if line != "" {
				line, used = line+" ", used+space
			}
			for _, letter := range word { // a word too long for any line is broken
				advance := p.measure(string(letter), s)
				if line != "" && used+advance > width+0.001 {
					lines, line, used = append(lines, line), "", 0
				}
				line, used = line+string(letter), used+advance
			}
		}
		lines = append(lines, line)
	}
	return lines
}
