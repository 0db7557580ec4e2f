package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/export"
	"muster/sheets"
	"muster/ui/widgets"
)

// A sheetCommand is something done to a whole sheet. One list of them fills
// the main menu and the menus on the sheet and in the library.
type sheetCommand struct {
	label       string
	shortcut    fyne.Shortcut
	do          func(*sheets.Document)
	forSessions bool
}

func (w *Window) sheetCommands() []sheetCommand {
	return []sheetCommand{
		{label: "Print…", shortcut: control(fyne.KeyP), do: w.printSheet},
		{label: "Export a PDF…", shortcut: control(fyne.KeyE), do: w.exportAs(pdfFormat)},
		{label: "Export as…", do: w.askToExport},
		{label: "Export the log as Markdown…", do: w.exportAs(markdownFormat), forSessions: true},
		{label: "Save a copy…", shortcut: control(fyne.KeyS), do: w.exportAs(copyFormat)},
		{label: "History…", shortcut: control(fyne.KeyH), do: w.showHistory},
		{label: "Rename", do: w.rename},
		{label: "Duplicate", shortcut: control(fyne.KeyD), do: w.duplicate},
		{label: "Delete", do: w.deleteSheet},
	}
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// item makes a menu item. Shortcuts live in the menu because a focused field
// swallows all others. None acts from under a prompt, or repeats while its keys are held.
func (w *Window) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	action := w.unlessBusy(do)
	if shortcut != nil {
		action = w.stage.OncePerPress(shortcut, action)
	}
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: action}
}

func (w *Window) unlessBusy(do func()) func() {
	return func() {
		if !w.stage.Busy() {
			do()
		}
	}
}

func submenu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu(label, items...)}
}

func (w *Window) mainMenu() *fyne.MainMenu {
	quit := &fyne.MenuItem{Label: "Quit", Shortcut: control(fyne.KeyQ), IsQuit: true}
	quit.Action = w.stage.OncePerPress(quit.Shortcut, w.requestClose)
	redo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	w.stage.AddShortcut(redo, w.redoInPlace)
	w.stage.AddKey(fyne.KeyF1, w.showRules)
	w.stage.AddKey(fyne.KeyF6, w.panes.focusNext)
	w.stage.AddKey(fyne.KeyF7, func() {
		if w.editor != nil {
			w.editor.NextTab()
		}
	})
	return fyne.NewMainMenu(
		fyne.NewMenu("File",
			w.item("New…", control(fyne.KeyN), func() { w.newMenu(widgets.At(fyne.NewPos(10, 64))) }),
			w.item("Import…", control(fyne.KeyO), w.chooseImport),
			fyne.NewMenuItemSeparator(),
			w.perGame("Export a blank sheet", "blank", export.Blank),
			w.perGame("Export the GM's tables", "tables", export.Screen),
			fyne.NewMenuItemSeparator(),
			w.item("Back up the library…", nil, w.backUp),
			w.item("Restore a backup…", nil, w.chooseBackup),
			fyne.NewMenuItemSeparator(),
			quit,
		),
		fyne.NewMenu("Edit",
			&fyne.MenuItem{Label: "Undo", Shortcut: &fyne.ShortcutUndo{}, Action: w.undoInPlace},
			&fyne.MenuItem{Label: "Redo", Shortcut: &fyne.ShortcutRedo{}, Action: w.redoInPlace},
			fyne.NewMenuItemSeparator(),
			w.item(findLabel, control(fyne.KeyK), w.find),
			w.item("Search the library", control(fyne.KeyF), w.sidebar.startSearch),
			w.item("Roll dice", control(fyne.KeyR), w.tray.startRoll),
		),
		w.commandMenu("Sheet", false),
		w.commandMenu("Session", true,
			w.item("Next turn", control(fyne.KeyT), w.nextTurn),
			w.item("Write a note", control(fyne.KeyL), w.tray.log.startNote),
			w.item("Players' view", nil, w.openPlayers),
		),
		fyne.NewMenu("View",
			w.item("Welcome", nil, func() { w.show(screen{}) }),
			w.item("My book", control(fyne.KeyB), w.openBook),
			w.item("Settings…", control(fyne.KeyComma), w.showSettings),
		),
		fyne.NewMenu("Help",
			w.item("Rules reference (F1)", nil, w.showRules),
			w.item("The keyboard", nil, w.showKeys),
			w.item("About Muster", nil, w.showAbout),
		),
	)
}

// commandMenu is the items, and then the commands for any sheet or for a session.
func (w *Window) commandMenu(title string, forSessions bool, items ...*fyne.MenuItem) *fyne.Menu {
	for _, command := range w.sheetCommands() {
		if command.forSessions != forSessions {
			continue
		}
		items = append(items, w.item(command.label, command.shortcut, func() {
			switch {
			case forSessions && w.table != nil:
				command.do(w.table.Doc())
			case !forSessions && w.doc() != nil:
				command.do(w.doc())
			default:
				w.stage.Toast("Open a " + strings.ToLower(title) + " first.")
			}
		}))
	}
	return fyne.NewMenu(title, items...)
}

func (w *Window) perGame(label, name string, render func(*sheets.Game, export.Options) (export.File, error)) *fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, game := range w.config.Library.Games() {
		items = append(items, w.item(game.Name+"…", nil, func() { w.exportForGame(game, name, render) }))
	}
	return submenu(label, items...)
}
