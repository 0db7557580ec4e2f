package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const narrowestCard = 172

// A side is the cards of the party, or of the foes.
type side struct {
	*Board
	which   sheets.Side
	content fyne.CanvasObject
	all     *widgets.Check
	total   *widgets.Text
	empty   fyne.CanvasObject
	grid    *fyne.Container
	cards   map[string]*card // by member id
}

func newSide(b *Board, which sheets.Side, title, empty string, add func(widgets.Anchor)) *side {
	s := &side{Board: b, which: which, empty: widgets.NewText(empty, widgets.Aside), grid: widgets.Cards(6, narrowestCard)}
	s.all = b.stage.NewCheck("Select all", s.pickAll)
	joiner := "character"
	if b.table.Rules().Wargame {
		joiner = b.table.Rules().Noun
	}
	label := map[sheets.Side]string{sheets.Party: "Add a " + joiner, sheets.Foes: "Add foes"}[which]
	button := b.menuButton(widgets.Face{Label: label, Icon: theme.AddIcon, Emphasis: widgets.Quiet}, add)
	s.total = widgets.NewText("", widgets.Style{Bold: true})
	name := widgets.NewText(strings.ToUpper(title), widgets.Style{Size: theme.Small, Bold: true, Color: theme.Accent})
	heading := widgets.Row(6, []float32{0, 1}, name, s.total, s.all, button)
	s.content = widgets.Column(1, heading, s.empty, s.grid)
	return s
}

func (s *side) inFight() []*session.Member {
	return slices.DeleteFunc(slices.Clone(s.table.On(s.which)), isOut)
}

// pickAll ticks those who are still in the fight, or clears every card.
func (s *side) pickAll(on bool) {
	if on {
		s.pick(true, s.inFight()...)
	} else {
		s.pick(false, s.table.On(s.which)...)
	}
}

func (s *side) update(targets []*session.Member) {
	members, acting := s.table.On(s.which), s.acting()
	cards, objects := make(map[string]*card, len(members)), make([]fyne.CanvasObject, len(members))
	for i, m := range members {
		c := s.cards[m.ID]
		if c == nil {
			c = newCard(s.Board, m.ID)
		}
		c.show(m, marks{
			acting:   m == acting,
			selected: s.isPicked(m),
			target:   targetTag(slices.Index(targets, m), len(targets)),
			waiting:  s.waitingTag(m),
		})
		cards[m.ID], objects[i] = c, c.Lazy
	}
	s.cards = cards
	if !slices.Equal(objects, s.grid.Objects) {
		widgets.Replace(s.grid, objects...)
	}
	if s.table.Rules().Board.Total != "" {
		s.total.Set(sheets.Count(s.table.Total(s.which), "point"))
	}
	inFight := s.inFight()
	s.all.Set(len(inFight) > 0 && !slices.ContainsFunc(inFight, func(m *session.Member) bool { return !s.isPicked(m) }))
	widgets.SetVisible(s.all, len(members) > 1)
	widgets.SetVisible(s.empty, len(members) == 0)
}
