package window

import (
	"cmp"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The tray rolls any dice, and shows the log.
type tray struct {
	window     *Window
	content    fyne.CanvasObject
	expression *widgets.Entry
	problem    *widgets.Text
	hidden     *widgets.Check // keeps rolls from the players' view
	log        *logView
	saved      *savedRolls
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
	own := w.stage.NewCheck("I roll my own", func(on bool) {
		w.changeSettings(func(settings *library.Settings) { settings.OwnDice = on })
	})
	own.Set(w.settings.OwnDice)
	t.hidden = w.stage.NewCheck("Hide rolls from the players", nil)
	var tables *widgets.Button
	tables = w.stage.NewButton(widgets.Face{Label: "Tables", After: theme.MenuIcon, Tip: "Roll on a table, or use a calculator."},
		func() { w.stage.Menu(widgets.Under(tables), t.tableOffers(widgets.Under(tables))...) })

	t.saved = newSavedRolls(t)
	odds := w.stage.NewButton(widgets.Face{Label: "Odds", Tip: "Draw the exact chances of what is typed."}, t.showOdds)

	controls := widgets.Column(6,
		widgets.NewText("DICE", widgets.Heading),
		widgets.Row(5, []float32{1}, t.expression, roll), t.problem,
		widgets.EvenRow(3, quick...),
		widgets.Row(4, []float32{1, 1.3, 1.3}, odds, t.saved.button, tables), t.saved.chips,
		widgets.Column(-2, own, t.hidden),
	)
	body := widgets.Between(widgets.Inset(10, 10, controls), t.log.content, nil)
	t.content = widgets.On(widgets.Look{Fill: theme.Panel}, widgets.FullRow(0, []float32{0, 1}, widgets.Rule(), body))
	return t
}

func (t *tray) refresh() {
	widgets.SetVisible(t.hidden, t.window.table != nil)
	t.saved.refresh()
	t.log.refresh()
}

// sheet is the character whose values a roll may use: the open one, or the one acting. It may be nil.
func (t *tray) sheet() *sheets.Document {
	switch w := t.window; {
	case w.member() != nil:
		return w.member().Sheet
	case w.table != nil && w.table.Acting() != nil:
		return w.table.Acting().Sheet
	case w.editor != nil:
		return w.doc()
	}
	return nil
}

func (t *tray) startRoll() {
	t.window.panes.prefer(false)
	t.window.stage.Focus(t.expression)
}

func (t *tray) roll(text string) { t.rollAs("", text) }

func (t *tray) rollAs(name, text string) {
	t.showProblem("")
	err := t.window.consult("Roll", "", func(request sheets.Request) (sheets.Outcome, error) {
		return sheets.RollNamed(name, text, t.sheet(), request.Dice)
	}).try()
	if err != nil {
		t.showProblem(sheets.Sentence(err))
	} else if text == t.expression.Text {
		t.expression.SetText(text) // it has been used, so Ctrl+Z no longer takes it back
	}
}

// showOdds works them out in the background, since a large roll can take a moment.
func (t *tray) showOdds() {
	w, text := t.window, strings.TrimSpace(t.expression.Text)
	notation, err := sheets.WithValues(text, t.sheet())
	var expr *dice.Expr
	if text == "" {
		err = errors.New("type some dice first, such as 3d6")
	} else if err == nil {
		expr, err = dice.Parse(notation)
	}
	if err != nil {
		t.showProblem(sheets.Sentence(err))
		return
	}
	inBackground(w, expr.Odds, func(odds dice.Odds) {
		chart, title := w.stage.NewOddsChart(odds), widgets.NewText("The odds of "+text, widgets.Style{Size: theme.Large, Bold: true, Fit: widgets.Ellipsis})
		w.stage.Show(widgets.Under(t.expression), 520, widgets.Inset(12, 14, widgets.Column(4, title, chart)))
		w.stage.Focus(chart)
	})
}

func (t *tray) showProblem(text string) {
	if text != t.problem.String() {
		t.problem.SetOrHide(text)
		t.window.stage.Relayout()
	}
}

// tableOffers lists the tables and calculators of the open sheet's game, or of all.
func (t *tray) tableOffers(anchor widgets.Anchor) []widgets.Offer {
	w := t.window
	games := w.config.Library.Games()
	if game := w.game(); game != nil && len(game.RollTables())+len(game.Calcs) > 0 {
		games = sheets.Games{game}
	}
	var offers []widgets.Offer
	for _, game := range games {
		for _, table := range game.RollTables() {
			offers = append(offers, widgets.Offer{Label: table.Label, Detail: game.Name + " table", Do: func() {
				w.report(w.consult(table.Label, table.Key, game.RollTable).try())
			}})
		}
		for _, calc := range game.Calcs {
			offers = append(offers, widgets.Offer{Label: calc.Label + "…", Detail: cmp.Or(calc.Group, game.Name), Do: func() { w.calculate(game, calc, anchor) }})
		}
	}
	return offers
}
