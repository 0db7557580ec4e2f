// Package theme is Muster's look: light and dark, with each game's accent.
package theme

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/sheets"
)

// The colors that Muster's own widgets use.
const (
	Clear    fyne.ThemeColorName = "muster.clear"
	Panel    fyne.ThemeColorName = "muster.panel" // beside the sheet
	Card     fyne.ThemeColorName = "muster.card"
	Tint     fyne.ThemeColorName = "muster.tint" // behind derived values
	Caution  fyne.ThemeColorName = "muster.caution"
	Wash     fyne.ThemeColorName = "muster.wash"  // over suggested values
	Amber    fyne.ThemeColorName = "muster.amber" // Warning, for a shape rather than text
	Ink                          = theme.ColorNameForeground
	Muted                        = theme.ColorNamePlaceHolder
	Paper                        = theme.ColorNameBackground
	Line                         = theme.ColorNameSeparator
	Edge     fyne.ThemeColorName = "muster.edge"
	Hover                        = theme.ColorNameHover
	Shadow                       = theme.ColorNameShadow
	Disabled                     = theme.ColorNameDisabled
	Accent                       = theme.ColorNamePrimary
	OnAccent                     = theme.ColorNameForegroundOnPrimary
	Good                         = theme.ColorNameSuccess
	Warning                      = theme.ColorNameWarning
	Bad                          = theme.ColorNameError
)

// Text sizes.
const (
	Small float32 = 11.5
	Body  float32 = 13
	Large float32 = 15
	Title float32 = 22
	Huge  float32 = 26
)

// Modes.
const (
	System = ""
	Light  = "light"
	Dark   = "dark"
)

// A Theme implements fyne.Theme. Equal values look the same.
type Theme struct {
	Accent color.NRGBA
	Trim   color.NRGBA // behind derived values; the accent if it is zero
	Mode   string
}

// palette gives each color in the light variant and in the dark.
var palette = map[fyne.ThemeColorName][2]color.NRGBA{
	Clear:    {},
	Paper:    {rgb(0xf7f6f2), rgb(0x1e1f1d)},
	Panel:    {rgb(0xedebe4), rgb(0x161715)},
	Card:     {rgb(0xffffff), rgb(0x292b28)},
	Caution:  {rgb(0xfbf0d5), rgb(0x3a3118)},
	Ink:      {rgb(0x1f211d), rgb(0xecebe5)},
	Muted:    {rgb(0x54574e), rgb(0xb3b6ab)},
	Disabled: {rgb(0x5c5f57), rgb(0xa5a89e)},
	Line:     {rgb(0xdcdad1), rgb(0x383a36)},
	Edge:     {rgb(0xc4c2b7), rgb(0x4d504a)},
	OnAccent: {rgb(0xffffff), rgb(0x161715)},
	Good:     {rgb(0x21692b), rgb(0x82cc88)},
	Warning:  {rgb(0x805200), rgb(0xe6b54f)},
	Bad:      {rgb(0xb3261e), rgb(0xf58f86)},
	Wash:     {{R: 0xe8, G: 0xb0, B: 0x10, A: 0x26}, {R: 0xe8, G: 0xb0, B: 0x10, A: 0x22}},
	Amber:    {rgb(0xd09a2c), rgb(0xd9a943)},
	Hover:    {{A: 0x0c}, {R: 0xff, G: 0xff, B: 0xff, A: 0x12}},
	Shadow:   {{A: 0x26}, {A: 0x60}},

	theme.ColorNameInputBorder:       {rgb(0xcac8bd), rgb(0x4d504a)},
	theme.ColorNameInputBackground:   {rgb(0xffffff), rgb(0x222421)},
	theme.ColorNameMenuBackground:    {rgb(0xffffff), rgb(0x292b28)},
	theme.ColorNameOverlayBackground: {rgb(0xffffff), rgb(0x292b28)},
	theme.ColorNameScrollBar:         {{A: 0x50}, {R: 0xff, G: 0xff, B: 0xff, A: 0x50}},

	theme.ColorNameScrollBarBackground: {},
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.Mode == Dark || t.Mode != Light && variant == theme.VariantDark
	accent, trim, column, variant := t.Accent, cmp.Or(t.Trim, t.Accent), 0, theme.VariantLight
	if hex, own := strings.CutPrefix(string(name), accentPrefix); own {
		value, _ := strconv.ParseUint(hex, 16, 32) // as AccentOf wrote it
		name, accent = Accent, rgb(uint32(value))
	}
	if dark {
		accent, trim, column, variant = lighten(accent), lighten(trim), 1, theme.VariantDark
	}
	switch name {
	case Accent, theme.ColorNameHyperlink:
		return accent
	case Ink:
		return menuProof(palette[Ink][column])
	case Tint:
		return mix(palette[Paper][column], trim, [2]float64{0.13, 0.16}[column])
	case theme.ColorNameSelection, theme.ColorNameFocus:
		accent.A = 0x50
		return accent
	}
	if pair, found := palette[name]; found {
		return pair[column]
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return Body
	case theme.SizeNameInnerPadding:
		return 5
	case theme.SizeNameInlineIcon:
		return IconSide
	case theme.SizeNameScrollBar:
		return 9
	case theme.SizeNameScrollBarSmall:
		return 2
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Color looks a color up in the current theme. The empty name is Clear.
func Color(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

const accentPrefix = "muster.accent."

// AccentOf names a game's own accent, whichever game the theme follows.
func AccentOf(game *sheets.Game) fyne.ThemeColorName {
	return fyne.ThemeColorName(fmt.Sprintf("%s%02x%02x%02x", accentPrefix, game.Accent.R, game.Accent.G, game.Accent.B))
}

// Of is the color that shows a tone, or neutral if it has none.
func Of(tone sheets.Tone, neutral fyne.ThemeColorName) fyne.ThemeColorName {
	switch tone {
	case sheets.Good:
		return Good
	case sheets.Caution:
		return Warning
	case sheets.Bad:
		return Bad
	default:
		return neutral
	}
}

// menuProof is a color that is opaque to the eye. For a menu's shortcuts, Fyne
// takes 95% of its 16-bit alpha and keeps only the low byte, which this makes 0xff.
func menuProof(c color.NRGBA) color.Color {
	return color.RGBA64{R: uint16(c.R) * 0x101, G: uint16(c.G) * 0x101, B: uint16(c.B) * 0x101, A: 0xffca}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// lighten makes an accent readable on dark, without washing out its hue.
func lighten(accent color.NRGBA) color.NRGBA {
	gain := max(1, 190/float64(max(accent.R, accent.G, accent.B, 1)))
	scale := func(channel uint8) uint8 { return uint8(float64(channel) * gain) }
	bright := color.NRGBA{R: scale(accent.R), G: scale(accent.G), B: scale(accent.B)}
	// A red or a pink looks darker than a green of the same strength, and needs more white.
	const leastLuma = 172
	luma := 0.299*float64(bright.R) + 0.587*float64(bright.G) + 0.114*float64(bright.B)
	return mix(bright, rgb(0xffffff), max(0.3, (leastLuma-luma)/(255-luma)))
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: 0xff}
}
