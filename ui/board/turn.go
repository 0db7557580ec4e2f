package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/editor"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The turnPanel says whose turn it is, and has what they can do.
type turnPanel struct {
	*Board
	content        fyne.CanvasObject
	surface        *widgets.Surface
	title, detail  *widgets.Text
	next           *widgets.Button
	aim, more      *widgets.Button
	controls       *fyne.Container
	apply, dismiss *widgets.Button

	strip    *editor.Strip
	builtFor string // what the strip's buttons depend on
	shown    string // the id of the one last shown acting
}

func newTurnPanel(b *Board) *turnPanel {
	t := &turnPanel{
		Board:    b,
		surface:  widgets.NewSurface(widgets.Look{}),
		controls: widgets.Flow(5),
		title:    widgets.NewText("", widgets.Style{Size: theme.Large, Bold: true, Fit: widgets.Shrink}),
		detail:   widgets.NewText("", widgets.Aside),
	}
	t.next = b.menuButton(widgets.Face{Emphasis: widgets.Primary}, b.NextTurn)
	t.aim = b.menuButton(widgets.Face{}, t.chooseTarget)
	t.more = b.menuButton(widgets.Face{Label: "More", After: theme.MenuIcon}, func(anchor widgets.Anchor) {
		b.memberMenu(anchor, b.acting())
	})
	t.apply = b.menuButton(widgets.Face{}, t.applyBlows)
	t.dismiss = b.stage.NewButton(widgets.Face{Icon: theme.RemoveIcon, Emphasis: widgets.Quiet, Tip: "Do not apply it"}, func() {
		b.do("Dismiss damage", session.ActionDismiss, nil)
	})
	top := widgets.Row(6, []float32{1}, t.title, t.apply, t.dismiss, t.more, widgets.Sized(118, 0, t.next))
	t.content = widgets.Stack(t.surface, widgets.Inset(6, 10, widgets.Column(5, widgets.Column(0, top, t.detail), t.controls)))
	return t
}

// NextTurn passes the turn, or starts a fight if there is none.
func (b *Board) NextTurn(anchor widgets.Anchor) {
	if b.table.Round() > 0 {
		b.do("Next turn", session.ActionNext, nil)
		return
	}
	situation := b.own(session.KeySituation)
	if len(situation.Options) == 0 || len(b.table.Members()) == 0 {
		b.do("Start a fight", session.ActionRound, nil)
		return
	}
	b.stage.Pick(anchor, situation.Options, func(option sheets.Option) {
		b.do("Start a fight", session.ActionRound, sheets.Given{session.KeySituation: option.Key})
	})
}

func (t *turnPanel) update() {
	acting := t.acting()
	next := widgets.Face{Label: "Next turn", After: theme.NextIcon, Emphasis: widgets.Primary, Tip: "Ctrl+T"}
	look := widgets.Look{Fill: theme.Tint, Radius: 8}
	t.title.Set(t.table.TurnTitle())
	if t.table.Round() == 0 {
		next.Label, look = "Start a fight", widgets.CardLook
	}
	t.next.SetFace(next)
	t.surface.Set(look)
	t.detail.Set(t.details(acting))
	if acting != nil && acting.ID != t.shown {
		t.shown = acting.ID
		// Nobody goes on shooting at the fallen unless they choose to.
		if last := t.table.Member(t.targets[acting.ID]); last != nil && last.CanAct() != nil {
			delete(t.targets, acting.ID)
		}
	}
	canAct := acting != nil && acting.Sheet != nil
	widgets.SetVisible(t.more, canAct)
	widgets.SetVisible(t.controls, canAct)
	if canAct {
		t.showControls(acting, t.target())
	}
	t.showBlows()
}

func (t *turnPanel) details(acting *session.Member) string {
	switch {
	case t.table.Round() == 0:
		return "Players who roll their own initiative can have it typed in first, under Turn order."
	case acting == nil:
		return t.table.Stage() + ". Each further round still bleeds."
	}
	sentences := []string{t.table.Stage() + "."}
	if t.table.Declaring() {
		sentences = append(sentences, "Spend tokens and name attacks, which are rolled when resolving.")
	}
	if err := acting.CanAct(); err != nil {
		sentences = append(sentences, sheets.Sentence(err))
	} else if values := acting.Sheet.Values(); len(t.table.Rules().Board.ConditionsOf(values)) > 0 {
		sentences = append(sentences, values.Get(sheets.KeyStatus).Working)
	}
	return strings.Join(sentences, " ")
}

