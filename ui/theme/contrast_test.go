package theme

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/internal/sheetstest"
)

// over is an opaque color with another painted on it.
func over(under, paint color.Color) color.Color {
	top := color.NRGBAModel.Convert(paint).(color.NRGBA)
	return mix(color.NRGBAModel.Convert(under).(color.NRGBA), top, float64(top.A)/255)
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) (sum float64) {
		red, green, blue, _ := c.RGBA()
		for i, channel := range []uint32{red, green, blue} {
			linear := float64(channel) / 0xffff / 12.92
			if share := float64(channel) / 0xffff; share > 0.04045 {
				linear = math.Pow((share+0.055)/1.055, 2.4)
			}
			sum += linear * []float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTheContrastOfKnownColors(t *testing.T) {
	extreme, grey := contrast(color.Black, color.White), contrast(rgb(0x767676), color.White)
	if math.Abs(extreme-21) > 0.01 || math.Abs(grey-4.54) > 0.01 {
		t.Errorf("black on white is %.2f, not 21, or #767676 is %.2f, not 4.54", extreme, grey)
	}
}

func TestTextHasEnoughContrastInEveryGameAndTheme(t *testing.T) {
	type names = []fyne.ThemeColorName
	games := sheetstest.Games(t)
	inks, accents := names{Ink, Muted, Accent, Good, Warning, Bad}, names{}
	for _, game := range games {
		accents = append(accents, AccentOf(game))
	}
	// Each ground is its layers, from the bottom up.
	pairs := []struct {
		inks    names
		grounds []names
	}{
		{inks, []names{{Paper}, {Panel}, {Card}, {Tint}, {Caution}, {Card, Hover}, {Paper, Hover}}},
		{accents, []names{{Paper}, {Panel}, {Card}}},
		{names{Ink, Muted, Disabled}, []names{{Paper}, {Panel}, {Card}, {Tint}, {Panel, Hover}, {theme.ColorNameInputBackground}}},
		{names{Ink}, []names{
			{Card, Wash},
			{theme.ColorNameInputBackground, theme.ColorNameSelection},
			{theme.ColorNameMenuBackground, theme.ColorNameFocus},
		}},
		{names{OnAccent}, []names{{Accent}}},
		{names{Paper}, []names{{Ink}, {Bad}}},
	}
	for _, game := range games {
		for _, mode := range []string{Light, Dark} {
			colors := Theme{Accent: game.Accent, Trim: game.Trim, Mode: mode}
			for _, pair := range pairs {
				for _, layers := range pair.grounds {
					checkContrast(t, game.Name+", "+mode, colors, pair.inks, layers)
				}
			}
		}
	}
}

func checkContrast(t *testing.T, where string, colors Theme, inks, layers []fyne.ThemeColorName) {
	var ground color.Color = color.Black
	for _, layer := range layers {
		ground = over(ground, colors.Color(layer, 0))
	}
	for _, ink := range inks {
		if ratio := contrast(colors.Color(ink, 0), ground); ratio < 4.5 {
			t.Errorf("%s: %s on %s is %.2f:1", where, ink, layers, ratio)
		}
	}
}
