package editor

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A bar is buttons, and the arguments typed beside them.
type bar struct {
	*Editor
	layout sheets.Bar
	fed    []sheets.Button // all that take the inputs
	typed  sheets.Given
	inputs []*widgets.Field
}

func (e *Editor) newBar(layout sheets.Bar, rowButtons ...sheets.Button) *bar {
	return &bar{Editor: e, layout: layout, fed: slices.Concat(layout.Buttons, rowButtons), typed: sheets.Given{}}
}

func (b *bar) controls() []fyne.CanvasObject {
	var controls []fyne.CanvasObject
	for _, key := range b.layout.Inputs {
		controls = append(controls, b.input(key))
	}
	for i, layout := range b.layout.Buttons {
		button := b.button(layout, nil)
		if controls = append(controls, button); i == 0 && len(b.inputs) > 0 {
			b.inputs[0].OnSubmit = button.OnPress // a number and Enter
		}
	}
	return controls
}

func (b *bar) input(key string) fyne.CanvasObject {
	var spec sheets.Spec
	for _, button := range slices.Backward(b.fed) { // so that the first to take it describes it
		if arg, err := b.action(button).Arg(key); err == nil {
			spec = arg
		}
	}
	field := b.stage.NewInput(spec, func(text string) {
		b.typed[key] = text
		b.refresh() // the odds depend on it
	})
	b.inputs = append(b.inputs, field)
	if spec.Kind == sheets.KindFlag {
		return field
	}
	label := widgets.NewText(spec.Label, widgets.Style{Size: 12, Color: theme.Muted})
	return widgets.Row(5, nil, label, widgets.Sized(52, 0, field))
}

// action is what a button does, or nothing for one that opens a menu.
func (e *Editor) action(button sheets.Button) sheets.Action {
	action, _ := e.doc.Action(button.Action)
	return action
}

// call gathers a button's arguments: its own, those typed, and its row's.
func (b *bar) call(button sheets.Button, row sheets.Given) sheets.Call {
	given := sheets.Given{}
	for _, arg := range b.action(button).Args {
		if text, typed := b.typed[arg.Key]; typed && !button.Ask {
			given[arg.Key] = text
		}
		if number, inRow := row[arg.List]; inRow {
			given[arg.Key] = number
		}
	}
	maps.Copy(given, button.Args)
	return sheets.Call{Action: button.Action, Args: given}
}

// button makes a button. For one on a row, row gives the row's number by list.
func (b *bar) button(layout sheets.Button, row sheets.Given) *widgets.Button {
	return b.buttonWith(widgets.Face{Label: layout.Label}, layout, row)
}

// rollButton is the small button on a tile, which shows only its odds.
func (e *Editor) rollButton(layout sheets.Button) fyne.CanvasObject {
	return e.newBar(sheets.Bar{}).buttonWith(widgets.Face{Icon: theme.DieIcon, Emphasis: widgets.Quiet, Color: theme.Accent}, layout, nil)
}

func (b *bar) buttonWith(face widgets.Face, layout sheets.Button, row sheets.Given) *widgets.Button {
	if face.Tip = b.action(layout).Help; layout.Pick != "" || layout.Menu != nil {
		face.After = theme.MenuIcon
	}
	var button *widgets.Button
	button = b.stage.NewButton(face, func() { b.press(layout, row, widgets.Under(button)) })
	b.follow(func() {
		shown, preview := face, b.preview(layout, row)
		if shown.Detail = percent(preview.Chance); shown.Label == "" && shown.Detail == "" {
			shown.Detail = layout.Label
		}
		if preview.Refusal != nil {
			shown.Refusal = sheets.Sentence(preview.Refusal)
		}
		button.SetFace(shown)
		widgets.SetVisible(button, preview.Refusal == nil || !layout.Occasional)
	})
	return button
}

// preview is a button's odds and refusal. A menu is refused if all of it is.
func (b *bar) preview(button sheets.Button, row sheets.Given) sheets.Preview {
	if button.Menu == nil {
		return b.doc.Preview(b.call(button, row))
	}
	if slices.ContainsFunc(button.Menu, func(item sheets.Button) bool { return b.preview(item, row).Refusal == nil }) {
		return sheets.Preview{}
	}
	return b.preview(button.Menu[0], row)
}

func percent(chance sheets.Maybe[float64]) string {
	if !chance.Known {
		return ""
	}
	return fmt.Sprintf("%.0f%%", 100*chance.N)
}

func (b *bar) press(button sheets.Button, row sheets.Given, anchor widgets.Anchor) {
	call := b.call(button, row)
	perform := func() { b.host.Perform(call, button.Ask, anchor, b.clearAmounts) }
	switch {
	case button.Menu != nil:
		b.openMenu(button.Menu, row, anchor)
	case button.Pick != "":
		arg, _ := b.action(button).Arg(button.Pick)
		b.stage.Pick(anchor, b.doc.OptionsFor(arg), func(option sheets.Option) {
			call.Args[arg.Key] = option.Key
			perform()
		})
	default:
		perform()
	}
}

func (b *bar) openMenu(menu []sheets.Button, row sheets.Given, anchor widgets.Anchor) {
	offers := make([]widgets.Offer, len(menu))
	for i, item := range menu {
		preview := b.preview(item, row)
		offers[i] = widgets.Offer{Label: item.Label, Detail: percent(preview.Chance), Do: func() { b.press(item, row, anchor) }}
		if preview.Refusal != nil {
			offers[i].Detail = "not now"
		}
	}
	b.stage.Menu(anchor, offers...)
}

// clearAmounts empties the inputs that are used up by an action. Those with a
// default, such as a modifier, hold from one roll to the next.
func (b *bar) clearAmounts() {
	for _, field := range b.inputs {
		if field.Spec().Required {
			delete(b.typed, field.Spec().Key)
			field.Set("")
		}
	}
}

// perform does an action that needs nothing more.
func (e *Editor) perform(call sheets.Call) { e.host.Perform(call, false, widgets.Anchor{}, func() {}) }
