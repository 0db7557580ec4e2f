package window

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestASwitchOfWindowsLeavesTheCaret(t *testing.T) {
	p := bannister(t).click("Notes")
	for key, text := range map[string]string{"name": "Ann", "unit": "Red", "notes": "Owes", "st": "75"} {
		p.fills(key, text[:1])
		p.switchesWindowAndBack()
		p.types(text[1:])
		p.has(key + "=" + text)
	}
	for _, command := range []string{"Roll dice", "Search the library", findLabel} {
		p.menu(command).types("3d")
		p.switchesWindowAndBack()
		p.types("6").isTyping("3d6")
	}
}

func TestASwitchOfWindowsLeavesTheSelectionInAPrompt(t *testing.T) {
	p := bannister(t).click("Damage").types("12")
	p.keyboardIsOn().(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	p.presses(fyne.KeyLeft)
	p.switchesWindowAndBack()
	p.types("5").isTyping("15")
}

func TestASwitchOfWindowsKeepsAHalfTypedValueAndItsRun(t *testing.T) {
	p := bannister(t).fills("weapons.1.damage", "2d")
	p.switchesWindowAndBack()
	p.doesNotSee("left as it was")
	p.types("6").has("weapons.1.damage=2d6")
	p.switchesWindowAndBack()
	p.types("+1")
	p.menu("Undo").has("weapons.1.damage=4d10")
}

func TestAClickOnTheBackgroundStillLeavesAField(t *testing.T) {
	p := bannister(t).fills("st", "7x")
	p.frame.Canvas().Unfocus()
	p.runsPosted()
	p.sees("left as it was").has("st=80")
}
