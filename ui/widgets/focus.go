package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Focus gives the keyboard to an object.
func (s *Stage) Focus(object fyne.Focusable) {
	// The key that sends the keyboard somewhere must not go on to act there.
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
		s.spend(key)
	}
	s.canvas.Focus(object)
	s.resolveVisit()
}

func (s *Stage) unfocus() {
	s.canvas.Unfocus()
	s.resolveVisit()
}

// FocusIn gives the keyboard to the first thing within root that takes it.
func (s *Stage) FocusIn(root fyne.CanvasObject) (found bool) {
	if !root.Visible() {
		return false
	}
	if focusable, ok := root.(fyne.Focusable); ok {
		s.Focus(focusable)
		return true
	}
	return slices.ContainsFunc(childrenOf(root), s.FocusIn)
}

// HasFocus reports whether the keyboard is somewhere within root.
func (s *Stage) HasFocus(root fyne.CanvasObject) bool {
	focused, ok := s.canvas.Focused().(fyne.CanvasObject)
	return ok && pathTo(focused, root) != nil
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{object.Content}
	case Holder:
		return []fyne.CanvasObject{object.Held()}
	}
	return nil
}

// pathTo is the object, and then all that it is within, or nil if it is not within root.
func pathTo(object, root fyne.CanvasObject) []fyne.CanvasObject {
	if root == object {
		return []fyne.CanvasObject{object}
	}
	for _, child := range childrenOf(root) {
		if path := pathTo(object, child); path != nil {
			return append(path, root)
		}
	}
	return nil
}
