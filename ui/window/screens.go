package window

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var screenTitle = widgets.Style{Size: theme.Title, Bold: true, Fit: widgets.Wrap}

// plainScreen is a narrow column in the middle of the window.
func (w *Window) plainScreen(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return w.stage.NewPage(widgets.Inset(18, 16, widgets.Centered(760, widgets.Column(12, objects...))))
}

func (w *Window) welcomeScreen() fyne.CanvasObject {
	games := widgets.Cards(8, 350)
	for _, game := range w.gamesBy(false) {
		games.Objects = append(games.Objects, w.gameCard(game))
	}
	wargames := []fyne.CanvasObject{widgets.NewText("Wargames:", widgets.Style{Size: 12, Color: theme.Muted})}
	for _, game := range w.gamesBy(true) {
		var button *widgets.Button
		button = w.stage.NewButton(widgets.Face{Label: game.Name, After: theme.MenuIcon, Tip: game.Blurb}, func() { w.stage.Menu(widgets.Under(button), w.waysWith(game)...) })
		wargames = append(wargames, button)
	}
	importButton := w.stage.NewButton(widgets.Face{Label: "Import a sheet…"}, w.chooseImport)
	return w.plainScreen(
		masthead("Welcome to Muster", "Character sheets that do the arithmetic, and a table for running fights."),
		games,
		widgets.Flow(6, wargames...),
		widgets.Row(12, []float32{1}, widgets.NewText("Has someone sent you a character? Drop the file on this window.", widgets.Paragraph), importButton),
		widgets.NewText("There is no Save button: everything is saved as you go, and Ctrl+Z takes anything back. Ctrl+K finds any sheet, action or rule.", widgets.Aside),
	)
}

func (w *Window) gameCard(game *sheets.Game) fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for i, offer := range w.waysWith(game) {
		face := widgets.Face{Label: offer.Label}
		if i == 0 {
			face.Icon, face.Color = theme.DieIcon, theme.AccentOf(game)
		}
		buttons = append(buttons, w.stage.NewButton(face, offer.Do))
	}
	return widgets.On(widgets.CardLook, widgets.Inset(7, 12, widgets.Column(1,
		widgets.NewText(game.Name, widgets.Style{Size: 19, Bold: true, Color: theme.AccentOf(game), Fit: widgets.Shrink}),
		widgets.NewText(game.Blurb, widgets.Paragraph),
		widgets.Inset(4, 0, widgets.Flow(5, buttons...)),
	)))
}

func (w *Window) trashScreen(doc *sheets.Document) fyne.CanvasObject {
	return w.plainScreen(
		widgets.NewText(doc.Title(), screenTitle),
		widgets.NewText("This sheet is in the trash, with its log. It stays there until you empty the trash.", widgets.Paragraph),
		widgets.Flow(8,
			w.stage.NewButton(widgets.Face{Label: "Restore", Emphasis: widgets.Primary}, func() { w.restore(doc.ID()) }),
			w.stage.NewButton(widgets.Face{Label: "Empty the trash"}, w.emptyTrash),
		),
	)
}
