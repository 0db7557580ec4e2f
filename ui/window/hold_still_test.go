package window

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/internal/sheetstest"
	"muster/sheets/library"
	"muster/ui/widgets"
)

func TestAFormStaysUntilItsFieldIsLeft(t *testing.T) {
	p := starts(t, "blank be67").fills("hp", "1").sees("NEW CHARACTER")
	p.switchesWindowAndBack()
	p.types("2").sees("NEW CHARACTER", "|of 12|")
	p.presses(fyne.KeyReturn).doesNotSee("NEW CHARACTER").isIn("hp_now")
}

func TestTabDoesNotStopOnAFormThatHasGone(t *testing.T) {
	p := starts(t, "blank be67").fills("hp", "12")
	p.frame.Canvas().FocusPrevious() // to the form's last button
	p.doesNotSee("NEW CHARACTER")
	visible := false
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		visible = visible || object == p.keyboardIsOn().(fyne.CanvasObject)
	})
	if !visible {
		t.Error("the keyboard is on something hidden")
	}
}

func TestNothingMovesUnderAClickIntoAnotherField(t *testing.T) {
	p := starts(t, "blank be67").fills("hp", "12")
	amount := p.field("amount").Held().(*widgets.Entry)
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	amount.MouseDown(click)
	p.sees("NEW CHARACTER")
	amount.MouseUp(click)
	p.doesNotSee("NEW CHARACTER").isIn("amount")
}

func TestNoFieldMovesWhileANumberIsTyped(t *testing.T) {
	for _, game := range sheetstest.Games(t) {
		t.Run(game.Key, func(t *testing.T) {
			p := start(t)
			p.commitAndOpen(library.Add("New", game.Blank()))
			for _, field := range p.fieldsThatGoOn() {
				if !field.Spec().Kind.IsNumber() {
					continue
				}
				field.Focus()
				before := p.placesOfFields()
				p.types("40")
				if after := p.placesOfFields(); !slices.Equal(before, after) {
					t.Errorf("typing in %s changed\n%v to\n%v", field.Spec().Key, before, after)
				}
			}
		})
	}
}

func (p *player) placesOfFields() (places []string) {
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if field, isField := object.(*widgets.Field); isField {
			places = append(places, fmt.Sprint(field.Spec().Key, "@", p.topOf(field)))
		}
	})
	return places
}
