package export

import (
	"maps"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"muster/internal/pdffile"
)

// typeable are the letters that a form's font has whether or not the sheet uses them, from first to last.
var typeable = [][2]rune{
	{' ', '~'},
	{'\u00a0', 'ſ'},                    // the languages of Europe
	{'Ơ', 'ơ'}, {'Ư', 'ư'}, {'Ạ', 'ỹ'}, // Vietnamese
	{'Ș', 'ț'},             // Romanian
	{'Ά', 'ώ'},             // Greek
	{'Ѐ', 'џ'}, {'Ґ', 'ґ'}, // Cyrillic
	{'–', '…'}, {'₫', '€'}, // punctuation and money
}

// A formFont is the part of the regular font that a form needs.
type formFont struct {
	pdffile.Font
	numbers map[rune]int // of the glyphs
}

func (p *pdf) formFont(fields []formField) (formFont, error) {
	letters := p.formLetters(fields)
	cut := formFont{numbers: map[rune]int{}}
	cut.Name, cut.File = "MUSTER+NotoSans", cutRegularFont(string(letters))
	face, err := sfnt.Parse(cut.File)
	if err != nil {
		return formFont{}, err
	}
	thousand := fixed.I(1000)
	for _, letter := range letters {
		number, err := face.GlyphIndex(&p.glyphs.buffer, letter)
		if err != nil {
			return formFont{}, err
		}
		width, err := face.GlyphAdvance(&p.glyphs.buffer, number, thousand, font.HintingNone)
		if err != nil {
			return formFont{}, err
		}
		cut.numbers[letter] = int(number)
		cut.Glyphs = append(cut.Glyphs, pdffile.Glyph{Letter: letter, Number: int(number), Width: width.Round()})
	}
	metrics, err := face.Metrics(&p.glyphs.buffer, thousand, font.HintingNone)
	cut.Ascent, cut.Descent, cut.CapHeight = metrics.Ascent.Round(), -metrics.Descent.Round(), metrics.CapHeight.Round()
	return cut, err
}

// formLetters are those that can be typed and those that the fields show, in order.
func (p *pdf) formLetters(fields []formField) []rune {
	wanted := map[rune]bool{}
	for _, span := range typeable {
		for letter := span[0]; letter <= span[1]; letter++ {
			wanted[letter] = true
		}
	}
	for _, field := range fields {
		for _, letter := range p.glyphs.clean(field.value()) {
			wanted[letter] = true
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(wanted)), func(letter rune) bool { return !p.glyphs.embeds(letter) })
}
