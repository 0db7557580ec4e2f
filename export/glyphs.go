package export

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"muster/resources"
)

// The regular and bold fonts cover the same characters.
var embeddedFont = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(resources.RegularFont) })

// glyphs keeps text that the font cannot draw away from gofpdf, which would
// print an empty box or panic.
type glyphs struct {
	missing []rune
	buffer  sfnt.Buffer
	system  systemFonts
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// clean returns one line of text that can be drawn, from the embedded font or the system's.
func (g *glyphs) clean(text string) string {
	if isPlain(text) {
		return text
	}
	var last rune
	return strings.Map(func(r rune) rune {
		joins := unicode.Is(unicode.Join_Control, r) && unicode.In(last, unicode.L, unicode.M) && !g.embeds(last)
		last = r
		if joins { // Persian and the Indic scripts spell with these
			return r
		}
		return g.drawable(r)
	}, norm.NFC.String(text))
}

func (g *glyphs) drawable(r rune) rune {
	switch {
	case r == '−':
		return '–'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
		return -1
	case g.embeds(r), !isEmoji(r) && g.system.has(r):
		return r
	}
	if !slices.Contains(g.missing, r) {
		g.missing = append(g.missing, r)
	}
	return unicode.ReplacementChar
}

// isEmoji covers the pictures that come in color and in sequences. The few that
// a system has as outlines would be drawn as some other picture.
func isEmoji(r rune) bool { return r >= 0x1f000 && r <= 0x1faff }

// embeds reports whether gofpdf, which sets one glyph after another, can draw r.
func (g *glyphs) embeds(r rune) bool {
	if r < utf8.RuneSelf {
		return true
	}
	face, err := embeddedFont()
	if err != nil || r > 0xffff || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common, unicode.Inherited) {
		return false
	}
	index, err := face.GlyphIndex(&g.buffer, r)
	return err == nil && index != 0
}

func (g *glyphs) embedsAll(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !g.embeds(r) })
}

func (g *glyphs) warnings() []string {
	const mostNamed = 40
	if len(g.missing) == 0 {
		return nil
	}
	var names []string
	for _, r := range g.missing[:min(len(g.missing), mostNamed)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	if more := len(g.missing) - mostNamed; more > 0 {
		names = append(names, fmt.Sprintf("or %d more", more))
	}
	return []string{"No font here can draw " + strings.Join(names, ", ") + ", so a stand-in is printed instead."}
}
