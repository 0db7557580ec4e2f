package commands

import (
	"slices"

	"muster/internal/index"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/widgets"
)

var folderNameArg = sheets.Text(sheets.KeyName, "Name").Needed()

// moveToFolder asks which folder a document goes in.
func (c *Commands) moveToFolder(doc *sheets.Document) {
	if c.env.Workspace.Get(doc.ID()).Doc == nil {
		c.env.Stage.Complain(doc.Title() + " lives in this session alone, and so is in no folder.")
		return
	}
	ids, title := c.movingWith(doc), doc.Title()
	if len(ids) > 1 {
		title += " and its party"
	}
	offer := func(label, folder string) widgets.Offer {
		return widgets.Offer{Label: label, Do: func() { c.env.Report(c.putInFolder("Move "+title, folder, ids)) }}
	}
	menu := widgets.OpenMenu{
		Title:    "Move " + title,
		Hint:     "Pick a folder, or name a new one",
		Unlisted: func(name string) widgets.Offer { return offer("New folder: "+name, name) },
	}
	for _, folder := range index.Folders(c.env.Workspace.Headers(false)) {
		menu.Offers = append(menu.Offers, offer(folder, folder))
	}
	if doc.Folder() != "" {
		menu.Offers = append(menu.Offers, offer("No folder", ""))
	}
	c.env.Stage.ShowMenu(widgets.Anchor{}, menu)
}

// movingWith is the id of a document and, for a session, those of the party that are kept where it is.
func (c *Commands) movingWith(doc *sheets.Document) []string {
	ids, party := []string{doc.ID()}, session.SheetIDs(doc)
	for _, sheet := range c.env.Workspace.Headers(false) {
		if sheet.IsIn(doc.Folder()) && slices.Contains(party, sheet.ID) {
			ids = append(ids, sheet.ID)
		}
	}
	return ids
}

// FolderMenu opens the menu of a folder in the library.
func (c *Commands) FolderMenu(anchor widgets.Anchor, folder string) {
	remove := func() { c.env.Report(c.putInFolder("Remove the folder "+folder, "", c.idsIn(folder))) }
	c.env.Stage.Menu(anchor,
		widgets.Offer{Label: "Rename the folder…", Do: func() { c.askToRenameFolder(anchor, folder) }},
		widgets.Offer{Label: "Remove the folder", Detail: "its sheets stay", Do: remove},
	)
}

func (c *Commands) askToRenameFolder(anchor widgets.Anchor, folder string) {
	onRename := func(given sheets.Given) error {
		return c.putInFolder("Rename the folder "+folder, given[folderNameArg.Key], c.idsIn(folder))
	}
	c.env.Stage.Ask(anchor, widgets.Prompt{
		Title:   "Rename the folder",
		Ask:     []sheets.Spec{folderNameArg},
		Start:   sheets.Given{folderNameArg.Key: folder},
		Answers: []widgets.Answer{{Label: "Rename", Do: onRename}},
	})
}

func (c *Commands) idsIn(folder string) (ids []string) {
	for _, sheet := range c.env.Workspace.Headers(false) {
		if sheet.IsIn(folder) {
			ids = append(ids, sheet.ID)
		}
	}
	return ids
}

// putInFolder moves sheets in one step.
func (c *Commands) putInFolder(label, folder string, ids []string) error {
	step := library.Step{Entry: library.LogEntry{Title: label, Edit: true}}
	for _, id := range ids {
		before := c.env.Workspace.Get(id)
		if before.Doc == nil || before.Trashed {
			continue // it has gone while the menu was open
		}
		after, err := before.Doc.Set(sheets.Edit{Key: sheets.KeyFolder, Text: folder})
		if err != nil {
			return err
		}
		step.Changes = append(step.Changes, library.Change{Before: before, After: library.State{Doc: after}})
	}
	if len(step.Changes) == 0 {
		return nil
	}
	return c.env.Workspace.Commit(step)
}
