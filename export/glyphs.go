package export

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"muster/resources"
)

// The regular and bold fonts cover the same characters.
var font = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(resources.RegularFont) })

// glyphs keeps text that the font cannot draw away from gofpdf, which would
// print an empty box or panic.
type glyphs struct {
	missing []rune
	buffer  sfnt.Buffer
}

// clean returns one line of text that can be drawn.
func (g *glyphs) clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case r == '−':
			return '–'
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		case g.has(r):
			return r
		}
		if !slices.Contains(g.missing, r) {
			g.missing = append(g.missing, r)
		}
		return unicode.ReplacementChar
	}, norm.NFC.String(text))
}

func (g *glyphs) has(r rune) bool {
	face, err := font()
	if err != nil || r > 0xffff {
		return false
	}
	index, err := face.GlyphIndex(&g.buffer, r)
	return err == nil && index != 0
}

func (g *glyphs) warnings() []string {
	if len(g.missing) == 0 {
		return nil
	}
	names := make([]string, len(g.missing))
	for i, r := range g.missing {
		names[i] = fmt.Sprintf("%c (%U)", r, r)
	}
	return []string{"The PDF's font cannot draw " + strings.Join(names, ", ") + ", so a stand-in is printed instead."}
}
