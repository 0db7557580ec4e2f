package window

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestAFileOpenedFromTheDesktopIsShownOnceAPromptIsAnswered(t *testing.T) {
	p := gm(start(t), "recon")
	data, err := sheetstest.New(t, "recon", "name=Kim").Doc.Encode()
	check.OK(t, err)
	path := filepath.Join(t.TempDir(), "kim.muster")
	check.OK(t, os.WriteFile(path, data, 0o644))
	p.click("Damage").fills("amount", "3").OpenFiles([]string{path})
	p.presses(fyne.KeyReturn).waitsFor("Imported 1 sheet.").has("name=Kim")
	p.click("Add to the party").atTable("members.1.st_now=77").sees("|Kim|")
}

func TestAWholeCampaignMovesToAnotherLibraryWithItsLog(t *testing.T) {
	p := gm(start(t), "recon").menu("Write a note").types("Rain all night").presses(fyne.KeyReturn)
	p.chosen = filepath.Join(t.TempDir(), "tour.muster")
	p.menu("Save the whole campaign…").waitsFor("Saved tour.muster.")
	party := len(p.session().PartySheets())
	other := start(t).drops(p.chosen).waitsFor("Rain all night")
	if arrived := len(other.session().PartySheets()); arrived != party || party == 0 {
		t.Errorf("%d of the party arrived, want %d", arrived, party)
	}
}
