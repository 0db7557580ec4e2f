package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/widgets"
)

// A Strip is one of a sheet's bars, on some other screen.
type Strip struct {
	editor *Editor
	// Controls are its inputs and then its buttons.
	Controls []fyne.CanvasObject
}

// NewStrip returns a strip for doc, without the inputs that none of its buttons
// takes. Of the host it uses only Perform.
func NewStrip(stage *widgets.Stage, host Host, doc *sheets.Document, layout sheets.Bar) *Strip {
	e := newEditor(stage, host, doc)
	layout.Inputs = slices.DeleteFunc(slices.Clone(layout.Inputs), func(key string) bool {
		return !slices.ContainsFunc(layout.Buttons, func(button sheets.Button) bool { return e.takes(button, key) })
	})
	return &Strip{e, e.newBar(layout).controls()}
}

// Show brings the strip up to a newer version of its sheet.
func (s *Strip) Show(doc *sheets.Document) { s.editor.Show(doc) }
