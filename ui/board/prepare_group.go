package board

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A groupRow is one kind of foe on an encounter's card: how many, their numbers, and how they come on.
type groupRow struct {
	*Board
	content   fyne.CanvasObject
	encounter string // its id
	group     session.FoeGroup

	count            *widgets.Field
	fewer, entrance  *widgets.Button
	stepper, onlyOne fyne.CanvasObject
	name, stats      *widgets.Text
}

func newGroupRow(b *Board, encounter string) *groupRow {
	const stepWidth, stepperWidth = 24, 92
	r := &groupRow{Board: b, encounter: encounter}
	r.count = b.fieldAt(countArg.Needed(), func() string { return r.group.Key(countArg.Key) }, b.stage.NewField)
	r.fewer = b.stage.NewButton(widgets.Face{}, func() { r.step(-1) })
	more := b.stage.NewButton(widgets.Face{Label: "+", Tip: "One more"}, func() { r.step(1) })
	r.stepper = widgets.Row(2, []float32{0, 1}, widgets.Sized(stepWidth, 0, r.fewer), r.count, widgets.Sized(stepWidth, 0, more))
	recurring := widgets.NewText("Recurring", widgets.Style{Size: 12, Bold: true, Color: theme.Accent, Align: fyne.TextAlignCenter})
	r.onlyOne = b.stage.NewHint(widgets.Sized(0, widgets.ControlHeight, recurring), func() string {
		return "This is the library's own sheet, so wounds last from fight to fight."
	})

	r.name = widgets.NewText("", widgets.Style{Bold: true, Fit: widgets.Ellipsis})
	r.stats = widgets.NewText("", widgets.Aside)
	name := b.stage.NewTarget(widgets.Look{Radius: 5}, widgets.Sized(0, widgets.ControlHeight, widgets.Inset(0, 4, r.name)))
	name.OnPress = func() { r.showStatBlock(widgets.Under(name)) }
	name.SetTip("Show the stat block")
	r.entrance = b.menuButton(widgets.Face{}, r.askEntrance)
	drop := b.stage.NewButton(widgets.Face{Icon: theme.RemoveIcon, Emphasis: widgets.Quiet, Tip: "Drop from the encounter"}, r.drop)

	counts := widgets.Sized(stepperWidth, 0, widgets.Stack(r.stepper, r.onlyOne))
	top := widgets.Row(4, []float32{0, 1}, counts, name, r.entrance, widgets.Sized(widgets.ControlHeight, 0, drop))
	under := widgets.Row(8, []float32{0, 1}, widgets.Sized(stepperWidth, 0, widgets.Gap()), r.stats)
	r.content = widgets.Column(0, widgets.Rule(), widgets.Inset(4, 0, widgets.Column(0, top, under)))
	return r
}

func (r *groupRow) show(group session.FoeGroup) {
	if group == r.group && !group.Linked { // a villain's sheet changes without the session
		return
	}
	r.group = group
	showText(r.count, strconv.Itoa(group.Count))
	fewer := widgets.Face{Label: "−", Tip: "One fewer"}
	if group.Count <= 1 {
		fewer.Refusal = "To have none, drop them from the encounter."
	}
	r.fewer.SetFace(fewer)
	widgets.SetVisible(r.stepper, !group.Linked)
	widgets.SetVisible(r.onlyOne, group.Linked)
	r.name.Set(group.Name)
	r.entrance.SetFace(entranceFace(group))
	r.showStats()
}

func (r *groupRow) showStats() {
	sheet, err := r.table.Template(r.group)
	switch {
	case err != nil:
		r.stats.Set(sheets.Sentence(err))
		r.stats.SetColor(theme.Bad)
		return
	case r.group.Random:
		r.stats.Set("Each is rolled at random when it is deployed.")
	default:
		r.stats.Set(markedLine(sheet.StatBlock()))
	}
	r.stats.SetColor(theme.Muted)
}

func markedLine(block sheets.StatBlock) string {
	if block.Suggested {
		return "Suggested: " + block.Line()
	}
	return block.Line()
}

func entranceFace(group session.FoeGroup) widgets.Face {
	face := widgets.Face{After: theme.MenuIcon, Emphasis: widgets.Quiet, Tip: "Hide them, give them an alias, or have them arrive later"}
	group.Alias = sheets.Shorten(group.Alias, 16)
	if entrance := group.Entrance(); entrance != "" {
		face.Detail, face.Color = sheets.Capitalize(entrance), theme.Accent
	} else {
		face.Label = "In plain sight"
	}
	return face
}

func (r *groupRow) step(by int) {
	if err := r.host.Set(sheets.SetTo(r.group.Key(countArg.Key), r.group.Count+by)); err != nil {
		r.stage.Complain(sheets.Sentence(err))
	}
}

func (r *groupRow) drop() {
	r.do("Drop foes", session.ActionDropFoes, sheets.Given{"encounter": r.encounter, "foes": r.group.ID})
}

func (r *groupRow) askEntrance(anchor widgets.Anchor) {
	start := sheets.Given{calledArg.Key: r.group.Name, "hidden": strconv.FormatBool(r.group.Hidden), "alias": r.group.Alias}
	if r.group.Arrives > 0 {
		start["arrives"] = strconv.Itoa(r.group.Arrives)
	}
	ask := entranceArgs
	if !r.group.Linked {
		ask = append([]sheets.Spec{calledArg}, ask...)
	}
	onSet := func(given sheets.Given) error {
		var edits []sheets.Edit
		for _, spec := range ask {
			if text := strings.TrimSpace(given[spec.Key]); text != start[spec.Key] {
				edits = append(edits, sheets.Edit{Key: r.group.Key(spec.Key), Text: text})
			}
		}
		if len(edits) == 0 {
			return nil
		}
		return r.host.Set(edits...)
	}
	r.stage.Ask(anchor, widgets.Prompt{
		Title:   r.group.Name,
		Message: entranceHelp,
		Ask:     ask,
		Start:   start,
		Answers: []widgets.Answer{{Label: "Set", Do: onSet}},
	})
}

func (r *groupRow) showStatBlock(anchor widgets.Anchor) {
	const width = 440
	sheet, err := r.table.Template(r.group)
	if err != nil {
		r.stage.Complain(sheets.Sentence(err))
		return
	}
	block := sheet.StatBlock()
	about := block.Kind
	if r.group.Random {
		about = dotted(about, "One example, since each is rolled at random.")
	}
	r.stage.Ask(anchor, widgets.Prompt{Title: block.Name, Message: about, Body: widgets.NewStatBlock(block, nil), Width: width})
}
