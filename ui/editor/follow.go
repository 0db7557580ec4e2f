package editor

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/widgets"
)

// updates keep a part of the editor in step with the sheet.
type updates struct {
	stored []func() // each shows one stored cell and nothing else, so a row that is unchanged can leave them out
	others []func()
}

func (u *updates) run() {
	run(u.stored)
	run(u.others)
}

func run(updates []func()) {
	for _, update := range updates {
		update()
	}
}

// follow runs update now, and whenever the sheet changes.
func (e *Editor) follow(update func()) {
	update()
	e.onChange(update)
}

func (e *Editor) onChange(update func()) { e.building.others = append(e.building.others, update) }

// watch is follow for what shows one cell and reads nothing else. It calls show only when the cell reads differently.
// The cell is as sheets.Values.Peek gives it.
func (e *Editor) watch(key string, show func(*sheets.Cell)) {
	shown := e.values.Peek(key)
	show(shown)
	update := func() {
		before := shown
		shown = e.values.Peek(key)
		if !shown.ReadsAs(before) {
			show(shown)
		}
	}
	if isStored := shown.Key != "" && !shown.Derived; isStored {
		e.building.stored = append(e.building.stored, update)
	} else {
		e.onChange(update)
	}
}

// collect adds the updates that build makes to into, for the caller to run.
func (e *Editor) collect(into *updates, build func()) {
	outer := e.building
	e.building = into
	build()
	e.building = outer
}

// steady is for a part in which nothing appears, disappears or changes the size that it needs, such as texts that shrink to fit.
// It is laid out only when its width changes.
func steady(part fyne.CanvasObject) fyne.CanvasObject { return widgets.NewIsland(part) }
