package editor

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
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

// followSteps lets one step of building a character give way to its neighbor at once, even during typing.
// Each is a line with buttons and no fields, so it reads as one card whose words change, and nothing moves.
func (e *Editor) followSteps(blocks []sheets.Block, objects []fyne.CanvasObject) {
	for i := 1; i < len(blocks); i++ {
		first, firstIsStep := asStep(blocks[i-1])
		second, secondIsStep := asStep(blocks[i])
		if !firstIsStep || !secondIsStep {
			continue
		}
		e.follow(func() {
			if objects[i-1].Visible() == objects[i].Visible() {
				return
			}
			firstApplies, secondApplies := first.Shown(e.doc), second.Shown(e.doc)
			if firstApplies != secondApplies {
				widgets.SetVisible(objects[i-1], firstApplies)
				widgets.SetVisible(objects[i], secondApplies)
			}
		})
	}
}

func asStep(block sheets.Block) (form sheets.Form, isStep bool) {
	form, isForm := block.(sheets.Form)
	return form, isForm && form.Building && len(form.Keys) == 0
}
