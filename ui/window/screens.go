package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

var screenTitle = widgets.Style{Size: theme.Title, Bold: true, Fit: widgets.Wrap}

// plainScreen is a narrow column in the middle of the window.
func (w *Window) plainScreen(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return w.stage.NewPage(widgets.Inset(36, 24, widgets.Centered(760, widgets.Column(14, objects...))))
}

func (w *Window) welcomeScreen() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for pair := range slices.Chunk(w.gamesBy(false), 2) {
		var cards []fyne.CanvasObject
		for _, game := range pair {
			cards = append(cards, w.gameCard(game))
		}
		rows = append(rows, widgets.EvenRow(12, cards...))
	}
	wargames := []fyne.CanvasObject{widgets.NewText("Wargames:", widgets.Style{Size: 12, Color: theme.Muted})}
	for _, game := range w.gamesBy(true) {
		var button *widgets.Button
		button = w.stage.NewButton(widgets.Face{Label: game.Name, After: theme.MenuIcon, Tip: game.Blurb}, func() { w.stage.Menu(widgets.Under(button), w.waysWith(game)...) })
		wargames = append(wargames, button)
	}
	importButton := w.stage.NewButton(widgets.Face{Label: "Import a sheet…"}, w.chooseImport)
	return w.plainScreen(
		widgets.Inset(8, 0, masthead("Welcome to Muster", "Character sheets that do the arithmetic and print, and a table for running fights.")),
		widgets.Column(12, rows...),
		widgets.Flow(6, wargames...),
		widgets.Row(12, []float32{1}, widgets.NewText("Has someone sent you a character? Drop the file on this window.", widgets.Paragraph), importButton),
		widgets.NewText("There is no Save button: everything is saved as you go, and Ctrl+Z takes anything back. Ctrl+K finds any sheet, action or rule.", widgets.Aside),
	)
}

func (w *Window) gameCard(game *sheets.Game) fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for i, offer := range w.waysToStart(game) {
		face := widgets.Face{Label: offer.Label}
		if i == 0 {
			face.Icon, face.Color = theme.DieIcon, theme.AccentOf(game)
		}
		buttons = append(buttons, w.stage.NewButton(face, offer.Do))
	}
	forGM := []fyne.CanvasObject{widgets.NewText("For the GM:", widgets.Style{Size: 12, Color: theme.Muted})}
	for _, offer := range w.waysToRun(game) {
		forGM = append(forGM, w.stage.NewButton(widgets.Face{Label: offer.Label}, offer.Do))
	}
	return widgets.On(widgets.CardLook, widgets.Inset(12, 16, widgets.Column(6,
		widgets.NewText(game.Name, widgets.Style{Size: theme.Title, Bold: true, Color: theme.AccentOf(game), Fit: widgets.Shrink}),
		widgets.NewText(game.Blurb, widgets.Paragraph),
		widgets.Inset(3, 0, widgets.Flow(6, buttons...)),
		widgets.Flow(6, forGM...),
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
