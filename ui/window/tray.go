package window

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The tray rolls any dice, and shows the log.
type tray struct {
	window     *Window
	content    fyne.CanvasObject
	expression *widgets.Entry
	problem    *widgets.Text
	hidden     *widget.Check // keeps rolls from the players' view
	log        *logView
}

func newTray(w *Window) *tray {
	t := &tray{window: w, log: newLogView(w), problem: widgets.NewText("", widgets.Style{Size: 12, Color: theme.Bad, Fit: widgets.Wrap})}
	t.problem.Hide()
	t.expression = w.stage.NewEntry("2d10+5, 4d6kh3, d6!", func(string) { t.showProblem("") })
	t.expression.OnSubmitted = t.roll
	roll := w.stage.NewButton(widgets.Face{Label: "Roll", Emphasis: widgets.Primary}, func() { t.roll(t.expression.Text) })

	var quick []fyne.CanvasObject
	for _, die := range []string{"d4", "d6", "d8", "d10", "d12", "d20", "d%"} {
		button := w.stage.NewTarget(widgets.Look{Fill: theme.Card, Stroke: theme.Edge, Radius: 6},
			widgets.Sized(0, 26, widgets.NewText(die, widgets.Style{Size: 12, Align: fyne.TextAlignCenter, Fit: widgets.Shrink})))
		button.OnPress = func() { t.roll(die) }
		quick = append(quick, button)
	}
	own := widget.NewCheck("I roll my own", func(on bool) {
		w.changeSettings(func(settings *library.Settings) { settings.OwnDice = on })
	})
	own.Checked = w.settings.OwnDice
	t.hidden = widget.NewCheck("Hide rolls from the players", nil)
	var tables *widgets.Button
	tables = w.stage.NewButton(widgets.Face{Label: "Tables", After: theme.MenuIcon, Tip: "Roll on a table, or use a calculator."},
		func() { t.offerTables(widgets.Under(tables)) })

	controls := widgets.Column(6,
		widgets.NewText("DICE", widgets.Heading),
		widgets.Row(5, []float32{1}, t.expression, roll), t.problem,
		widgets.EvenRow(3, quick...),
		widgets.Column(0, widgets.Row(5, []float32{1}, own, tables), t.hidden),
	)
	body := container.NewBorder(widgets.Inset(10, 10, controls), nil, nil, nil, t.log.content)
	t.content = widgets.On(widgets.Look{Fill: theme.Panel}, widgets.FullRow(0, []float32{0, 1}, widgets.Rule(), body))
	return t
}

func (t *tray) refresh() {
	widgets.SetVisible(t.hidden, t.window.table != nil)
	t.log.refresh()
}

func (t *tray) roll(text string) {
	t.showProblem("")
	err := t.window.consult("Roll", "", func(request sheets.Request) (sheets.Outcome, error) {
		return sheets.RollExpr(text, request.Dice)
	}).try()
	if err != nil {
		t.showProblem(sheets.Sentence(err))
	}
}

func (t *tray) showProblem(text string) {
	if text != t.problem.String() {
		t.problem.SetOrHide(text)
		t.window.stage.Settle()
	}
}

// offerTables lists the tables and calculators of the open sheet's game, or of all.
func (t *tray) offerTables(anchor widgets.Anchor) {
	w := t.window
	games := w.config.Library.Games()
	if doc := w.doc(); doc != nil {
		if game := session.GameOf(doc); game != nil && len(game.Tables)+len(game.Calcs) > 0 {
			games = sheets.Games{game}
		}
	}
	var offers []widgets.Offer
	for _, game := range games {
		for _, table := range game.Tables {
			offers = append(offers, widgets.Offer{Label: table.Label, Detail: game.Name + " table", Do: func() {
				w.report(w.consult(table.Label, table.Key, game.RollTable).try())
			}})
		}
		for _, calc := range game.Calcs {
			offers = append(offers, widgets.Offer{Label: calc.Label + "…", Detail: cmp.Or(calc.Group, game.Name), Do: func() { w.calculate(game, calc, anchor) }})
		}
	}
	w.stage.Menu(anchor, offers...)
}
