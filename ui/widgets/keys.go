package widgets

import "fyne.io/fyne/v2"

// AddKey has a function key work wherever the focus is, but for under a popup.
// Fyne allows no menu item to have one as its shortcut.
func (s *Stage) AddKey(key fyne.KeyName, do func()) { s.keys[key] = do }

// AddShortcut adds a shortcut that has no menu item. It works in fields too.
func (s *Stage) AddShortcut(shortcut fyne.Shortcut, do func()) {
	s.shortcuts[shortcut.ShortcutName()] = do
	s.canvas.AddShortcut(shortcut, func(fyne.Shortcut) { do() })
}

// takeShortcut reports whether a shortcut typed in a field was the stage's.
func (s *Stage) takeShortcut(shortcut fyne.Shortcut) bool {
	do, found := s.shortcuts[shortcut.ShortcutName()]
	if found {
		do()
	}
	return found
}

// TakeKey acts on a key that works wherever the focus is, and reports whether it was one.
func (s *Stage) TakeKey(key fyne.KeyName) bool {
	switch {
	case s.spent(key):
	case key == fyne.KeyEscape:
		s.spend(key)
		s.escape()
	case s.keys[key] != nil && !s.Busy():
		s.spend(key)
		s.keys[key]()
	case key == fyne.KeyPageDown:
		s.turnPage(1)
	case key == fyne.KeyPageUp:
		s.turnPage(-1)
	default:
		return false
	}
	return true
}

// escape closes the top popup, or else leaves the focused field.
func (s *Stage) escape() {
	if len(s.popups) > 0 {
		s.popups[len(s.popups)-1].close()
		return
	}
	s.unfocus()
}
