package widgets

import "fyne.io/fyne/v2"

// A visit lasts from when the keyboard comes to a control until it goes elsewhere in the window.
//
// Fyne also calls FocusLost and FocusGained when the user switches to another window and back, and nothing tells
// the two cases apart during FocusLost. Afterwards something does: a control that was really left is no longer
// the canvas's focused one. So FocusLost only puts the visit in doubt, and endDoubtedVisit decides.
type visit struct {
	control fyne.Focusable
	active  bool
	onEnd   func() // may be nil
}

// beginVisit is for FocusGained. It calls onBegin, unless the keyboard never left the control.
func (s *Stage) beginVisit(v *visit, onBegin func()) {
	s.endDoubtedVisit()
	if v.active {
		return
	}
	v.active = true
	onBegin()
	s.catchUp() // last, since it may move the keyboard on again
}

// doubtVisit is for FocusLost.
func (s *Stage) doubtVisit(v *visit) {
	s.doubted = v
	s.Soon(s.resolveVisit) // a click on the background tells the stage nothing more
}

// resolveVisit is for when the focus may have moved without a visit beginning.
func (s *Stage) resolveVisit() {
	ended := s.endDoubtedVisit()
	if ended {
		s.catchUp()
	}
}

// endDoubtedVisit ends the visit that is in doubt, unless its control still has the keyboard.
func (s *Stage) endDoubtedVisit() (ended bool) {
	s.closeStrayMenu()
	v := s.doubted
	s.doubted = nil
	if v == nil || s.canvas.Focused() == v.control {
		return false
	}
	v.active = false
	if v.onEnd != nil {
		v.onEnd()
	}
	return true
}

// windowLeft is called when the user switches to another window.
func (s *Stage) windowLeft() {
	s.switchedAway = true
	s.switchedFrom = s.canvas.Focused()
	s.Soon(s.closeStrayMenu)
}

// closeStrayMenu closes the main menu after a switch of windows. Of Alt+Tab, Fyne sees only Alt going down and up,
// so it opens the menu, which would take the keyboard from the field.
func (s *Stage) closeStrayMenu() {
	canvas, hasMenu := s.canvas.(interface{ DismissMenu() bool })
	if !s.switchedAway || !hasMenu {
		return
	}
	s.switchedAway = false
	closed := canvas.DismissMenu()
	if closed && s.Busy() { // closing the menu clears a popup's focus
		s.canvas.Focus(s.switchedFrom)
	}
}
