package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

func TestUndoTakesAFieldsOwnTypingFirst(t *testing.T) {
	for name, focus := range map[string]func(*player){
		"tray":     func(p *player) { p.menu("Roll dice") },
		"search":   func(p *player) { p.menu("Search the library") },
		"log":      func(p *player) { p.env.Stage.Focus(p.tray.Log.Search) },
		"amount":   func(p *player) { p.field("amount").Focus() },
		"modifier": func(p *player) { p.field("modifier").Focus() },
	} {
		t.Run(name, func(t *testing.T) {
			p := bannister(t).enters("amount", "5")
			focus(p)
			before := p.keyboardIsOn().(*widgets.Entry).Text
			p.types("366")
			p.menu("Undo").has("st_now=75").isTyping(before)
			p.menu("Redo").isTyping("366")
			p.menu("Undo")
			p.menu("Undo").has("st_now=80")
		})
	}
}

func TestTypingThatEnterHasUsedIsNotUndone(t *testing.T) {
	p := bannister(t).enters("amount", "5")
	p.menu("Undo").has("st_now=80")
	p.menu("Redo").has("st_now=75")

	p.menu("Roll dice").types("3d").presses(fyne.KeyReturn) // refused, so not used
	p.menu("Undo").has("st_now=75").isTyping("")
	p.types("3d6").presses(fyne.KeyReturn)
	p.menu("Undo").has("st_now=80").isTyping("3d6")
}

func TestUnderAPromptOnlyTypingIsUndone(t *testing.T) {
	p := bannister(t).enters("amount", "5").click("Heal").types("12")
	p.menu("Undo").isTyping("")
	p.menu("Undo").has("st_now=75")
	p.menu("Redo").isTyping("12")
}

func TestANoteIsUndoneAWordAtATime(t *testing.T) {
	p := gm(start(t), "recon").menu("Write a note").types("They flee")
	p.menu("Undo").isTyping("They ")
	p.types("stay").isTyping("They stay")
}

func TestUndoDropsTypingThatTheSheetRefused(t *testing.T) {
	p := bannister(t).enters("amount", "5").fills("weapons.1.damage", "x")
	p.menu("Undo").has("st_now=75").isTyping("4d10")
}
