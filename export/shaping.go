package export

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"muster/resources"
)

// em is the size at which text is shaped and traced.
const em = 1000

// systemFonts sets the scripts that the embedded font lacks. gofpdf can neither
// join letters nor read most system fonts, so these are shaped here and drawn as outlines.
type systemFonts struct {
	fonts     *fontscan.FontMap // nil until it is needed
	embedded  *font.Face
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

func (s *systemFonts) load() {
	if s.fonts != nil {
		return
	}
	s.fonts = fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// With either missing, there is a stand-in and a warning for each character.
	_ = s.fonts.UseSystemFonts("")
	s.embedded, _ = font.ParseTTF(bytes.NewReader(resources.RegularFont))
	s.fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
}

// ResolveFace implements shaping.Fontmap.
func (s *systemFonts) ResolveFace(r rune) *font.Face {
	if _, has := s.embedded.NominalGlyph(r); !has {
		if face := s.fonts.ResolveFace(r); face != nil {
			return face
		}
	}
	return s.embedded
}

func (s *systemFonts) has(r rune) bool {
	s.load()
	if s.embedded == nil {
		return false
	}
	face := s.ResolveFace(r)
	id, has := face.NominalGlyph(r)
	_, isOutline := face.GlyphData(id).(font.GlyphOutline)
	return has && id != 0 && isOutline
}

// A run is part of a line, in one font and direction.
type run struct {
	text string
	shaping.Output
}

func (r run) backward() bool { return r.Direction.Progression() == di.TowardTopLeft }

// ems is the run's width.
func (r run) ems() float64 { return float64(r.Advance) / 64 / em }

// shape returns a line's runs from left to right.
func (s *systemFonts) shape(text string) []run {
	letters := []rune(text)
	var runs []run
	for _, input := range s.segmenter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(em)}, s) {
		runs = append(runs, run{string(letters[input.RunStart:input.RunEnd]), s.shaper.Shape(input)})
	}
	// The first run gives the line's direction. Each stretch against it keeps its own order.
	backward := runs[0].backward()
	for start := 0; start < len(runs); start++ {
		end := start
		for end < len(runs) && runs[end].backward() != backward {
			end++
		}
		slices.Reverse(runs[start:end])
		start = end
	}
	if backward {
		slices.Reverse(runs)
	}
	return runs
}

// path traces the run in PDF operators, at the size em and from the origin.
func (r run) path(paint string) string {
	var out strings.Builder
	scale, pen := em/float32(r.Face.Upem()), fixed.Int26_6(0)
	for _, glyph := range r.Glyphs {
		outline, _ := r.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
		fmt.Fprintf(&out, "q %.4f 0 0 %.4f %d %d cm ", scale, scale, (pen + glyph.XOffset).Round(), glyph.YOffset.Round())
		trace(&out, outline.Segments)
		if len(outline.Segments) > 0 {
			out.WriteString(paint)
		}
		out.WriteString(" Q\n")
		pen += glyph.XAdvance
	}
	return out.String()
}

// pathOperators has the PDF operator for each kind of segment in a glyph's outline.
var pathOperators = [...]string{
	ot.SegmentOpMoveTo: "m ",
	ot.SegmentOpLineTo: "l ",
	ot.SegmentOpQuadTo: "c ",
	ot.SegmentOpCubeTo: "c ",
}

func trace(out *strings.Builder, segments []ot.Segment) {
	var at ot.SegmentPoint
	for _, segment := range segments {
		points := segment.ArgsSlice()
		if segment.Op == ot.SegmentOpQuadTo { // PDF has only cubic curves
			handle := func(end ot.SegmentPoint) ot.SegmentPoint {
				return ot.SegmentPoint{X: (end.X + 2*points[0].X) / 3, Y: (end.Y + 2*points[0].Y) / 3}
			}
			points = []ot.SegmentPoint{handle(at), handle(points[1]), points[1]}
		}
		for _, at = range points {
			fmt.Fprintf(out, "%.1f %.1f ", at.X, at.Y)
		}
		out.WriteString(pathOperators[segment.Op])
	}
}