func (t *turnPanel) showControls(acting, target *session.Member) {
	face := widgets.Face{Label: "Target:", Detail: "none", After: theme.MenuIcon, Color: theme.Muted}
	if target != nil {
		face.Detail, face.Color = sheets.Shorten(target.Name(), 24), theme.Ink
	}
	t.aim.SetFace(face)
	board, doc := t.table.Rules().Board, acting.Facing(target)
	bar := board.Turn
	if !t.table.Declaring() {
		bar.Buttons = slices.Concat(board.WeaponButtons(doc), bar.Buttons)
	}
	builtFor := acting.ID
	for _, button := range bar.Buttons {
		builtFor += "\x00" + button.Label
	}
	if builtFor == t.builtFor {
		t.strip.Show(doc)
		return
	}
	t.strip, t.builtFor = editor.NewStrip(t.stage, editor.Host{Perform: t.perform}, doc, bar), builtFor
	var first []fyne.CanvasObject
	if t.table.BySide() {
		unit := widgets.Face{Label: "Unit:", Detail: sheets.Shorten(acting.Name(), 24), After: theme.MenuIcon, Color: theme.Ink}
		first = append(first, t.menuButton(unit, t.chooseUnit))
	}
	if board.HasTargets() {
		first = append(first, t.aim)
	}
	widgets.Replace(t.controls, append(first, t.strip.Controls...)...)
}

func (t *turnPanel) chooseUnit(anchor widgets.Anchor) {
	var offers []widgets.Offer
	for _, m := range t.table.Members() {
		if t.table.HasTurn(m) && m.CanAct() == nil {
			offers = append(offers, widgets.Offer{Label: m.Name(), Do: func() {
				t.unit = m.ID
				t.refresh()
			}})
		}
	}
	t.stage.Menu(anchor, offers...)
}

func (t *turnPanel) perform(call sheets.Call, ask bool, anchor widgets.Anchor, done func()) {
	acting, target := t.acting(), t.target()
	if !t.table.Rules().Board.Aims(call.Action) {
		target = nil
	} else if target != nil {
		t.targets[acting.ID] = target.ID
	}
	move := NewMove(call, ask, target, acting)
	move.Anchor, move.Done = anchor, done
	t.act(move)
}

func (t *turnPanel) chooseTarget(anchor widgets.Anchor) {
	acting := t.acting()
	t.pickOther(anchor, acting, true, func(target *session.Member) {
		t.targets[acting.ID] = ""
		if target != nil {
			t.targets[acting.ID] = target.ID
		}
		t.refresh()
	})
}

// showBlows offers waiting damage beside the title, where it moves no card.
func (t *turnPanel) showBlows() {
	const longest, roomForAll = 34, 1200
	blows := t.table.Blows()
	widgets.SetVisible(t.apply, len(blows) > 0)
	widgets.SetVisible(t.dismiss, len(blows) == 1)
	if len(blows) == 1 {
		what := t.table.Describe(blows[0])
		label := "Apply " + sheets.Shorten(what, longest)
		if t.stage.Room().Width < roomForAll {
			label = "Apply the hit"
		}
		t.apply.SetFace(widgets.Face{Label: label, Emphasis: widgets.Urgent, Tip: what + ", from " + blows[0].Title()})
	} else {
		t.apply.SetFace(widgets.Face{Label: "Apply " + sheets.Count(len(blows), "hit"), Emphasis: widgets.Urgent, After: theme.MenuIcon})
	}
}

func (t *turnPanel) applyBlows(anchor widgets.Anchor) {
	apply := func(which sheets.Given) func() {
		return func() { t.do("Apply damage", session.ActionApply, which) }
	}
	blows := t.table.Blows()
	if len(blows) == 1 {
		apply(nil)()
		return
	}
	offers := []widgets.Offer{{Label: "Apply them all", Do: apply(nil)}}
	for _, blow := range blows {
		offers = append(offers, widgets.Offer{
			Label:  "Apply " + t.table.Describe(blow),
			Detail: blow.Title(),
			Do:     apply(sheets.Given{"hit": blow.ID}),
		})
	}
	none := widgets.Offer{Label: "Apply none", Do: func() { t.do("Dismiss damage", session.ActionDismiss, nil) }}
	t.stage.Menu(anchor, append(offers, none)...)
}
