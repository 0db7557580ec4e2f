// Package otherbook is the screen for a version of the book that was kept when it was changed in two places at once.
package otherbook

import (
	"muster/sheets"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// Screen shows a book that is not the library's own.
type Screen struct {
	screen.Static
	env *app.Env
	id  string
}

// New returns the screen for doc. onAdd asks whether to merge it into the library's book.
func New(env *app.Env, doc *sheets.Document, onAdd func(*sheets.Document)) *Screen {
	add := env.Stage.NewButton(widgets.Face{Label: "Add it to my book…", Emphasis: widgets.Primary}, func() { onAdd(doc) })
	body := screen.Page(env.Stage,
		screen.Title(doc.Title()),
		screen.Paragraph("This is another version of your book, with "+doc.Summary()+". It is not used in play."),
		widgets.Flow(8, add),
	)
	return &Screen{Static: screen.Static{Body: body}, env: env, id: doc.ID()}
}

// Doc implements screen.WithDoc.
func (s *Screen) Doc() *sheets.Document { return s.env.Workspace.Get(s.id).Doc }
