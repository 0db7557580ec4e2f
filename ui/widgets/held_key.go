package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A heldKey is the key that went down last, for as long as it stays down. The system repeats that key, and Fyne
// passes each repeat on as if it were a press, except that it sends no KeyDown for it.
type heldKey struct {
	down bool
	name fyne.KeyName
	// acted is set once the key has done something that should not repeat, such as pressing a button.
	acted bool
	// shortcut is the name of the shortcut that it has run, if any.
	shortcut string
}

var modifierKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
}

// KeyDown notes that a key is held. Fyne tells only the focused control, so every control must pass it on.
func (s *Stage) KeyDown(event *fyne.KeyEvent) {
	if !slices.Contains(modifierKeys, event.Name) {
		s.held = heldKey{down: true, name: event.Name}
	}
}

// KeyUp is the other half of KeyDown.
func (s *Stage) KeyUp(event *fyne.KeyEvent) {
	if event.Name == s.held.name {
		s.held = heldKey{}
	}
}

// spend makes a key do nothing more until it is pressed again.
func (s *Stage) spend(key fyne.KeyName) {
	if s.held.down && s.held.name == key {
		s.held.acted = true
	}
}

// spent reports whether a key is still down from a press that has had its effect.
func (s *Stage) spent(key fyne.KeyName) bool { return s.held.acted && s.held.name == key }

// OncePerPress returns do, made to ignore the repeats of a shortcut whose keys are held down.
func (s *Stage) OncePerPress(shortcut fyne.Shortcut, do func()) func() {
	return func() {
		if s.held.shortcut == shortcut.ShortcutName() {
			return
		}
		if s.held.down {
			s.held.shortcut = shortcut.ShortcutName()
		}
		do()
	}
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }
