package board

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/editor"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const longName = "Staff Sergeant Bartholomew Featherstonehaugh-Cholmondeley"

// fightOf returns the first round of a fight between random characters. The first of each side has a long name.
func fightOf(t *testing.T, game *sheets.Game, party, foes int) *session.Session {
	t.Helper()
	library, source := map[string]*sheets.Document{}, dice.Seeded(1)
	shelf := session.Shelf{
		Get:  func(id string) *sheets.Document { return library[id] },
		Find: func(id string) (*sheets.Document, error) { return library[id], nil },
	}
	doc, err := session.New(session.Kind(sheets.Games{game}), sheets.Edit{Key: session.KeyRules, Text: game.Key})
	check.OK(t, err)
	table, err := session.Open(doc, shelf)
	check.OK(t, err)
	do := func(line string) {
		played, err := table.Play(sheets.Request{Call: sheetstest.Call(line), Dice: dice.NewRoller(source)})
		check.OK(t, err)
		for _, change := range played.Changes[1:] {
			library[change.After.ID()] = change.After
		}
		table, err = table.Reopen(played.Changes[0].After, shelf)
		check.OK(t, err)
	}
	for i := range party + foes {
		sheet, err := game.Random(dice.NewRoller(source), nil)
		check.OK(t, err)
		if i == 0 || i == party {
			sheet = sheet.Duplicate(longName)
		}
		library[sheet.ID()] = sheet
		side := sheets.Party
		if i >= party {
			side = sheets.Foes
		}
		do("add file=" + sheet.ID() + " side=" + string(side))
	}
	do("round")
	return table
}

// newStage returns an empty window in Muster's theme, and its stage.
func newStage(t *testing.T) (fyne.Window, *widgets.Stage) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.Theme{})
	window := app.NewWindow("")
	window.SetPadded(false)
	return window, widgets.NewStage(window.Canvas(), func(work func()) { work() })
}

// idleHost has what a board needs before anything is pressed.
func idleHost() Host { return Host{Host: editor.Host{EndTyping: func() {}}} }
