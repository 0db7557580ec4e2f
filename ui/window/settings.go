package window

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/book"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var textSizes = []int{90, 100, 110, 120, 150} // percent

func (w *Window) changeSettings(change func(*library.Settings)) {
	before := w.settings
	if change(&w.settings); w.settings != before {
		w.workspace.SetSettings(w.settings)
	}
}

func (w *Window) textSize() int {
	if slices.Contains(textSizes, w.settings.TextSize) {
		return w.settings.TextSize
	}
	return 100
}

func (w *Window) zoom() float32 { return float32(w.textSize()) / 100 }

// showSettings offers each setting, which takes effect as it is picked.
func (w *Window) showSettings() {
	var fields []*widgets.Field
	setting := func(spec sheets.Spec, now string, set func(settings *library.Settings, key string), then func()) fyne.CanvasObject {
		field := w.stage.NewInput(spec, func(key string) {
			w.changeSettings(func(settings *library.Settings) { set(settings, key) })
			then()
		})
		field.Set(now)
		fields = append(fields, field)
		return field.Labelled()
	}
	themes := sheets.Choice("theme", "Theme",
		sheets.Option{Key: theme.System, Label: "As the system has it"}, sheets.Option{Key: theme.Light, Label: "Light"}, sheets.Option{Key: theme.Dark, Label: "Dark"})
	sizes := sheets.Choice("text_size", "Text size").Or("100")
	for _, percent := range textSizes {
		sizes.Options = append(sizes.Options, sheets.Option{Key: strconv.Itoa(percent), Label: strconv.Itoa(percent) + "%"})
	}
	paper := sheets.Choice("paper", "Paper", append([]sheets.Option{{Label: "As the locale has it"}}, papers...)...)
	form := widgets.Grid(10, 8, 160, nil,
		setting(themes, w.settings.Theme, func(s *library.Settings, key string) { s.Theme = key }, w.applyLook),
		setting(sizes, strconv.Itoa(w.textSize()), func(s *library.Settings, key string) { s.TextSize, _ = strconv.Atoi(key) }, func() {
			size := w.storedSize() // so that it covers what it did of the screen
			w.applyLook()
			w.stage.Soon(func() { w.frame.Resize(size) })
		}),
		setting(paper, w.settings.Paper, func(s *library.Settings, key string) { s.Paper = key }, func() {}),
		setting(sheets.UnitsSpec, string(w.units()), func(s *library.Settings, key string) { s.Units = sheets.Units(key) }, w.rebuild),
	)
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{Title: "Settings", Body: form})
	fields[0].Focus()
}

func (w *Window) units() sheets.Units {
	if w.settings.Units == sheets.Kilograms {
		return sheets.Kilograms
	}
	return sheets.Pounds
}

// applyLook has Fyne take up the theme and the text size. That is slow, since it loads the fonts again.
func (w *Window) applyLook() {
	if w.theme.Mode = w.settings.Theme; w.config.Zoom != nil {
		w.report(w.config.Zoom(w.zoom()))
	}
	w.config.App.Settings().SetTheme(w.theme)
}

// applyAccent takes the accent from a sheet's game, or keeps it if there is no
// sheet. While the players' view is open, it is that table's.
func (w *Window) applyAccent(doc *sheets.Document) {
	if w.players != nil { // it shares the theme
		doc = w.workspace.Get(w.players.id).Doc
	}
	if doc == nil || book.Is(doc) {
		return
	}
	game := session.GameOf(doc)
	if game == nil || game.Accent == w.theme.Accent && game.Trim == w.theme.Trim {
		return
	}
	if w.theme.Accent, w.theme.Trim = game.Accent, game.Trim; w.panes != nil {
		w.sidebar.content.Refresh() // the middle is left to the caller
		w.tray.content.Refresh()
	}
	if w.players != nil {
		w.players.view.Content().Refresh()
	}
}
