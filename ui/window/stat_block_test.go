package window

import (
	"testing"

	"muster/ui/internal/screen"
)

func TestAFoeOpensAsAStatBlockAndIsSavedFromIt(t *testing.T) {
	p := crypt(t)
	p.router.Go(screen.Document{ID: p.session().Doc().ID(), Member: p.session().Members()[3].ID})
	p.sees("|ATTACKS|", "|Target:|").doesNotSee("Bennies")

	p.click("Save to the bestiary…", "Save the foe").sees("Revenant is in your book.")
	p.click("Whole sheet").sees("|Stat block|").doesNotSee("|ATTACKS|")
}
