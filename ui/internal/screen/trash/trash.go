// Package trash is the screen for a document that has been deleted.
package trash

import (
	"muster/sheets"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// A Host takes documents out of the trash.
type Host interface {
	Restore(id string)
	EmptyTrash()
}

// Screen shows a document in the trash.
type Screen struct{ screen.Static }

// New returns the screen for doc.
func New(stage *widgets.Stage, host Host, doc *sheets.Document) *Screen {
	body := screen.Page(stage,
		screen.Title(doc.Title()),
		screen.Paragraph("This sheet is in the trash, with its log. It stays there until you empty the trash."),
		widgets.Flow(8,
			stage.NewButton(widgets.Face{Label: "Restore", Emphasis: widgets.Primary}, func() { host.Restore(doc.ID()) }),
			stage.NewButton(widgets.Face{Label: "Empty the trash"}, host.EmptyTrash),
		),
	)
	return &Screen{screen.Static{Body: body}}
}
