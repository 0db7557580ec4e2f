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
	const usualDepth = 32
	if root == object {
		return append(make([]fyne.CanvasObject, 0, usualDepth), object)
	}
	for _, child := range childrenOf(root) {
		if path := pathTo(object, child); path != nil {
			return append(path, root)
		}
	}
	return nil
}

// isPath reports whether each object is still within the next, and the last is root.
func isPath(path []fyne.CanvasObject, root fyne.CanvasObject) bool {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(childrenOf(path[i]), path[i-1]) {
			return false
		}
	}
	return path[len(path)-1] == root
}
