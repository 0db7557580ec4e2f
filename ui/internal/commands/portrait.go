package commands

import (
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

var pictureExtensions = []string{"png", "jpg", "jpeg", "webp"}

// PortraitMenu asks for a picture. For a sheet that has one, it first asks whether to replace or remove it.
func (c *Commands) PortraitMenu(anchor widgets.Anchor, doc *sheets.Document) {
	choose := func() {
		c.env.ChooseToOpen("Choose a portrait", "Pictures", pictureExtensions, func(path string) { c.LoadPortrait(doc.ID(), path) })
	}
	if len(doc.Portrait()) == 0 {
		choose()
		return
	}
	c.env.Stage.Menu(anchor,
		widgets.Offer{Label: "Choose another…", Do: choose},
		widgets.Offer{Label: "Remove the portrait", Do: func() { c.setPortrait(doc.ID(), nil) }},
	)
}

// LoadPortrait reads a picture, and puts it on the sheet with the given id.
func (c *Commands) LoadPortrait(id, path string) {
	read := func() ([]byte, error) { return library.ReadPortrait(path) }
	app.InBackground(c.env, read, func(picture []byte) { c.setPortrait(id, picture) })
}

func (c *Commands) setPortrait(id string, picture []byte) {
	if state := c.env.Workspace.Get(id); state.Doc != nil && !state.Trashed {
		c.env.Commit(library.Revise("Edit portrait", state.Doc, state.Doc.WithPortrait(picture)))
		return
	}
	m := screen.OpenMember(c.frame)
	if m == nil || m.Sheet.ID() != id {
		return // the sheet has gone meanwhile
	}
	event, err := screen.OpenSession(c.frame).SetPortrait(m, picture)
	if err != nil {
		c.env.Report(err)
		return
	}
	c.env.Commit(library.Played(event))
}
