package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The size for which the players' view is drawn. It is scaled to its window.
const (
	PlayersWidth  = 1280
	PlayersHeight = 720
)

// Players is the view for the players. It has no foe's numbers, and no hidden roll.
type Players struct {
	stage  *widgets.Stage
	root   *fyne.Container
	table  *session.Session
	latest session.Notice
	scale  float32
	view   *playersView
}

// NewPlayers returns an empty view.
func NewPlayers(stage *widgets.Stage) *Players {
	p := &Players{stage: stage, scale: 1}
	p.root = container.New(scaling{p})
	return p
}

// Content is the view on screen.
func (p *Players) Content() fyne.CanvasObject { return p.root }

// Show shows a session, and its latest roll that is not hidden.
func (p *Players) Show(table *session.Session, latest session.Notice) {
	p.table, p.latest = table, latest
	party := len(table.On(sheets.Party))
	if p.view == nil || p.view.scale != p.scale || len(p.view.seats) != party || p.view.rules != table.Rules() {
		p.view = newPlayersView(p.stage, table.Rules(), party, p.scale)
		p.root.Objects = []fyne.CanvasObject{p.view.island}
		canvas.Refresh(p.root)
	}
	p.view.island.Resize(p.root.Size())
	p.view.show(table, latest)
}

// scaling builds the view afresh for a window of another size.
type scaling struct{ *Players }

func (scaling) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(PlayersWidth*0.6, PlayersHeight*0.6)
}

func (s scaling) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const steps = 10
	s.scale = max(0.6, float32(int(steps*min(size.Width/PlayersWidth, size.Height/PlayersHeight)))/steps)
	if s.table != nil {
		s.Show(s.table, s.latest)
	}
}

type playersView struct {
	owner  *widgets.Stage
	rules  *sheets.Game
	scale  float32
	island *widgets.Island

	title, stage, clock *widgets.Text
	order               fyne.CanvasObject
	turns               []*publicTurn
	more                *widgets.Text
	seats               []publicSeat
	roll, working       *widgets.Text
	longWorking         *widgets.Text
}

type publicTurn struct {
	fyne.CanvasObject
	surface                   *widgets.Surface
	initiative, name, caption *widgets.Text
}

type publicSeat struct {
	surface *widgets.Surface
	face    *face
}

func newPlayersView(owner *widgets.Stage, rules *sheets.Game, party int, scale float32) *playersView {
	const turnsShown = 10
	v := &playersView{owner: owner, rules: rules, scale: scale}
	v.title = v.text(40, widgets.Style{Bold: true, Fit: widgets.Shrink})
	v.stage = v.text(26, widgets.Style{Bold: true, Color: theme.AccentOf(rules), Align: fyne.TextAlignTrailing})
	v.clock = v.text(18, widgets.Style{Color: theme.Muted, Align: fyne.TextAlignTrailing})
	v.roll, v.working = v.text(28, widgets.Style{Bold: true, Fit: widgets.Shrink}), v.text(19, widgets.Style{Fit: widgets.Wrap})
	v.longWorking = v.text(15, widgets.Style{Fit: widgets.Wrap})
	v.more = v.text(16, widgets.Style{Color: theme.Muted})
	order := widgets.Column(4 * scale)
	for range turnsShown {
		turn := v.newTurn()
		v.turns = append(v.turns, turn)
		order.Add(turn.CanvasObject)
	}
	order.Add(v.more)
	v.order = widgets.Sized(280*scale, 0, order)
	gap := 14 * scale
	latest := widgets.On(widgets.Look{Fill: theme.Tint, Radius: 10 * scale}, widgets.Inset(8*scale, 16*scale, widgets.Column(0, v.roll, v.working, v.longWorking)))
	right := widgets.Footed(gap, v.newParty(party), widgets.Sized(0, 140*scale, latest))
	top := widgets.Row(gap, []float32{1}, v.title, widgets.Column(0, v.stage, v.clock))
	body := widgets.Between(widgets.Inset(gap/2, 0, top), widgets.FullRow(gap, []float32{0, 1}, v.order, right), nil)
	v.island = widgets.NewIsland(widgets.Inset(gap, 1.5*gap, body))
	return v
}

