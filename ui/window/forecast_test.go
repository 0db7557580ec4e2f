package window

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets/library"
	"muster/ui/board"
)

// duel has Al, who shoots first and never fails to drop a foe, against foes who never fail to drop him.
// So he beats one, and loses to two. One is on the table, and one in the encounter Bridge.
func duel(t *testing.T) *player {
	const (
		hero = "name=Al st=10 al=100 ag=60 mo=100 weapons.1.name=M16 weapons.1.target=100 weapons.1.damage=1d10+500"
		foe  = "name=VC st=10 al=10 ag=50 mo=100 target=100 damage=1d10+500"
	)
	p := start(t)
	p.env.ForecastPause = time.Millisecond
	al := sheetstest.New(t, "recon", hero).Doc
	check.OK(t, p.env.Workspace.Commit(library.Add("New", al)))
	check.OK(t, p.jobs.creator.NewSession(sheetstest.Game(t, "recon")))
	for _, line := range []string{"add file=" + al.ID(), "add side=foes " + foe, "encounter name=Bridge", "add encounter=Bridge " + foe} {
		p.table().Play(board.Move{Call: sheetstest.Call(line), ComputerRolls: true})
	}
	return p
}

func TestTheTablesForecastFollowsEditsAndIsKeptFromThePlayers(t *testing.T) {
	p := duel(t).click("Players' view").waitsFor("party wins 100%, someone down 0%|")
	p.setsAtTable("members.1.weapons.1.target=0").waitsFor("party wins 100%, someone down 0% (old)")
	p.waitsFor("party wins 0%, someone down 100%|")
	p.click("Forecast").sees("The party wins 0% of the time", "|Al|100%|0%|", "rounds", "From 1,000 fights")
	tv := &player{t: t, Window: &Window{frame: p.players.frame}}
	tv.sees("Al").doesNotSee("%").doesNotSee("wins").doesNotSee("orecast").doesNotSee("FORECAST")
}

func TestAnEncountersForecastFollowsItsCount(t *testing.T) {
	p := duel(t).click("Prepare").waitsFor("The party wins 100% of the time").sees("|Al|0%|0%|")
	p.click("+").waitsFor("Old figures").sees("The party wins 100% of the time").waitsFor("The party wins 0% of the time")
	p.doesNotSee("Old figures").pressesTipped("Close").sees("|Party wins 0%|Someone down 100%|")
}

func TestAStaleForecastIsNeverShown(t *testing.T) {
	p := duel(t).click("Prepare").waitsFor("The party wins 100% of the time")
	p.click("+").waitsFor("Old figures").click("−").finds("forecast bridge")
	p.sees("Old figures").waitsFor("|FORECAST|Random targets|").sees("The party wins 100% of the time")
}

func TestTypingANoteOrANameRunsNoForecast(t *testing.T) {
	p := duel(t).click("Prepare").waitsFor("The party wins 100% of the time")
	p.fills("encounter.notes", "Mined").fills("encounter.name", "Ford").setsAtTable("members.1.name=Bo")
	p.finds("forecast ford").sees("The party wins 100% of the time", "|Bo|").doesNotSee("Old figures")
	p.click("Random targets", "Weakest first").sees("Old figures").waitsFor("|FORECAST|Weakest first|")
}

func TestHowManyFindsACountAndSetsIt(t *testing.T) {
	p := duel(t).finds("how many bridge").waitsFor("With 1 × VC, the chance of defeat is 0%.")
	p.fills("chance", "200").waitsFor("from 1 to 99").fills("chance", "90").waitsFor("With 2 × VC, the chance of defeat is 100%.")
	p.click("Make it 2").atTable("encounter_foes.1.count=2").menu("Undo").atTable("encounter_foes.1.count=1")
}

func TestASlowForecastIsStopped(t *testing.T) {
	// A hundred foes take many rounds over him, in each of the fights.
	p := duel(t).setsAtTable("members.1.st=999999 members.1.st_now=999999 encounter_foes.1.count=100")
	p.click("Prepare").waitsFor("|Stop|").click("Stop").sees("Stopped before there was an answer.")
	p.click("−").finds("forecast bridge").sees("Stopped before").click("Run again").sees("Playing the fight")
}

func TestWithoutAFightThereIsASentenceOrNothing(t *testing.T) {
	p := preparedCrypt(t).sees("Add the party at the table").click("Table").doesNotSee("Forecast")
	p.finds("forecast this fight").sees("There is nobody in the party").presses(fyne.KeyEscape)
	gm(start(t), "robotech").doesNotSee("Forecast")
}
