package widgets

import (
	"cmp"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/sheets"
	"muster/ui/theme"
)

// A Fit says what text does when it is wider than its place.
type Fit int

// The ways to fit.
const (
	Natural Fit = iota // it asks for the width that it needs
	Wrap
	Ellipsis
	Shrink
)

// A Style is a way of setting text. The zero Style is body text.
type Style struct {
	Size  float32
	Bold  bool
	Color fyne.ThemeColorName
	Align fyne.TextAlign
	Fit   Fit
	// Struck draws a line through text that is aligned left.
	Struck bool
}

// Styles that several screens use.
var (
	Heading   = Style{Size: theme.Small, Bold: true, Color: theme.Accent, Fit: Ellipsis}
	Caption   = Style{Size: theme.Small, Color: theme.Muted, Fit: Ellipsis}
	Paragraph = Style{Fit: Wrap}
	Aside     = Style{Size: 12, Color: theme.Muted, Fit: Wrap}
)

func (s Style) size() float32 {
	if s.Size == 0 {
		return theme.Body
	}
	return s.Size
}

func (s Style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.size(), fyne.TextStyle{Bold: s.Bold})
}

func (s Style) lineHeight() float32 { return whole(s.measure("M").Height) }

// fits measures only a text that is long enough to be in doubt.
func (s Style) fits(text string, width float32) bool {
	const widestByte = 1.25 // times the size. A wider letter takes several bytes
	return float32(len(text))*widestByte*s.size() <= width || s.measure(text).Width <= width
}

// shrunk returns the style at a size in which text fits width.
func (s Style) shrunk(text string, width float32) Style {
	const smallest = 9
	if width <= 0 {
		return s
	}
	// Widths are not quite in proportion to the size, so it may take a second step.
	for need := s.measure(text).Width; need > width && s.size() > smallest; need = s.measure(text).Width {
		s.Size = max(smallest, min(s.size()-0.5, float32(int(2*s.size()*width/need))/2))
	}
	return s
}

func (s Style) apply(line *canvas.Text, text string) {
	line.Text, line.TextSize, line.TextStyle.Bold, line.Alignment = text, s.size(), s.Bold, s.Align
	line.Color = theme.Color(cmp.Or(s.Color, theme.Ink))
}

// fitting is how many of the letters fit in width, followed by suffix.
func (s Style) fitting(letters []rune, suffix string, width float32) int {
	const longestLine = 400
	return sort.Search(min(len(letters), longestLine), func(n int) bool {
		return s.measure(string(letters[:n+1])+suffix).Width > width
	})
}

func (s Style) ellipsis(text string, width float32) string {
	if width <= 0 || s.measure(text).Width <= width+0.5 {
		return text
	}
	letters := []rune(text)
	return string(letters[:s.fitting(letters, "…", width)]) + "…"
}

func (s Style) wrap(text string, width float32) []string {
	if width <= 0 {
		return []string{""} // not laid out yet
	}
	const longestLine = 200 // bytes, past which it is not worth a try
	if len(text) < longestLine && !strings.Contains(text, "\n") && s.fits(text, width) {
		return []string{strings.TrimSpace(text)}
	}
	var lines []string
	space := s.measure("i i").Width - s.measure("ii").Width
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", float32(0)
		for _, word := range strings.Fields(paragraph) {
			need := s.measure(word).Width
			if line != "" && used+space+need <= width {
				line, used = line+" "+word, used+space+need
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for letters := []rune(word); need > width && len(letters) > 1; need = s.measure(word).Width {
				n := max(1, s.fitting(letters, "", width))
				lines, letters = append(lines, string(letters[:n])), letters[n:]
				word = string(letters)
			}
			line, used = word, need
		}
		lines = append(lines, line)
	}
	return lines
}

func (s Style) widestLine(text string) float32 {
	widest := float32(0)
	for line := range strings.SplitSeq(drawable(text), "\n") {
		widest = max(widest, s.measure(line).Width)
	}
	return widest + 4 // words are measured one by one when they wrap
}

// shortened cuts a name of any length down to one that fits a control.
func shortened(text string) string { return sheets.Shorten(text, 48) }
