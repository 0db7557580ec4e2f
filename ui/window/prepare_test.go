package window

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

func newSession(t *testing.T, game string) *player {
	p := start(t)
	check.OK(t, p.jobs.creator.NewSession(sheetstest.Game(t, game)))
	return p
}

func (p *player) prepares(name string) *player {
	p.t.Helper()
	return p.click("Prepare", "New encounter").enters("name", name)
}

// preparedCrypt has an encounter of three ghouls, open in the Prepare tab.
func preparedCrypt(t *testing.T) *player {
	p := newSession(t, "weirdwars").prepares("The crypt").click("Add foes", "From the bestiary…")
	return p.types("3 ghoul").presses(fyne.KeyReturn).sees("3 added").click("Done")
}

// pressesTipped clicks the first button with a tip.
func (p *player) pressesTipped(tip string) *player {
	p.t.Helper()
	var found *widgets.Button
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if button, ok := object.(*widgets.Button); ok && found == nil && button.Face().Tip == tip {
			found = button
		}
	})
	if found == nil {
		p.t.Fatalf("no button has the tip %q", tip)
	}
	test.Tap(found)
	return p
}

func (p *player) seats(side sheets.Side, want int) *player {
	p.t.Helper()
	if got := len(p.session().On(side)); got != want {
		p.t.Errorf("the %s are %d, want %d", side, got, want)
	}
	return p
}

func TestAnEncounterIsPreparedAndDeployedTwice(t *testing.T) {
	newSession(t, "be67").click("Prepare").sees("An encounter is a fight that you get ready")
	p := preparedCrypt(t).sees("|Ghoul|", "AC 14").fills("encounter.notes", "They wait under the lids.")
	p.click("+", "+", "−").seats(sheets.Foes, 0).atTable(`encounters.1.notes="They wait under the lids."`)
	p.click("Deploy").sees("Ghoul 4", "Start a fight").doesNotSee("New encounter")
	p.click("Prepare", "Deploy again").seats(sheets.Foes, 8)
	p.menu("Undo").seats(sheets.Foes, 4)
}

func TestTheBestiaryIsSearchedByNameAndThenByWhatItSays(t *testing.T) {
	p := newSession(t, "weirdwars").click("Add foes", "From the bestiary…").sees("Skeleton", "AC 13")
	p.types("wolf").sees("|Werewolf|").doesNotSee("Skeleton").presses(fyne.KeyReturn)
	p.enters("count", "2").atTable(`members.2.name="Wolf 2"`)
	p.click("Add foes", "From the bestiary…").types("undead").sees("|Ghoul|").doesNotSee("|Wolf|").types("xyz").sees("Nothing matches")
}

func TestANumberAloneIsForTheFoeThatIsHighlighted(t *testing.T) {
	p := newSession(t, "weirdwars").prepares("Pit").click("Add foes", "From the bestiary…")
	p.presses(fyne.KeyDown).types("4").presses(fyne.KeyReturn).click("Done", "Deploy").sees("Large zombie 4")
}

func TestAGroupIsHiddenRenamedAndDelayed(t *testing.T) {
	p := preparedCrypt(t).click("In plain sight", "Hidden from the players").fills("alias", "Mourner").enters("arrives", "3")
	p.sees("Hidden, seen as “Mourner”, from round 3").click("Deploy")
	if m := p.session().Members()[2]; !m.IsHidden() || m.Alias() != "Mourner" || m.Arrives() != 3 {
		t.Errorf("%s is hidden: %t, as %q, from round %d", m.Name(), m.IsHidden(), m.Alias(), m.Arrives())
	}
}

func TestFoesJoinTheTableHiddenOnlyWhenThatIsAskedFor(t *testing.T) {
	p := newSession(t, "recon").click("Hide rolls from the players", "Add foes", "At random…").enters("count", "1")
	p.click("Add foes", "At random…").fills("count", "0").click("Hidden, or later…").sees("How many must be")
	p.fills("count", "2").click("Hidden, or later…", "Hidden from the players", "Add")
	p.atTable("members.1.hidden=false members.2.hidden=true members.3.hidden=true")
}

func TestARecurringVillainKeepsHisWounds(t *testing.T) {
	p := bannister(t)
	check.OK(t, p.jobs.creator.NewSession(sheetstest.Game(t, "recon")))
	p.prepares("Turncoat").click("Add foes", "A recurring villain…", "Cpl. Louis Bannister").sees("|Recurring|")
	p.click("Deploy").onCard("Cpl. Louis Bannister", "12").click("Prepare").sees("68/80")
	p.open("sample-recon-bannister")
	p.has("st_now=68")
}

