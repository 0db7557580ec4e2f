package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/internal/screen"
)

// sends saves a copy of the open sheet, as it is offered, and returns its path.
func (p *player) sends() string {
	p.t.Helper()
	p.chosen = filepath.Join(p.t.TempDir(), "copy.muster")
	p.env.Stage.Toast("") // so that the last "Saved" is not mistaken for the next
	p.menu("Save a copy…")
	if p.env.Stage.Busy() {
		p.click("Save the copy…")
	}
	p.waitsFor("Saved copy.muster.")
	return p.chosen
}

func (p *player) sets(pairs string) *player {
	p.t.Helper()
	step, err := library.Edit(p.doc(), sheetstest.Edits(pairs)...)
	check.OK(p.t, err)
	check.OK(p.t, p.env.Workspace.Commit(step))
	return p
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	return string(data)
}

func TestACopyHasTheGMsNotesOnlyIfTheyAreTicked(t *testing.T) {
	gm := bannister(t).sets("gm_notes=Traitor")
	if strings.Contains(fileText(t, gm.sends()), "Traitor") {
		t.Error("the copy has the GM's notes")
	}
	gm.env.Stage.Toast("")
	gm.menu("Save a copy…").click("With the GM's notes", "Save the copy…").waitsFor("Saved copy.muster.")
	check.Text(t, fileText(t, gm.chosen), "Traitor")
}

func TestOnlyWhatTheSenderChangedIsTicked(t *testing.T) {
	gm := bannister(t).sets("gm_notes=Traitor")
	player := start(t).drops(gm.sends()).waitsFor("Imported 1 sheet.")
	gm.sets("xp=300 weapons.3.name=M14").enters("amount", "5")
	player.sets("st=85")

	gm.drops(player.sends()).waitsFor("Another copy of").sees("Changed only in the copy|Strength|80|85|Changed only in your library")
	gm.doesNotSee("Traitor").click("Merge").has("st=85 st_now=80 xp=300 weapons.3.name=M14 gm_notes=Traitor")

	player.drops(gm.sends()).waitsFor("Another copy of").doesNotSee("Traitor").doesNotSee("only in your library")
	player.click("Merge").has("st=85 st_now=80 xp=300 weapons.3.name=M14 gm_notes=")
}

func TestAValueThatBothChangedIsAskedAboutWithBothShown(t *testing.T) {
	gm := bannister(t)
	player := start(t).drops(gm.sends()).waitsFor("Imported 1 sheet.")
	gm.sets("st=70 al=50")
	path := player.sets("st=85 al=60").sends()
	gm.drops(path).waitsFor("Changed in both").sees("|Strength (was 80)|70|85|Alertness (was 66)|50|60|")
	gm.click("Merge").sees("Your own Strength, Alertness stayed").has("st=70 al=50")
	gm.menu("Undo").drops(path).waitsFor("Changed in both").click("Tick all", "Merge").has("st=85 al=60")
}

func TestACopyIsNotSavedIntoTheLibrary(t *testing.T) {
	p := bannister(t).sets("gm_notes=")
	p.chosen = filepath.Join(p.config.Library.Dir(), "again.muster")
	p.menu("Save a copy…").waitsFor("is in the library's own folder")
}

// withSecondCopy has 5 damage on the sheet, and 300 XP on a conflicted copy.
func withSecondCopy(t *testing.T) *player {
	p := bannister(t)
	path := p.pathOf(p.doc().ID())
	copied := filepath.Join(filepath.Dir(path), "conflicted copy.muster")
	check.OK(t, os.WriteFile(copied, []byte(fileText(t, path)), 0o644))
	check.OK(t, p.config.Library.Update(copied, func(doc *sheets.Document) (library.Step, error) {
		return library.Edit(doc, sheets.Edit{Key: "xp", Text: "300"})
	}))
	p.enters("amount", "5").waitsFor("Cpl. Louis Bannister has a second copy").has("st_now=75")
	return p.click("Compare").waitsFor("Changed only in the copy|XP|").sees("onflicted copy.muster")
}

func (p *player) saved() *player {
	p.t.Helper()
	check.OK(p.t, p.env.Workspace.Flush())
	p.router.Refresh()
	return p
}

func TestASecondCopyIsMergedDroppedOrKept(t *testing.T) {
	withSecondCopy(t).click("Merge").has("st_now=75 xp=300").saved().doesNotSee("Second copies")

	p := withSecondCopy(t).click("Drop the copy").has("st_now=75").saved().doesNotSee("Second copies")
	p.menu("Undo").saved().click("Click to compare").waitsFor("Changed only in the copy|XP|")
	p.menu("Redo").saved().doesNotSee("Second copies")

	p = withSecondCopy(t).click("Keep both").has("st_now=80 xp=300").saved().doesNotSee("Second copies")
	if count := len(p.env.Workspace.Headers(false)); count != 6 {
		t.Errorf("there are %d sheets, want the five samples and the copy", count)
	}
}

func TestAMissingFolderGetsABannerUntilItIsBack(t *testing.T) {
	p := bannister(t).saved()
	dir, away := p.config.Library.Dir(), filepath.Join(t.TempDir(), "away")
	check.OK(t, os.Rename(dir, away))
	p.enters("amount", "5").waitsFor("Not saved: the library's folder").has("st_now=75")
	check.OK(t, os.Rename(away, dir))
	p.saved().doesNotSee("Not saved").has("st_now=75")
}

func TestNothingReachesAClosedWindow(t *testing.T) {
	p, reached := bannister(t), false
	p.post(func() { reached = true })
	p.frame.Close()
	for len(p.posted) > 0 {
		(<-p.posted)()
	}
	if reached {
		t.Error("work that was waiting ran after the window had closed")
	}
}

func TestNotesAreUndoneByWordOnASheetAndAtTheTable(t *testing.T) {
	p := bannister(t).sets("notes=").click("Notes").fills("notes", "He owes Doc").menu("Undo").has(`notes="He owes "`)
	p.menu("Redo").has(`notes="He owes Doc"`)

	p = gm(start(t), "recon")
	p.router.Go(screen.Document{ID: screen.IDOf(p.router.place), Member: p.session().Members()[0].ID})
	p.click("Notes").fills("notes", "He owes Doc").presses(fyne.KeyBackspace).menu("Undo").has(`notes="He owes "`)
}
