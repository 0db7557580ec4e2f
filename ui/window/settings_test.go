package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/check"
	"muster/ui/internal/screen"
)

func TestWeightsFollowTheSetting(t *testing.T) {
	p := bannister(t).click("Gear and rations").sees("Weight (lb)")
	p.menu("Settings…").click("Pounds", "Kilograms", "Close").sees("Weight (kg)").doesNotSee("(lb)")
	p.fills("gear.1.weight", "2.5").has("gear.1.weight=5.5116").types("x").sees(`must be a number, not "2.5x"`)
}

func TestTheWindowReopensAsItWasLeft(t *testing.T) {
	dir := t.TempDir()
	p := gm(startIn(t, dir), "recon")
	p.router.Go(screen.Document{ID: p.session().Doc().ID(), Member: p.session().Members()[0].ID})
	p.click("Gear and rations").menu("Settings…").click("100%", "120%", "Close")
	p.frame.Resize(fyne.NewSize(1100, 650))
	p.look.rememberSize()
	check.OK(t, p.Close())
	p = startIn(t, dir).sees("Back to the table", "Weight (lb)")
	if size := p.frame.Canvas().Size(); size != fyne.NewSize(1100, 650) || p.look.zoom() != 1.2 {
		t.Errorf("it reopened at %v, enlarged by %v", size, p.look.zoom())
	}
}

func TestANarrowWindowHasOneSideAtATime(t *testing.T) {
	p := bannister(t)
	p.frame.Resize(smallestWindow)
	p.sees("DICE").doesNotSee("Import…").menu("Search the library").sees("Import…").doesNotSee("DICE")
	p.enters("amount", "5").sees("takes 5 damage")
}