func TestAnEncounterIsDuplicatedEditedAndRemoved(t *testing.T) {
	p := preparedCrypt(t).click("Ghoul").sees("|ATTACKS|", "1d6+1").click("Close")
	p.pressesTipped("Duplicate, print, remove").click("Duplicate")
	p.pressesTipped("Duplicate, print, remove").click("Remove")
	p.fills("encounter.name", "The tomb").atTable(`encounters.1.name="The tomb"`) // the copy has moved up into first place
	p.pressesTipped("Drop from the encounter").doesNotSee("|Ghoul|").click("Deploy").sees("Add some foes to it first.")
	p.click("New encounter").enters("name", "the tomb").sees("already an encounter called")
}

func TestAnEncountersSituationIsSetByDeployingIt(t *testing.T) {
	p := newSession(t, "recon").prepares("The ford").click("Decide at the table", "Ambush")
	p.click("Add foes", "At random…").enters("count", "2").click("Table", "Add foes", "From a prepared encounter…")
	p.sees("2 × Foe · Ambush").click("The ford").seats(sheets.Foes, 2).atTable("situation=ambush")
}

func TestUndoOfTypingShowsTheEncounter(t *testing.T) {
	p := preparedCrypt(t).fills("encounter.notes", "Damp").pressesTipped("Close").click("Table").menu("Undo")
	p.sees("Notes, for your eyes only").atTable(`encounters.1.notes=""`)
}

func TestOfManyEncountersOnlyThoseInViewAreBuilt(t *testing.T) {
	p := newSession(t, "recon")
	var edits []sheets.Edit
	for i := range 200 {
		edits = append(edits, sheets.Edit{Key: sheets.CellKey("encounters", i, "name"), Text: "Hill " + strconv.Itoa(i+1)})
	}
	step, err := library.EditSession(p.session(), edits...)
	check.OK(t, err)
	check.OK(t, p.env.Workspace.Commit(step))
	p.scrolls = false
	p.click("Prepare").sees("|Hill 1|").doesNotSee("|Hill 100|")
	p.env.Stage.Focus(p.entryWithHint("Search names, foes and notes"))
	p.types("hill 100").sees("|Hill 100|").doesNotSee("|Hill 1|")
	p.finds("open hill 150").fills("encounter.notes", "Steep").atTable("encounters.150.notes=Steep")
}

func (p *player) entryWithHint(hint string) (found *widgets.Entry) {
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		if entry, ok := object.(*widgets.Entry); ok && entry.PlaceHolder == hint {
			found = entry
		}
	})
	return found
}

func TestTheHiddenPrepareTabIsLeftAloneUntilItShows(t *testing.T) {
	p := preparedCrypt(t)
	deploy := p.target("Deploy").(*widgets.Button)
	p.click("Table").finds("deploy the crypt").seats(sheets.Foes, 3)
	if label := deploy.Face().Label; label != "Deploy" {
		t.Errorf("a step at the table changed the hidden button to %q", label)
	}
	p.click("Prepare").sees("|Deploy again|")
}

func TestFindPreparesAndDeploys(t *testing.T) {
	p := newSession(t, "be67").finds("new encounter").presses(fyne.KeyReturn).atTable(`encounters.1.name="Encounter 1"`)
	p.finds("encounter 1 add foes").click("Add foes to it…", "From the bestiary…").types("2 ogre").presses(fyne.KeyReturn).click("Done")
	p.finds("deploy encounter 1").sees("Ogre 2").finds("add foes bestiary").types("troll").presses(fyne.KeyReturn).click("Add")
	p.seats(sheets.Foes, 3)
}

func TestThePrepSheetIsSavedFromTheTab(t *testing.T) {
	p := preparedCrypt(t)
	p.chosen = filepath.Join(t.TempDir(), "prep.pdf")
	p.click("PDF").waitsFor("Saved prep.pdf.")
	text, err := exec.Command("pdftotext", p.chosen, "-").Output()
	check.OK(t, err)
	check.Text(t, string(text), "The crypt", "3 × Ghoul")
}

func TestFiveSoldiersAreRolledIntoAnEmptyLibraryInOneStep(t *testing.T) {
	p := newSession(t, "recon").click("Add a character").enters("count", "5").seats(sheets.Party, 5)
	if count := len(p.env.Workspace.Sheets(false)); count != 6 {
		t.Errorf("the library has %d sheets, want the five and the session", count)
	}
	p.menu("Undo").seats(sheets.Party, 0)
	if count := len(p.env.Workspace.Sheets(false)); count != 1 {
		t.Errorf("after undo the library has %d sheets, want the session alone", count)
	}
}
