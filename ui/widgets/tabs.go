package widgets

import (
	"fyne.io/fyne/v2"

	"muster/ui/theme"
)

// Tabs are a line of titles, of which one is underlined.
type Tabs struct {
	Content    fyne.CanvasObject
	labels     []*Text
	underlines []*Surface
	targets    []*Target
	selected   int
}

// NewTabs returns Tabs with none selected. onChoose is told when the user selects one.
func (s *Stage) NewTabs(titles []string, onChoose func(index int)) *Tabs {
	t, strip := &Tabs{}, Flow(0)
	for i, title := range titles {
		t.labels, t.underlines = append(t.labels, NewText(title, Style{Bold: true})), append(t.underlines, NewSurface(Look{}))
		target := s.NewTarget(Look{Radius: 4}, Column(0, Inset(5, 9, t.labels[i]), Sized(0, 3, t.underlines[i])))
		target.OnPress = func() {
			t.Select(i)
			onChoose(i)
		}
		strip.Objects, t.targets = append(strip.Objects, target), append(t.targets, target)
	}
	t.Content = Column(0, strip, Rule())
	return t
}

// Select underlines a title.
func (t *Tabs) Select(index int) {
	t.selected = index
	for i := range t.labels {
		ink, underline := theme.Muted, Look{}
		if i == index {
			ink, underline.Fill = theme.Ink, theme.Accent
		}
		t.labels[i].SetColor(ink)
		t.underlines[i].Set(underline)
	}
}

// Choose does as a click on a title does, and gives it the keyboard.
func (t *Tabs) Choose(index int) {
	target := t.targets[index]
	target.press()
	target.stage.Focus(target)
}

// Next chooses the next title.
func (t *Tabs) Next() { t.Choose((t.selected + 1) % len(t.targets)) }
