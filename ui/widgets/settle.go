package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Settle lays the window out again, after changes to what it shows. Fyne does
// that itself only for the last of several objects that change in one frame.
func (s *Stage) Settle() {
	settle(s.canvas.Content())
	for _, p := range s.popups {
		settle(p.card)
	}
}

// A holder is a widget whose content settles with the rest.
type holder interface{ held() fyne.CanvasObject }

func (t *Target) held() fyne.CanvasObject { return t.content }
func (p *Page) held() fyne.CanvasObject   { return p.scroll }

func settle(object fyne.CanvasObject) {
	if object == nil || !object.Visible() {
		return
	}
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			settle(child)
		}
		if object.Layout != nil {
			object.Layout.Layout(object.Objects, object.Size())
		}
	case *container.Scroll:
		settle(object.Content)
		object.Content.Resize(object.Content.MinSize().Max(object.Size()))
	case holder:
		settle(object.held())
	}
}
