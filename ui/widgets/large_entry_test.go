package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"muster/sheets"
	"muster/ui/internal/layouttest"
	"muster/ui/widgets"
)

func drawnText(object fyne.CanvasObject) (drawn string) {
	for _, part := range test.LaidOutObjects(object) {
		if text, isText := part.(*canvas.Text); isText {
			drawn += text.Text
		}
	}
	return drawn
}

func TestALargeFieldShowsItsOwnValueOnceItIsEdited(t *testing.T) {
	w := layouttest.NewWindow(t)
	field := w.Stage.NewLargeField(sheets.Whole("st", "Strength"), widgets.Style{}, "", func(string) error { return nil })
	layAt(t, w, field, 200)
	field.Set("80")
	field.ShowAtRest("21")
	if got := drawnText(field); got != "21" {
		t.Errorf("at rest it shows %q, want 21", got)
	}
	field.Held().(fyne.Focusable).FocusGained()
	if got := drawnText(field); got != "80" {
		t.Errorf("with the keyboard it shows %q, want 80", got)
	}
}
