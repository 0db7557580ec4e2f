package window

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
)

func (p *player) filesUnder(folder string) *player {
	p.t.Helper()
	return p.menu("Move to a folder…").types(folder).presses(fyne.KeyReturn)
}

func TestAClosedFolderListsOnlyTheOpenSheetUntilItIsSearched(t *testing.T) {
	dir := t.TempDir()
	p := startIn(t, dir).click("Sample squad").filesUnder("Tuesdays").has("folder=Tuesdays")
	p.click("Sgt. Nguyễn Văn Sấm").filesUnder("tuesdays").has("folder=Tuesdays")
	p.click("Tuesdays").sees("|Tuesdays|2|Sgt. Nguyễn Văn Sấm|").doesNotSee("Bannister")
	p.menu("Search the library").types("bann").sees("|Tuesdays|Cpl. Louis Bannister|")
	check.OK(t, p.Close())
	startIn(t, dir).waitsFor("|Tuesdays|2|").doesNotSee("Bannister").click("Tuesdays").sees("Bannister")
}

func TestASessionTakesItsPartyToAFolderWhichIsRenamedAndRemovedInOneStep(t *testing.T) {
	p := gm(start(t), "recon").filesUnder("Tour")
	inFolder := func(folder string, want int) {
		t.Helper()
		count := 0
		for _, sheet := range p.env.Workspace.Headers(false) {
			if sheet.IsIn(folder) {
				count++
			}
		}
		if count != want {
			t.Errorf("%d sheets are in %q, want %d", count, folder, want)
		}
	}
	withParty := 1 + len(p.session().PartySheets())
	inFolder("Tour", withParty)
	openMenu := func(folder string) { test.TapSecondary(p.target(folder).(fyne.SecondaryTappable)) }
	openMenu("Tour")
	p.click("Rename the folder…").enters("name", "Second tour")
	inFolder("Second tour", withParty)
	openMenu("Second tour")
	p.click("Remove the folder")
	inFolder("Second tour", 0)
	p.menu("Undo")
	inFolder("Second tour", withParty)
}
