// Emptywindow is what Muster's start and its idling are measured against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
