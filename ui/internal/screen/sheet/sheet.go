// Package sheet is the screen in which one of the library's characters is edited.
package sheet

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/editor"
	"muster/ui/internal/app"
	"muster/ui/internal/editing"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// Screen shows a character.
type Screen struct {
	env    *app.Env
	id     string
	editor *editor.Editor
}

var (
	_ screen.WithSheet  = (*Screen)(nil)
	_ screen.WithFields = (*Screen)(nil)
)

// New returns the screen for the character with the given id.
func New(env *app.Env, tools *editing.Tools, id string) *Screen {
	s := &Screen{env: env, id: id}
	host := tools.Host(s.Doc)
	host.Type = s.onType
	host.CancelTyping = func(key string) { env.Report(env.Workspace.CancelTyping(id, key)) }
	s.editor = tools.NewEditor(host, s.Doc())
	return s
}

func (s *Screen) onType(edit sheets.Edit) error {
	return s.env.Keystroke([]string{s.id}, func() error { return s.env.Workspace.Type(s.id, edit) })
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.editor.Content() }

// Update implements screen.Screen.
func (s *Screen) Update() screen.Status {
	s.editor.Show(s.Doc())
	return screen.UpToDate
}

// Doc implements screen.WithDoc.
func (s *Screen) Doc() *sheets.Document { return s.env.Workspace.Get(s.id).Doc }

// Editor implements screen.WithSheet.
func (s *Screen) Editor() *editor.Editor { return s.editor }

// Set implements screen.WithSheet.
func (s *Screen) Set(edits ...sheets.Edit) error {
	step, err := library.Edit(s.Doc(), edits...)
	if err != nil {
		return err
	}
	return s.env.Workspace.Commit(step)
}

// FocusName implements screen.WithFields.
func (s *Screen) FocusName() { s.editor.FocusName() }

// Offers implements screen.WithFields.
func (s *Screen) Offers() []widgets.Offer { return s.editor.Offers() }
