package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const (
	tokenSide  = 26
	mostTokens = 10 // the number beside them tells of any more
)

func (e *Editor) counters(layout sheets.Counters) fyne.CanvasObject {
	b := e.newBar(layout.Bar)
	tokens := make([]fyne.CanvasObject, mostTokens)
	for i := range tokens {
		tokens[i] = b.token(layout.Spend)
	}
	none := widgets.Sized(tokenSide, tokenSide, widgets.NewSurface(widgets.Look{Stroke: theme.Edge, Radius: tokenSide / 2}))
	e.followAtRest(func() {
		count := e.values.Peek(layout.Key).Int()
		widgets.SetVisible(none, count <= 0)
		for i, token := range tokens {
			widgets.SetVisible(token, i < count)
		}
	})

	label := widgets.NewText(strings.ToUpper(layout.Label), widgets.Heading)
	count := widgets.Column(0, label, e.largeField(layout.Key, trackNumber, blankNumber))
	if e.cell(layout.Key).Derived {
		count = widgets.Column(0, e.explained(layout.Key, widgets.Look{Radius: 5}, count))
	}
	top := []fyne.CanvasObject{widgets.Sized(58, 0, count), widgets.Flow(4, append(tokens, none)...)}
	for _, key := range layout.Beside {
		top = append(top, widgets.Sized(56, 0, widgets.Labelled(sheets.Spec{Label: e.cell(key).Label}, e.field(key))))
	}
	body := widgets.Column(3, widgets.Row(6, []float32{0, 1}, top...), widgets.Flow(4, b.controls()...))
	return widgets.On(widgets.CardLook, widgets.Inset(7, 10, body))
}

func (b *bar) token(spend sheets.Button) fyne.CanvasObject {
	const rim = 4
	ring := widgets.NewSurface(widgets.Look{Stroke: theme.OnAccent, Radius: tokenSide/2 - rim})
	token := b.stage.NewTarget(widgets.Look{Fill: theme.Accent, Radius: tokenSide / 2}, widgets.Inset(rim, rim, ring))
	token.SetTip(spend.Label)
	token.OnPress = func() { b.press(spend, nil, widgets.Under(token)) }
	return widgets.Sized(tokenSide, tokenSide, token)
}
