// Package ui opens Muster's window on the real desktop.
package ui

import (
	"errors"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"muster/rules/dice"
	"muster/sheets/library"
	_ "muster/ui/locale" // quiets Fyne's start-up
	"muster/ui/native"
	"muster/ui/theme"
	"muster/ui/window"
)

// Run shows the window, importing the files, and returns once it is closed and
// everything is saved.
func Run(version string, lib *library.Library, files []string) (err error) {
	if err := native.CheckDisplay(); err != nil {
		return err
	}
	// With no ID, Fyne keeps no preferences file of its own. The settings are in the library.
	app.SetMetadata(fyne.AppMetadata{
		Name: "Muster", Version: version, Icon: theme.AppIcon,
		Migrations: map[string]bool{"fyneDo": true},
	})
	desktop := app.New()
	w := window.New(window.Config{
		App: desktop, Library: lib, Files: &native.Dialogs{}, Dice: dice.Random(),
		Post: fyne.Do, Now: time.Now, Getenv: os.Getenv,
	})
	defer func() { err = errors.Join(err, w.Close()) }() // after a panic too
	// If the library cannot be written, the window says so.
	if size, err := lib.LogCrashes(); err == nil {
		w.NoteCrashes(size)
	}
	desktop.Lifecycle().SetOnStarted(func() { w.Import(files...) })
	w.Show()
	desktop.Run()
	return nil
}
