package window

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// keysOf writes a menu item's shortcut, if it has one.
func keysOf(shortcut fyne.Shortcut) string {
	keys, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return ""
	}
	if runtime.GOOS == "darwin" {
		return "Cmd+" + string(keys.Key())
	}
	return "Ctrl+" + string(keys.Key())
}

func (w *Window) showKeys() {
	moving := sheets.Chart{Headings: []string{"Keys", "Getting about"}, Rows: [][]string{
		{"Tab", "The next field or button; with Shift, the one before"},
		{"F6", "The library, the sheet, the dice"},
		{"F7", "The sheet's next tab"},
		{"Page Down", "Scroll down, as Page Up scrolls up"},
		{"Up, Down", "Go through the library, or a list"},
		{"Enter", "Press a button, or go to the next field or row"},
		{"Space", "Press a button, or tick a box"},
		{"Esc", "Cancel, or leave a field"},
		{"F1", "The rules"},
		{"Alt", "The menus"},
	}}
	commands := sheets.Chart{Headings: []string{"Keys", "Commands"}}
	for _, menu := range w.frame.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil {
				commands.Rows = append(commands.Rows, []string{keysOf(item.Shortcut), strings.TrimSuffix(item.Label, "…")})
			}
		}
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{Title: "The keyboard", Width: 720, Body: widgets.EvenRow(16, widgets.NewChart(moving, ""), widgets.NewChart(commands, ""))})
}

func masthead(title, line string) fyne.CanvasObject {
	return widgets.Row(16, []float32{0, 1}, widgets.Sized(72, 72, canvas.NewImageFromResource(theme.WindowIcon)), widgets.Column(0,
		widgets.NewText(title, widgets.Style{Size: 28, Bold: true, Fit: widgets.Shrink}),
		widgets.NewText(line, widgets.Style{Color: theme.Muted, Fit: widgets.Wrap}),
	))
}

func (w *Window) showAbout() {
	credits := sheets.Chart{Headings: []string{"Game", "Credit"}}
	for _, game := range w.config.Library.Games() {
		credits.Rows = append(credits.Rows, []string{game.Name, game.Credit})
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{Width: 640, Body: widgets.Column(10,
		masthead(strings.TrimSpace("Muster "+w.config.App.Metadata().Version), "An offline character sheet and GM's table. It never uses the network."),
		widgets.NewChart(credits, ""),
		widgets.NewText("Muster is not affiliated with any of them, and has none of their rulebooks in it. The sample characters are fiction.", widgets.Aside),
		widgets.NewText("Made with Go, Fyne and gofpdf. The fonts are Noto Sans, Black Ops One, Courier Prime, Righteous and Bangers, each under the SIL Open Font License.", widgets.Aside),
		widgets.NewText("Your library is in "+w.config.Library.Dir(), widgets.Aside),
	)})
}
