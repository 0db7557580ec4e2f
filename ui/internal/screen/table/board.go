package table

import (
	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/board"
	"muster/ui/internal/screen"
	"muster/ui/widgets"
)

// A boardScreen shows the session's cards.
type boardScreen struct{ *table }

var (
	_ screen.WithTable  = (*boardScreen)(nil)
	_ screen.WithFields = (*boardScreen)(nil)
)

func (s *boardScreen) Content() fyne.CanvasObject { return s.board.Content() }
func (s *boardScreen) Update() screen.Status      { return s.update() }
func (s *boardScreen) Doc() *sheets.Document      { return s.doc() }
func (s *boardScreen) Member() *session.Member    { return nil }
func (s *boardScreen) FocusName()                 { s.board.FocusName() }
func (s *boardScreen) Offers() []widgets.Offer    { return s.board.Offers() }

func (t *table) boardHost() board.Host {
	fields := t.host.Tools.Host(t.doc)
	t.typeThroughSession(&fields, "")
	return board.Host{
		Host:        fields,
		Play:        t.Play,
		Act:         t.Play,
		Set:         t.set,
		Library:     t.sheetsOfGame,
		OpenMember:  func(id string) { t.host.Go(screen.Document{ID: t.id, Member: id}) },
		OpenPlayers: t.host.OpenPlayers,
	}
}

// sheetsOfGame reads the library's sheets of the session's game.
func (t *table) sheetsOfGame() (docs []*sheets.Document) {
	workspace := t.host.Env.Workspace
	for _, sheet := range workspace.Headers(false) {
		if sheet.Kind != t.session.Rules().Key {
			continue
		}
		if doc := workspace.Get(sheet.ID).Doc; doc != nil {
			docs = append(docs, doc)
		}
	}
	return docs
}