func (v *playersView) text(size float32, style widgets.Style) *widgets.Text {
	style.Size = size * v.scale
	return widgets.NewText("", style)
}

func (v *playersView) newTurn() *publicTurn {
	t := &publicTurn{
		surface: widgets.NewSurface(widgets.Look{}), initiative: v.text(20, widgets.Style{Bold: true, Align: fyne.TextAlignCenter}),
		name: v.text(21, widgets.Style{Bold: true, Fit: widgets.Shrink}), caption: v.text(14, widgets.Style{Fit: widgets.Ellipsis}),
	}
	line := widgets.Row(6*v.scale, []float32{0, 1}, widgets.Sized(34*v.scale, 0, t.initiative), widgets.Column(-3*v.scale, t.name, t.caption))
	t.CanvasObject = widgets.Sized(0, 52*v.scale, widgets.Stack(t.surface, widgets.Inset(0, 6*v.scale, line)))
	return t
}

// newParty draws a larger party smaller, so that all of it fits.
func (v *playersView) newParty(party int) fyne.CanvasObject {
	columns := max(3, (party+1)/2)
	if party > 10 {
		columns = int(math.Ceil(math.Sqrt(float64(party) * 2.2)))
	}
	size := v.scale * min(1.7, 6/float32(columns))
	cards := make([]fyne.CanvasObject, (party+columns-1)/columns*columns)
	for i := range cards {
		if cards[i] = widgets.Gap(); i < party {
			seat := publicSeat{widgets.NewSurface(widgets.Look{}), newFace(v.owner, v.rules.Board, sheets.Party, size, nil)}
			v.seats, cards[i] = append(v.seats, seat), widgets.Stack(seat.surface, widgets.Inset(6*size, 7*size, seat.face.content))
		}
	}
	rows := widgets.Column(10 * v.scale)
	for row := range slices.Chunk(cards, columns) {
		rows.Add(widgets.EvenRow(10*v.scale, row...))
	}
	return rows
}

func (v *playersView) show(table *session.Session, latest session.Notice) {
	if v.title.Set(turnTitle(table)); table.Round() == 0 {
		v.title.Set(table.Doc().Title())
	}
	v.stage.SetOrHide(table.Stage())
	v.clock.Set(table.Clock())
	v.showOrder(table)
	for i, m := range table.On(sheets.Party) {
		v.seats[i].surface.Set(marks{acting: table.HasTurn(m)}.look())
		v.seats[i].face.show(m)
	}
	v.roll.Set(cmp.Or(latest.Title, "The latest roll appears here"))
	usual, small := briefly(latest.Text)
	v.working.SetOrHide(usual)
	v.longWorking.SetOrHide(small)
	v.island.Settle()
}

// briefly keeps a roll's lines within the room for them: in the usual type, or else in a smaller.
func briefly(text string) (usual, small string) {
	const mostUsual, mostSmall = 260, 520
	if text = strings.ReplaceAll(text, "\n", " "); utf8.RuneCountInString(text) <= mostUsual {
		return text, ""
	}
	return "", sheets.Shorten(text, mostSmall)
}

// showOrder keeps the one acting in view, with those to come.
func (v *playersView) showOrder(table *session.Session) {
	order := table.Order()
	widgets.SetVisible(v.order, len(order) > 0)
	order = order[max(0, min(slices.Index(order, table.Acting())-1, len(order)-len(v.turns))):]
	if v.more.SetOrHide(""); len(order) > len(v.turns) {
		v.more.SetOrHide("and " + strconv.Itoa(len(order)-len(v.turns)) + " more")
	}
	for i, turn := range v.turns {
		if widgets.SetVisible(turn.CanvasObject, i < len(order)); i >= len(order) {
			continue
		}
		s := standingOf(order[i], table.HasTurn(order[i]))
		if s.foe {
			s.initiative = ""
		}
		look, name, caption := s.inks()
		turn.surface.Set(look)
		turn.initiative.Set(s.initiative)
		turn.initiative.SetColor(name)
		turn.name.Set(s.name)
		turn.name.SetColor(name)
		turn.caption.SetOrHide(s.caption())
		turn.caption.SetColor(caption)
	}
}
