package tray

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A logCard is one entry of the log.
type logCard struct {
	*widgets.Lazy
	surface *widgets.Surface
	note    bool
}

// newLogCard lists the entry's dice too if withDice is set.
func newLogCard(entry library.LogEntry, now time.Time, withDice bool) *logCard {
	const usualHeight = 60
	c := &logCard{surface: widgets.NewSurface(widgets.Look{}), note: entry.Note}
	c.Lazy = widgets.NewLazy(usualHeight, func() fyne.CanvasObject { return c.build(entry, now, withDice) }, func() {})
	return c
}

func (c *logCard) build(entry library.LogEntry, now time.Time, withDice bool) fyne.CanvasObject {
	const longest = 700 // letters in a line: 10,000 dice are in the file, but would fill the window
	const mostDice = 90 // letters; an export has them all
	small := widgets.Style{Size: 10.5, Color: theme.Muted}
	if withDice && entry.Text == "" && len(entry.Dice) == 0 { // a turn that passed quietly
		small.Fit = widgets.Ellipsis
		return widgets.Inset(-2, 9, widgets.NewText(entry.Title, small))
	}
	title := widgets.NewText(entry.Title, widgets.Style{Bold: true, Color: theme.Of(entry.Tone, theme.Ink), Fit: widgets.Wrap})
	body := widgets.Column(2, widgets.Row(6, []float32{1}, title, widgets.NewText(stamp(entry.Time, now), small)))
	for line := range strings.Lines(entry.Text) {
		body.Add(widgets.NewText(sheets.Shorten(strings.TrimSpace(line), longest), widgets.Style{Size: 12, Fit: widgets.Wrap}))
	}
	var foot []string
	if entry.Hidden {
		foot = append(foot, "Hidden from the players.")
	}
	if withDice && len(entry.Dice) > 0 {
		foot = append(foot, "Dice: "+sheets.Shorten(dice.FormatFaces(entry.Dice), mostDice))
	}
	if len(foot) > 0 {
		small.Fit = widgets.Wrap
		body.Add(widgets.NewText(strings.Join(foot, " "), small))
	}
	return widgets.Stack(c.surface, widgets.Inset(6, 9, body))
}

func (c *logCard) setLatest(latest bool) {
	look := widgets.Look{Fill: theme.Paper, Radius: 7}
	if latest {
		look = widgets.Look{Fill: theme.Card, Stroke: theme.Accent, Radius: 7}
	}
	if c.note {
		look.Fill = theme.Caution
	}
	c.surface.Set(look)
}

func stamp(when, now time.Time) string {
	when = when.In(now.Location())
	if when.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return when.Format("15:04")
	}
	return when.Format("2 Jan")
}
