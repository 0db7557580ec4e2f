package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// conditionMenu puts a condition on members, or ends one that any of them bears.
func (b *Board) conditionMenu(anchor widgets.Anchor, who []*session.Member) {
	who = withSheets(who)
	if len(who) == 0 {
		b.stage.Complain("There is nobody to put it on.")
		return
	}
	action, _ := who[0].Sheet.Action(sheets.ActionAddCondition) // every sheet has it
	lasting := sheets.Given{}
	add := func(name string) func() {
		return func() {
			call := sheets.Call{Action: action.Key, Args: lasting.With(sheets.Given{sheets.KeyName: name})}
			b.act(NewMove(call, false, nil, who...))
		}
	}
	menu := widgets.OpenMenu{
		Title: "Conditions: " + describe(who),
		Hint:  "Search, or type a tag",
		Unlisted: func(name string) widgets.Offer {
			return widgets.Offer{Label: "Tag: " + name, Detail: "changes no number", Do: add(name)}
		},
	}
	for _, arg := range action.Args {
		if arg.Key != sheets.KeyName {
			menu.Fields = append(menu.Fields, b.stage.NewInput(arg, func(text string) { lasting[arg.Key] = text }))
		}
	}
	for _, listed := range who[0].Sheet.NamesOffered(sheets.KeyConditions) {
		menu.Offers = append(menu.Offers, widgets.Offer{Label: listed.Label, Detail: listed.Detail, Do: add(listed.Label)})
	}
	menu.Offers = append(b.endOffers(who), menu.Offers...)
	b.stage.ShowMenu(anchor, menu)
}

// endOffers has one offer for each condition that is borne, which ends it for all who bear it.
func (b *Board) endOffers(who []*session.Member) (offers []widgets.Offer) {
	var names []string
	bearers := map[string][]*session.Member{}
	for _, m := range who {
		for _, condition := range m.Sheet.Conditions() {
			if bearers[condition.Name] == nil {
				names = append(names, condition.Name)
			}
			bearers[condition.Name] = append(bearers[condition.Name], m)
		}
	}
	for _, name := range names {
		call := sheets.Call{Action: sheets.ActionRemoveCondition, Args: sheets.Given{sheets.KeyName: name}}
		end := func() { b.act(NewMove(call, false, nil, bearers[name]...)) }
		offers = append(offers, widgets.Offer{Label: "End " + name, Detail: describe(bearers[name]), Do: end})
	}
	return offers
}

func (b *Board) statusMenu(anchor widgets.Anchor, who []*session.Member) {
	var buttons []sheets.Button
	for _, status := range b.table.Rules().Statuses {
		args := sheets.Given{sheets.KeyStatus: status.Key}
		buttons = append(buttons, sheets.Button{Label: status.Label, Action: sheets.ActionSetStatus, Args: args})
	}
	buttons = append(buttons, sheets.Button{Label: "Go by the rules", Action: sheets.ActionSetStatus})
	b.stage.Menu(anchor, b.offers(buttons, command{who: who, anchor: anchor})...)
}

// conditionMark opens the list of conditions. It is on the picture's corner, where it takes no room from the numbers.
func (f *face) conditionMark() fyne.CanvasObject {
	plus := widgets.Inset(0, 2, smallIcon(theme.AddIcon))
	look := widgets.Look{Fill: theme.Card, Stroke: theme.Edge, Radius: 8}
	return widgets.Box(onCorner{}, f.target(look, plus, "Add a condition", func() { f.handles.conditions(widgets.Under(plus)) }))
}

// onCorner hangs an object on the bottom right corner.
type onCorner struct{}

func (onCorner) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (onCorner) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const overhang = 4
	need := objects[0].MinSize()
	objects[0].Resize(need)
	objects[0].Move(fyne.NewPos(size.Width-need.Width+overhang, size.Height-need.Height))
}

func (f *face) showConditions(conditions []sheets.ActiveCondition) {
	if slices.Equal(conditions, f.shownConditions) {
		return
	}
	f.shownConditions = conditions
	chips := make([]fyne.CanvasObject, len(conditions))
	for i, condition := range conditions {
		chips[i] = f.chip(condition)
	}
	widgets.Replace(f.conditions, chips...)
	widgets.SetVisible(f.conditions, len(chips) > 0)
}

// chip is as wide as its words, which shrink on a card that is narrower.
func (f *face) chip(condition sheets.ActiveCondition) fyne.CanvasObject {
	const size = 10.5
	words := f.text(size, widgets.Style{Bold: true, Color: theme.Bad, Fit: widgets.Shrink})
	words.Set(condition.Brief())
	natural := fyne.MeasureText(condition.Brief(), size*f.scale, fyne.TextStyle{Bold: true}).Width
	look := widgets.Look{Fill: theme.Paper, Stroke: theme.Line, Radius: 8 * f.scale}
	if f.handles == nil {
		return widgets.On(look, widgets.Inset(f.scale, 6*f.scale, widgets.Sized(natural+1, 0, words)))
	}
	row := widgets.Row(2, []float32{1}, words, smallIcon(theme.RemoveIcon))
	content := widgets.Inset(1, 5, widgets.Sized(natural+3+smallIconSide, 0, row))
	return f.target(look, content, sheets.FullStop(condition.String())+" Click to end it.", func() { f.handles.end(condition) })
}

const smallIconSide = 12

func smallIcon(shape fyne.Resource) fyne.CanvasObject {
	return widgets.Sized(smallIconSide, 0, widgets.NewIcon(shape, theme.Muted))
}
