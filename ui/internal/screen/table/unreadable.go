package table

import (
	"muster/sheets"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
)

// An unreadableScreen says why a session cannot be opened, for as long as that is so.
type unreadableScreen struct {
	screen.Static
	env *app.Env
	id  string
}

func newUnreadable(env *app.Env, id string, why error) *unreadableScreen {
	s := &unreadableScreen{env: env, id: id}
	s.Body = screen.Page(env.Stage, screen.Title(s.Doc().Title()), screen.Paragraph(sheets.Sentence(why)))
	return s
}

func (s *unreadableScreen) Doc() *sheets.Document { return s.env.Workspace.Get(s.id).Doc }

func (s *unreadableScreen) Update() screen.Status {
	_, err := s.env.OpenSession(s.id, nil)
	if err == nil {
		return screen.Gone
	}
	return screen.UpToDate
}
