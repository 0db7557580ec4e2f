package pdffile

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// A Font is a TrueType font, whose letters are written as the numbers of their glyphs. It is measured in thousandths of its size.
type Font struct {
	Name                       string
	File                       []byte
	Glyphs                     []Glyph
	Ascent, Descent, CapHeight int
}

// A Glyph is one letter of a font.
type Glyph struct {
	Letter        rune
	Number, Width int
}

func (w *writer) addFont(font Font) types.IndirectRef {
	const nonsymbolic, stemWidth, margin = 32, 80, 1000
	descriptor := types.Dict{
		"Type":        types.Name("FontDescriptor"),
		"FontName":    types.Name(font.Name),
		"Flags":       types.Integer(nonsymbolic),
		"FontBBox":    types.NewIntegerArray(-margin/2, font.Descent, 2*margin, font.Ascent),
		"ItalicAngle": types.Integer(0),
		"Ascent":      types.Integer(font.Ascent),
		"Descent":     types.Integer(font.Descent),
		"CapHeight":   types.Integer(font.CapHeight),
		"StemV":       types.Integer(stemWidth),
		"FontFile2":   w.addStream(types.Dict{"Length1": types.Integer(len(font.File))}, font.File),
	}
	glyphs := types.Dict{
		"Type":           types.Name("Font"),
		"Subtype":        types.Name("CIDFontType2"),
		"BaseFont":       types.Name(font.Name),
		"CIDSystemInfo":  types.Dict{"Registry": text("Adobe"), "Ordering": text("Identity"), "Supplement": types.Integer(0)},
		"FontDescriptor": w.add(descriptor),
		"CIDToGIDMap":    types.Name("Identity"),
		"W":              types.Array{types.Integer(0), font.widths()},
	}
	return w.add(types.Dict{
		"Type":            types.Name("Font"),
		"Subtype":         types.Name("Type0"),
		"BaseFont":        types.Name(font.Name),
		"Encoding":        types.Name("Identity-H"),
		"DescendantFonts": types.Array{w.add(glyphs)},
		"ToUnicode":       w.addStream(types.Dict{}, font.letters()),
	})
}

// widths are by the number of the glyph.
func (f Font) widths() types.Array {
	last := slices.MaxFunc(f.Glyphs, func(a, b Glyph) int { return a.Number - b.Number })
	widths := make([]int, last.Number+1)
	for _, glyph := range f.Glyphs {
		widths[glyph.Number] = glyph.Width
	}
	return types.NewIntegerArray(widths...)
}

// letters is the table from glyphs to Unicode. A viewer reads it backwards to type.
func (f Font) letters() []byte {
	const mostInABlock = 100
	var table bytes.Buffer
	table.WriteString("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for block := range slices.Chunk(f.Glyphs, mostInABlock) {
		fmt.Fprintf(&table, "%d beginbfchar\n", len(block))
		for _, glyph := range block {
			fmt.Fprintf(&table, "<%04X> <%04X>\n", glyph.Number, glyph.Letter)
		}
		table.WriteString("endbfchar\n")
	}
	table.WriteString("endcmap CMapName currentdict /CMap defineresource pop end end")
	return table.Bytes()
}
