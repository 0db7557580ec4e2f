package editor

import (
	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

// holdStill is called for each keystroke. Until the field is left, nothing on the sheet appears or disappears.
func (e *Editor) holdStill() {
	if !e.still {
		e.still = true
		e.stage.AfterTyping(e.catchUp)
	}
}

func (e *Editor) catchUp() {
	e.still = false
	if e.behind {
		e.behind = false
		e.refresh()
	}
}

// followAtRest is follow for an update that shows or hides something. It waits while the sheet is held still.
func (e *Editor) followAtRest(update func()) {
	update()
	e.onChange(func() {
		if e.still {
			e.behind = true
		} else {
			update()
		}
	})
}

// showWhile shows an object while a condition holds, but for when the sheet is held still.
func (e *Editor) showWhile(object fyne.CanvasObject, holds func() bool) {
	widgets.SetVisible(object, holds())
	e.onChange(func() {
		visible := holds()
		if e.still && visible != object.Visible() {
			e.behind = true
		} else {
			widgets.SetVisible(object, visible)
		}
	})
}
