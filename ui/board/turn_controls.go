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

func aimFace(a aim) widgets.Face {
	face := widgets.Face{Label: "Target:", Detail: "none", After: theme.MenuIcon, Color: theme.Muted, Tip: "Or click the targets' cards."}
	if len(a.targets) > 0 {
		face.Detail, face.Color = sheets.Shorten(a.targets[0].Name(), 24), theme.Ink
	}
	if len(a.targets) > 1 {
		face.Label, face.Detail = "Targets:", sheets.Count(len(a.targets), "card")
	}
	return face
}

func (t *turnPanel) showControls(acting *session.Member, a aim) {
	t.aim.SetFace(aimFace(a))
	board, doc := t.table.Rules().Board, acting.FacingAll(a.targets)
	bar := board.Turn
	if t.table.Declaring() {
		bar.Buttons = slices.Concat(board.DeclareButtons(doc), bar.Buttons)
	} else {
		bar.Buttons = slices.Concat(board.WeaponButtons(doc), bar.Buttons)
	}
	builtFor := acting.ID
	for _, button := range bar.Buttons {
		builtFor += "\x00" + button.Label
	}
	if builtFor == t.builtFor {
		t.strip.Show(doc)
	} else {
		t.builtFor = builtFor
		t.buildControls(acting, doc, bar)
	}
	// A button that only the picked cards rule out stays in its place, greyed.
	hasPicks, usual := len(t.pickedAim(acting).targets) > 0, only(t.usualTarget(acting))
	for i, button := range bar.Buttons {
		t.slots[i].optional = button.Occasional && (!hasPicks || !isPossible(acting, button, usual))
	}
}

func (t *turnPanel) buildControls(acting *session.Member, doc *sheets.Document, bar sheets.Bar) {
	t.buttons, bar.Buttons = bar.Buttons, slices.Clone(bar.Buttons)
	for i := range bar.Buttons {
		bar.Buttons[i].Occasional = false // its slot hides it
	}
	t.strip = editor.NewStrip(t.stage, editor.Host{Perform: t.perform}, doc, bar)
	first := []fyne.CanvasObject{t.intent}
	if t.table.BySide() {
		unit := widgets.Face{Label: "Unit:", Detail: sheets.Shorten(acting.Name(), 24), After: theme.MenuIcon, Color: theme.Ink}
		first = append(first, t.menuButton(unit, t.chooseUnit))
	}
	if t.table.Rules().Board.HasTargets() {
		first = append(first, newSlot(t.aim))
	}
	inputs := len(t.strip.Controls) - len(t.buttons)
	controls := slices.Concat(first, t.strip.Controls[:inputs])
	t.slots = make([]*slot, len(t.buttons))
	for i, control := range t.strip.Controls[inputs:] {
		t.slots[i] = newSlot(control.(*widgets.Button))
		controls = append(controls, t.slots[i])
	}
	widgets.Replace(t.controls, controls...)
}

// showIntent offers what the one acting has declared, once it is time to resolve it.
func (t *turnPanel) showIntent(acting *session.Member) {
	intent, declared := t.table.Intent(acting)
	widgets.SetVisible(t.intent, declared && !t.table.Declaring())
	if !t.intent.Visible() {
		return
	}
	preview := acting.Facing(intent.Target).Preview(intent.Call)
	label := sheets.Shorten(t.intentOf(acting), 44)
	face := widgets.Face{Label: label, Detail: oddsOf(preview), Emphasis: widgets.Primary, Tip: "As declared"}
	if preview.Refusal != nil {
		face.Refusal = sheets.Sentence(preview.Refusal)
	}
	t.intent.SetFace(face)
}

func (t *turnPanel) performIntent(anchor widgets.Anchor) {
	intent, _ := t.table.Intent(t.acting())
	move := NewMove(intent.Call, false, intent.Target, t.acting())
	move.Anchor = anchor
	t.act(move)
}

// onShow lists the buttons on show that are for the one acting, of those whose layout passes a test.
func (t *turnPanel) onShow(wanted func(sheets.Button) bool) (buttons []*widgets.Button) {
	if !t.controls.Visible() {
		return nil
	}
	if t.intent.Visible() {
		buttons = append(buttons, t.intent)
	}
	for i, slot := range t.slots {
		if slot.Visible() && wanted(t.buttons[i]) {
			buttons = append(buttons, slot.button)
		}
	}
	return buttons
}

func (t *turnPanel) attacks() []*widgets.Button {
	return t.onShow(func(button sheets.Button) bool { return t.table.Rules().Board.Aims(button.Action) })
}

// offers are the panel's buttons, for the finder.
func (t *turnPanel) offers() (offers []widgets.Offer) {
	for _, button := range t.onShow(func(sheets.Button) bool { return true }) {
		face := button.Face()
		detail := strings.TrimSpace("this turn  " + face.Detail)
		offers = append(offers, widgets.Offer{Label: face.Label, Detail: detail, Refusal: face.Refusal, Do: button.OnPress})
	}
	return offers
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

// perform uses up the picked cards on an aimed action. The first of them stays the target.
func (t *turnPanel) perform(call sheets.Call, ask bool, anchor widgets.Anchor, done func()) {
	acting := t.acting()
	if slices.Contains(t.table.Rules().Board.ForAlly, call.Action) {
		t.pickOther(anchor, acting, false, func(ally *session.Member) {
			button := sheets.Button{Action: call.Action, Args: call.Args, Ask: ask}
			t.press(button, command{who: only(acting), targets: only(ally), anchor: anchor, done: done})
		})
		return
	}
	var a aim
	if t.table.Rules().Board.Aims(call.Action) {
		a = t.currentAim()
	}
	if len(a.targets) > 0 {
		t.aimAt(acting, a.targets[0])
	}
	usesPicks := len(a.targets) > 0 && t.isPicked(a.targets[0])
	move := newMove(call, ask, a.targets, a.actors(acting, call))
	move.Anchor, move.Done = anchor, func() {
		done()
		if usesPicks {
			t.pickNone()
		}
	}
	t.act(move)
}

func (t *turnPanel) chooseTarget(anchor widgets.Anchor) {
	acting := t.acting()
	t.pickOther(anchor, acting, true, func(target *session.Member) {
		t.aimAt(acting, target)
		t.pickNone()
	})
}
