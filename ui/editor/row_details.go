package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A row's details are the fields that are seldom needed, and what else can be done with the row.

func (t *table) hasDetails() bool { return len(t.layout.Details) > 0 || t.isBuilt() }

func (r *tableRow) detailsTip() string {
	switch {
	case r.has(sheets.KeyIn):
		return "What it changes, where it is packed, notes, and Give to"
	case r.has(sheets.KeyModifiers):
		return "What it changes, and notes"
	case r.inBook():
		return "Details, and Save to my book"
	}
	return "Details"
}

func (r *tableRow) toggleDetails() {
	r.showDetails(!r.details.Visible())
	if r.details.Visible() {
		r.stage.FocusIn(r.details) // which scrolls to them
	}
}

// showDetails builds them when they are first opened.
func (r *tableRow) showDetails(visible bool) {
	if len(r.details.Objects) == 0 {
		r.Wake() // so that the details are built from the values that the rest of the row shows
		r.collect(&r.updates, func() {
			r.details.Add(widgets.On(widgets.Look{Fill: theme.Paper, Radius: 6}, widgets.Inset(6, 8, r.detailsBody())))
		})
	}
	widgets.SetVisible(r.details, visible)
	r.Relayout()
	r.refresh()
}

func (r *tableRow) detailsBody() fyne.CanvasObject {
	var keys []string
	for _, column := range r.layout.Details {
		keys = append(keys, r.key(column))
	}
	body := widgets.Column(6)
	if r.has(sheets.KeyModifiers) {
		body.Add(r.modifiers())
	}
	if len(keys) > 0 {
		body.Add(r.grid(keys))
	}
	if r.isBuilt() {
		body.Add(r.notesAndPage())
	}
	if commands := r.commands(); len(commands) > 0 {
		body.Add(widgets.Flow(5, commands...))
	}
	return body
}

func (r *tableRow) notesAndPage() fyne.CanvasObject {
	notes := widgets.Gap()
	if !r.layout.HasColumn(sheets.KeyNotes) && !slices.Contains(r.layout.Details, sheets.KeyNotes) {
		notes = r.labelled(r.key(sheets.KeyNotes))
	}
	return widgets.Row(8, []float32{1}, notes, widgets.Sized(100, 0, r.labelled(r.key(sheets.KeyPage))))
}

func (r *tableRow) commands() (buttons []fyne.CanvasObject) {
	if r.has(sheets.KeyIn) {
		buttons = append(buttons, r.holderButton())
	}
	if r.isBuilt() && slices.Contains([]string{sheets.KeyGear, sheets.WeaponArg.List}, r.layout.List) {
		buttons = append(buttons, r.menuButton(widgets.Face{Label: "Give to"}, r.give))
	}
	if r.inBook() {
		buttons = append(buttons, r.stage.NewButton(widgets.Face{Label: "Save to my book", Icon: theme.BookIcon}, r.saveToBook))
	}
	if r.isMovable() {
		buttons = append(buttons, r.menuButton(widgets.Face{Label: "Move"}, r.moveMenu))
	}
	return buttons
}

// menuButton is a button that opens something under itself.
func (e *Editor) menuButton(face widgets.Face, open func(widgets.Anchor)) *widgets.Button {
	var button *widgets.Button
	face.After = theme.MenuIcon
	button = e.stage.NewButton(face, func() { open(widgets.Under(button)) })
	return button
}

// holderButton puts a row of gear in another.
func (r *tableRow) holderButton() fyne.CanvasObject {
	face := widgets.Face{Label: "Pack it in", Tip: "What is in a pack is dropped with it, and goes with it when it is given away."}
	return r.menuButton(face, func(anchor widgets.Anchor) {
		options := append([]sheets.Option{{Label: "Nothing"}}, r.layout.Source(r.doc).Holders(r.index)...)
		r.stage.Pick(anchor, options, func(holder sheets.Option) { r.edit(sheets.Edit{Key: r.key(sheets.KeyIn), Text: holder.Key}) })
	})
}

func (r *tableRow) give(anchor widgets.Anchor) {
	call, ask := r.doc.GiveCall(r.layout.List, r.index)
	r.host.Give(call, ask, anchor)
}
