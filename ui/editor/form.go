package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

func (e *Editor) form(form sheets.Form) fyne.CanvasObject {
	var object fyne.CanvasObject
	var inside updates
	e.collect(&inside, func() { object = card(form.Title, e.newBar(form.Bar).controls(), e.grid(form.Keys)) })
	applies := form.Shown(e.doc)
	e.onChange(func() {
		applies = form.Shown(e.doc)
		if applies || object.Visible() { // it may be waiting to appear, or to go
			inside.run()
		}
	})
	e.showWhile(object, func() bool { return applies })
	return object
}

func (e *Editor) grid(keys []string) fyne.CanvasObject {
	const narrowest = 108
	fields, spans := make([]fyne.CanvasObject, len(keys)), make([]int, len(keys))
	for i, key := range keys {
		fields[i], spans[i] = e.formField(key), span(e.cell(key).Spec)
	}
	return widgets.Grid(8, 6, narrowest, spans, fields...)
}

func (e *Editor) formField(key string) fyne.CanvasObject {
	field := e.labelled(key)
	if cell := e.cell(key); !cell.Derived && cell.Kind.IsNumber() {
		field = widgets.Column(1, field, e.whileModified(key))
	}
	if help := e.cell(key).Help; help != "" && !e.cell(key).Derived {
		return widgets.Column(2, field, widgets.NewText(help, widgets.Style{Size: 10.5, Color: theme.Muted, Fit: widgets.Wrap}))
	}
	return field
}

// whileModified shows the working of what modifiers make of a stored number.
func (e *Editor) whileModified(key string) fyne.CanvasObject {
	text := widgets.NewText("", widgets.Style{Size: 10.5, Bold: true, Color: theme.Accent, Fit: widgets.Wrap})
	isModified := func() bool {
		_, moved := e.values.Moved(key)
		return moved && !e.values.Now(key).Editable() // a pool has its track
	}
	e.follow(func() {
		if isModified() {
			text.Set(e.values.Now(key).Working)
		}
	})
	e.showWhile(text, isModified)
	return text
}

// span is how many of a form's columns a field takes.
func span(spec sheets.Spec) int {
	const shortLabel, wholeLine = 13, 100
	switch {
	case spec.Kind == sheets.KindLongText:
		return wholeLine
	case spec.Kind == sheets.KindWords:
		return 4
	case spec.Kind.IsNumber() || spec.Kind == sheets.KindFlag && len(spec.Label) < shortLabel:
		return 1
	}
	return 2
}

func (e *Editor) notes(notes sheets.Notes) fyne.CanvasObject {
	spec := e.cell(notes.Key).Spec
	help := widgets.NewText(spec.Help, widgets.Style{Size: theme.Small, Color: theme.Muted})
	return card(spec.Label, []fyne.CanvasObject{help}, e.field(notes.Key))
}

func (e *Editor) effects(layout sheets.EffectList) fyne.CanvasObject {
	list := widgets.Column(2)
	var shown []string
	e.follow(func() {
		conditions, effects := e.doc.Conditions(), e.doc.Effects()
		texts := []string{"effects"} // so that the first look differs from nothing
		for _, condition := range conditions {
			texts = append(texts, condition.String())
		}
		for _, effect := range effects {
			texts = append(texts, effect.String())
		}
		if !slices.Equal(texts, shown) {
			shown = texts
			widgets.Replace(list, e.effectRows(conditions, effects)...)
		}
	})
	return card("Effects", e.newBar(layout.Bar).controls(), list)
}

func (e *Editor) effectRows(conditions []sheets.ActiveCondition, effects []sheets.ActiveEffect) (rows []fyne.CanvasObject) {
	for _, condition := range conditions {
		rows = append(rows, e.effectRow(condition.Name, sheets.Capitalize(condition.Does), condition.Left, condition.End()))
	}
	for _, effect := range effects {
		rows = append(rows, e.effectRow(effect.Label, effect.Target+" "+sheets.Signed(effect.Amount), effect.Note, *effect.End))
	}
	if len(rows) == 0 {
		const none = "No effects are running. Add one for a drug, an injury or a whim of the GM: it changes any number for a while."
		rows = append(rows, widgets.NewText(none, widgets.Aside))
	}
	return rows
}

func (e *Editor) effectRow(name, does, left string, end sheets.Call) fyne.CanvasObject {
	return widgets.Row(8, []float32{1, 1, 1},
		widgets.NewText(name, widgets.Style{Bold: true, Fit: widgets.Wrap}),
		widgets.NewText(does, widgets.Paragraph),
		widgets.NewText(left, widgets.Aside),
		e.stage.NewButton(widgets.Face{Label: "End"}, func() { e.perform(end) }),
	)
}
