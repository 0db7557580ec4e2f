package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/internal/check"
)

func TestAFightsSummaryFollowsUndoAndOffersWhatComesNext(t *testing.T) {
	dir := t.TempDir()
	p := gm(startIn(t, dir), "recon").click("Start a fight", "Stand-Up")
	p.onCard("Sapper 2", "9").menu("Undo").onCard("Sapper 2", "200").finds("End the fight")
	check.OK(t, p.Close())

	p = startIn(t, dir).sees("A fight of 1 round").waitsFor("Sapper 2: took 200, fell")
	p.click("Award XP…").enters("xp", "50").sees("Award 50 XP to ")
	p.click("Clear the fallen").sees("Leaving the session: Sapper 2.")
	p.click("Close").doesNotSee("A fight of 1 round")
}

func TestAGameNightIsFoundInAnArchiveOfTheLog(t *testing.T) {
	dir := t.TempDir()
	p := gm(startIn(t, dir), "recon").finds("New game night").enters("title", "The bridge").onCard("Sapper 2", "9")
	check.OK(t, p.Close())
	logs, err := filepath.Glob(filepath.Join(dir, "*.log"))
	check.OK(t, err)
	for _, log := range logs {
		check.OK(t, os.Rename(log, log+".1"))
		check.OK(t, os.WriteFile(log, []byte(strings.Repeat(`{"title":"Much later"}`+"\n", 3000)), 0o600))
	}

	p = startIn(t, dir).waitsFor("Much later").doesNotSee("9 damage")
	p.click("Prepare", "Game nights").sees("Night 1: The bridge").click("Find in the log").waitsFor("Night 1 begins")
	p.click("Show all").doesNotSee("Night 1 begins")
	p.tray.Log.Search.SetText("9 damage")
	p.waitsFor("Sapper 2 takes 9 damage").mendsSlip().click("Take back the 9 damage to Sapper 2").atTable("members.7.st_now=45")
}
