// Package picture shows a portrait large, and asks how to crop it.
package picture

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/sheets/portrait"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const (
	padding   = 16  // inside the popup
	narrowest = 380 // of the popup, so that its words fit beside a thin picture
	hint      = "Drag the frame or a corner, or turn the wheel. The arrow keys move it, and + and − resize it."
)

// Show opens a picture in a popup, as large as the window allows.
func Show(stage *widgets.Stage, title string, whole image.Image) {
	size := shownSize(stage.Room(), whole)
	view := newImage(whole)
	view.SetMinSize(size)
	stage.Ask(widgets.Anchor{}, widgets.Prompt{Title: title, Body: view, Width: size.Width + 2*padding})
}

// AskToCrop opens a picture with a frame on it. It calls crop with the frame that is chosen, unless that is the whole picture.
func AskToCrop(stage *widgets.Stage, whole image.Image, crop func(portrait.Frame)) {
	var dismiss func()
	view := newCropper(stage, whole, shownSize(stage.Room(), whole))
	view.onAccept = func() {
		dismiss()
		if !view.selection.isWhole() {
			crop(view.selection.Frame)
		}
	}
	content := widgets.Column(8,
		widgets.NewText("Crop the portrait", widgets.Style{Size: theme.Large, Bold: true}),
		widgets.Centered(view.MinSize().Width, view),
		widgets.NewText(hint, widgets.Aside),
		widgets.Flow(6,
			stage.NewButton(widgets.Face{Label: "Crop", Emphasis: widgets.Primary}, view.onAccept),
			stage.NewButton(widgets.Face{Label: "Cancel", Emphasis: widgets.Quiet}, func() { dismiss() }),
		),
	)
	dismiss = stage.Show(widgets.Anchor{}, max(narrowest, view.MinSize().Width+2*padding), widgets.Inset(14, padding, content))
	stage.Focus(view)
}

// shownSize fits a picture into a window, leaving room for a popup's title and buttons.
func shownSize(room fyne.Size, whole image.Image) fyne.Size {
	const largest, smallest = 720, 80 // past the largest, a stored portrait only blurs
	room = room.SubtractWidthHeight(80, 190).Min(fyne.NewSquareSize(largest)).Max(fyne.NewSquareSize(smallest))
	width, height := float32(whole.Bounds().Dx()), float32(whole.Bounds().Dy())
	scale := min(room.Width/width, room.Height/height)
	return fyne.NewSize(width*scale, height*scale)
}

// newImage leaves the scaling to the graphics card. Any other mode does it on the UI thread.
func newImage(whole image.Image) *canvas.Image {
	return &canvas.Image{Image: whole, FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
}
