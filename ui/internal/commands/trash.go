package commands

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// delete removes a foe from its session, and moves anything else to the trash. It first tells of any session that
// would miss the sheet.
func (c *Commands) delete(doc *sheets.Document) {
	if table, foe := c.openFoe(doc.ID()); foe != nil {
		table.Play(board.Move{Title: "Remove", Call: sheets.Call{Action: session.ActionRemove, Args: sheets.Given{"who": foe.ID}}})
		return
	}
	sessions := c.sessionsWith(doc)
	if len(sessions) == 0 {
		c.moveToTrash(doc)
		return
	}
	onDelete := func(sheets.Given) error {
		c.moveToTrash(doc)
		return nil
	}
	c.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   doc.Title() + " is in a session",
		Message: strings.Join(sessions, " and ") + " will show this member as missing, until the sheet is restored from the trash.",
		Answers: []widgets.Answer{{Label: "Delete anyway", Do: onDelete}},
	})
}

// openFoe returns the member whose sheet is open, if that sheet has the given id and is kept only in the session.
func (c *Commands) openFoe(sheetID string) (screen.WithTable, *session.Member) {
	m := screen.OpenMember(c.frame)
	if m == nil || m.SheetID() != "" || m.Sheet.ID() != sheetID {
		return nil, nil
	}
	return c.frame.Current().(screen.WithTable), m
}

// sessionsWith names the sessions that a sheet is in.
func (c *Commands) sessionsWith(doc *sheets.Document) (titles []string) {
	for _, other := range c.env.Workspace.Headers(false) {
		if slices.Contains(other.Party, doc.ID()) {
			titles = append(titles, other.Title)
		}
	}
	return titles
}

func (c *Commands) moveToTrash(doc *sheets.Document) {
	if doc.ID() == screen.IDOf(c.frame.Place()) {
		c.frame.Go(screen.NeighborOf(c.env.Workspace, doc.ID()))
	}
	trashed := c.env.Commit(library.Trash(doc))
	if trashed {
		c.env.Stage.Toast(doc.Title()+" is in the trash.", c.restoreOffer(doc.ID()))
	}
}

func (c *Commands) restoreOffer(id string) widgets.Offer {
	return widgets.Offer{Label: "Restore", Do: func() { c.Restore(id) }}
}

// Restore takes a document out of the trash, and opens it.
func (c *Commands) Restore(id string) {
	if state := c.env.Workspace.Get(id); state.Trashed {
		c.commitAndOpen(library.Restore(state.Doc))
	}
}

// EmptyTrash deletes everything in the trash.
func (c *Commands) EmptyTrash() {
	emptied := c.env.Commit(library.Purge(c.env.Workspace.Sheets(true)...))
	if emptied {
		c.env.Stage.Toast("The trash is emptied. Undo brings it back until Muster is closed.")
	}
}
