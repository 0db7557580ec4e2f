package window

import (
	"muster/sheets/library"
	"muster/ui/widgets"
)

func (w *Window) portraitMenu(anchor widgets.Anchor) {
	id := w.doc().ID()
	choose := func() {
		w.choose(func() (string, error) {
			return w.config.Files.Open("Choose a portrait", "Pictures", pictureExtensions...)
		}, func(path string) { w.loadPortrait(id, path) })
	}
	if len(w.doc().Portrait()) == 0 {
		choose()
		return
	}
	w.stage.Menu(anchor,
		widgets.Offer{Label: "Choose another…", Do: choose},
		widgets.Offer{Label: "Remove the portrait", Do: func() { w.setPortrait(id, nil) }},
	)
}

func (w *Window) loadPortrait(id, path string) {
	inBackground(w, func() ([]byte, error) { return library.ReadPortrait(path) }, func(picture []byte) { w.setPortrait(id, picture) })
}

func (w *Window) setPortrait(id string, picture []byte) {
	if state := w.workspace.Get(id); state.Doc != nil && !state.Trashed {
		w.report(w.workspace.Commit(library.Revise("Edit portrait", state.Doc, state.Doc.WithPortrait(picture))))
	} else if m := w.member(); m != nil && m.Sheet.ID() == id {
		event, err := w.table.SetPortrait(m, picture)
		if w.report(err) {
			w.report(w.workspace.Commit(library.Played(event)))
		}
	}
}
