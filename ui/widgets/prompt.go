package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// A Prompt asks for values, or for a decision. It always has a Cancel button.
type Prompt struct {
	Title, Message string
	Ask            []sheets.Spec
	// Start is what some of the fields hold at first, if not their defaults.
	Start sheets.Given
	// Focus is the key of the field to start in, if not the first that is needed.
	Focus string
	// Body is anything else to show, and Width the room that it needs.
	Body  fyne.CanvasObject
	Width float32
	// Compact sets the fields side by side, as for dice.
	Compact bool
	// Answers are the buttons. Enter presses the first. With none, it only informs.
	Answers []Answer
}

// An Answer is a button of a prompt. If Do fails, the prompt stays and says why.
type Answer struct {
	Label string
	Do    func(sheets.Given) error
}

// Ask shows a prompt in place of any other.
func (s *Stage) Ask(anchor Anchor, prompt Prompt) {
	const usualWidth = 380
	for s.Busy() {
		s.escape()
	}
	var shown *popup
	informs := len(prompt.Answers) == 0
	if informs {
		prompt.Answers = []Answer{{Label: "Close", Do: func(sheets.Given) error { return nil }}}
	}
	given := sheets.Given{}
	message, problem := NewText("", Paragraph), NewText("", Style{Color: theme.Bad, Fit: Wrap})
	message.SetOrHide(prompt.Message)
	problem.Hide()

	answer := func(a Answer) {
		if err := a.Do(given); err != nil {
			problem.SetOrHide(sheets.Sentence(err))
			s.Relayout()
			return
		}
		shown.close()
	}
	first := s.NewButton(Face{Label: prompt.Answers[0].Label, Emphasis: Primary}, func() { answer(prompt.Answers[0]) })
	buttons := []fyne.CanvasObject{first}
	for _, a := range prompt.Answers[1:] {
		buttons = append(buttons, s.NewButton(Face{Label: a.Label}, func() { answer(a) }))
	}
	if !informs {
		buttons = append(buttons, s.NewButton(Face{Label: "Cancel", Emphasis: Quiet}, func() { shown.close() }))
	}

	onEdit := func(key, text string) {
		given[key] = text
		if problem.Visible() {
			problem.Hide()
			s.Relayout()
		}
	}
	form, focus := s.promptForm(prompt, given, onEdit, func() { answer(prompt.Answers[0]) })
	title := NewText("", Style{Size: theme.Large, Bold: true, Fit: Wrap})
	title.SetOrHide(prompt.Title)
	if prompt.Body != nil {
		form = Column(0, form, prompt.Body)
	}
	width := min(max(usualWidth, prompt.Width), s.Room().Width-2*edgeGap)
	room := s.Room().Height - 130 - heightAt(message, width-32)
	needed := heightAt(form, width-32)
	if needed > room || slices.ContainsFunc(prompt.Ask, isLongText) {
		form = Sized(0, min(room, max(340, heightAt(form, width-32))), s.NewPage(form))
	}
	shown = s.open(anchor, width, Inset(14, 16, Column(10, title, message, form, Flow(6, buttons...), problem)))
	shown.casual = shown.casual || informs
	if focus == nil {
		focus = first
	}
	s.Focus(focus)
}

// promptForm returns the prompt's fields, and the one to start in.
func (s *Stage) promptForm(
	prompt Prompt, given sheets.Given, onEdit func(key, text string), submit func(),
) (form *fyne.Container, focus fyne.Focusable) {
	var objects []fyne.CanvasObject
	var spans []int
	var fields []*Field
	for i, spec := range prompt.Ask {
		field := s.NewInput(spec, func(text string) { onEdit(spec.Key, text) })
		field.OnSubmit = func() {
			// Enter moves on to what is still needed.
			for _, next := range fields[i+1:] {
				if next.spec.Required && given[next.spec.Key] == "" {
					next.Focus()
					return
				}
			}
			submit()
		}
		given[spec.Key] = cmp.Or(prompt.Start[spec.Key], spec.Default)
		field.Set(given[spec.Key])
		fields, objects, spans = append(fields, field), append(objects, labelledUnlessFlag(field)), append(spans, prompt.span(spec))
		if spec.Key == prompt.Focus || focus == nil && spec.Required && spec.Default == "" {
			focus = field.focusable()
		}
	}
	form = Grid(8, 8, 75, spans, objects...)
	SetVisible(form, len(fields) > 0)
	return form, focus
}

// span is how many of the form's four columns a field takes.
func (p Prompt) span(spec sheets.Spec) int {
	const shortLabel, wideForm = 11, 500
	switch {
	case p.Compact || spec.Kind.IsNumber() && len(spec.Heading()) <= shortLabel:
		return 1
	case p.Width > wideForm && spec.Kind != sheets.KindText && spec.Kind != sheets.KindLongText:
		return 2
	case spec.Kind.IsNumber() || spec.Kind == sheets.KindFlag && len(spec.Label) <= 2*shortLabel:
		return 2
	}
	return 4
}

func labelledUnlessFlag(field *Field) fyne.CanvasObject {
	if field.spec.Kind == sheets.KindFlag {
		return field
	}
	return field.Labelled()
}

func isLongText(spec sheets.Spec) bool { return spec.Kind == sheets.KindLongText }
