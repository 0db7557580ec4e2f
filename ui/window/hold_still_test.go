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

// emptiesAForm takes the only value out of a form that is shown only while it has one.
func emptiesAForm(t *testing.T) *player {
	p := starts(t, "blank be67").sets("slots.2=1").click("Build").fills("slots.2", "4")
	return p.presses(fyne.KeyBackspace).has("slots.2=")
}

func TestAFormStaysUntilItsFieldIsLeft(t *testing.T) {
	p := emptiesAForm(t).sees("SPELL SLOTS")
	p.switchesWindowAndBack()
	p.sees("SPELL SLOTS").presses(fyne.KeyReturn).doesNotSee("SPELL SLOTS")
}

func TestTabDoesNotStopOnAFormThatHasGone(t *testing.T) {
	p := emptiesAForm(t)
	p.frame.Canvas().FocusPrevious() // to another of its fields
	p.doesNotSee("SPELL SLOTS")
	visible := false
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		visible = visible || object == p.keyboardIsOn().(fyne.CanvasObject)
	})
	if !visible {
		t.Error("the keyboard is on something hidden")
	}
}

func TestNothingMovesUnderAClickIntoAnotherField(t *testing.T) {
	p := emptiesAForm(t)
	amount := p.field("amount").Held().(*widgets.Entry)
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	amount.MouseDown(click)
	p.sees("SPELL SLOTS")
	amount.MouseUp(click)
	p.doesNotSee("SPELL SLOTS").isIn("amount")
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
