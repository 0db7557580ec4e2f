package board

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A standing is a member in the turn order, as both the GM's pane and the players' view draw it.
type standing struct {
	session.Standing
	intent string // what they have declared, which only the GM is shown
}

// initiative is "" if there is none to show.
func (s standing) initiative() string {
	if !s.Initiative.Known {
		return ""
	}
	return strconv.Itoa(s.Initiative.N)
}

// caption says the side, and any trouble and any declared attack, in words.
func (s standing) caption() string {
	var words []string
	if s.Side == sheets.Foes {
		words = append(words, cmp.Or(s.Secret, "Foe"))
	}
	if s.Status.Tone != sheets.Good {
		words = append(words, s.Status.Label)
	}
	if s.intent != "" {
		words = append(words, s.intent)
	}
	return strings.Join(words, " · ")
}

// inks are the row's look, and the colors of its name and caption.
func (s standing) inks() (look widgets.Look, name, caption fyne.ThemeColorName) {
	caption = theme.Muted
	if s.Status.Tone != sheets.Good {
		caption = theme.Of(s.Status.Tone, theme.Muted)
	}
	switch {
	case s.HasTurn:
		return widgets.Look{Fill: theme.Accent, Radius: 7}, theme.OnAccent, theme.OnAccent
	case s.Idle:
		return widgets.Look{Radius: 7}, theme.Muted, caption
	}
	return widgets.Look{Fill: theme.Card, Stroke: theme.Line, Radius: 7}, theme.Ink, caption
}
