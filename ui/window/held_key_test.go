package window

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestAHeldShortcutActsOnce(t *testing.T) {
	p := bannister(t)
	count := len(p.env.Workspace.Sheets(false))
	for _, focus := range []func(){
		func() {},
		func() { p.field("st").Focus() },
		func() { p.menu("Roll dice") },
		func() { p.env.Stage.Focus(p.target("PDF").(fyne.Focusable)) },
		func() { p.env.Stage.Focus(p.sidebar.List()) },
	} {
		focus()
		if _, reports := p.keyboardIsOn().(desktop.Keyable); p.keyboardIsOn() != nil && !reports {
			t.Fatalf("a %T does not report held keys", p.keyboardIsOn())
		}
		p.holds(fyne.KeyD, func() { p.menu("Duplicate") })
		count++
		if got := len(p.env.Workspace.Sheets(false)); got != count {
			t.Fatalf("there are %d sheets, want %d", got, count)
		}
	}
}

func TestHeldUndoRepeats(t *testing.T) {
	p := bannister(t)
	for range 6 {
		p.enters("amount", "1")
	}
	p.holds(fyne.KeyZ, func() { p.menu("Undo") })
	p.has("st_now=79")
}

func TestAHeldKeyPressesAButtonOnce(t *testing.T) {
	p := bannister(t).fills("weapons.1.loaded", "10")
	p.env.Stage.Focus(p.target("Fire").(fyne.Focusable))
	p.holdsKey(fyne.KeyReturn)
	p.has("weapons.1.loaded=9")
	p.holdsKey(fyne.KeyReturn)
	p.holdsKey(fyne.KeySpace)
	p.has("weapons.1.loaded=7")
}

func TestAHeldEnterGoesNoFurtherThanAPress(t *testing.T) {
	p := bannister(t)
	p.field("st").Focus()
	p.holdsKey(fyne.KeyReturn)
	p.isIn("al")

	p.field("alignment").Focus()
	p.holdsKey(fyne.KeyReturn)
	p.sees("Pacifist") // the list is open, and nothing has been picked
}
