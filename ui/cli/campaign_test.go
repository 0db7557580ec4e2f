package cli_test

import (
	"archive/zip"
	"bytes"
	"os"
	"strings"
	"testing"

	"muster/internal/check"
)

// travelling writes tour.muster from a session with a party, a foe, a log and a book, and returns the library that it came from.
func travelling(t *testing.T) (s *shell, home string) {
	s = newShell(t)
	s.run("new recon --set name=Al --set st=80 --set gm_notes=Traitor --set folder=Tuesdays").run("new recon --set name=Bystander")
	s.run("new session --set rules=recon --set name=Tour")
	s.run("do Tour add file=Al").run("do Tour add side=foes name=VC st=40 al=40 ag=40 mo=40")
	s.run("do Tour act who=Al action=damage amount=7").run("do Tour note text=Rain")
	check.OK(t, os.WriteFile("gear.csv", []byte("name,weight\nHarmonica,1\n"), 0o644))
	s.run("content import recon gear gear.csv").run("export Tour -o tour.muster --whole")
	home, s.program.LibraryDir = s.program.LibraryDir, t.TempDir()
	return s, home
}

func TestAWholeCampaignArrivesWithItsPartyLogsAndBook(t *testing.T) {
	s, _ := travelling(t)
	s.run("import tour.muster")
	wantJSON(t, s.reply("show Tour").Values, map[string]string{"members.1.st_now": "73", "members.2.name": `"VC 1"`})
	wantJSON(t, s.reply("show Al").Values, map[string]string{"gm_notes": `"Traitor"`, "folder": `"Tuesdays"`})
	check.Text(t, s.run("log Tour").stdout, "7 damage", "Rain")
	check.Text(t, s.run("log Al").stdout, "7 damage")
	check.Text(t, s.run("content list recon gear").stdout, "Harmonica")
	s.exits(1, "show Bystander")
}

func TestACampaignThatComesBackAddsOnlyWhatIsNewToTheLog(t *testing.T) {
	s, home := travelling(t)
	s.run("import tour.muster").run("do Tour act who=Al action=damage amount=3").run("export Tour -o back.muster --whole")
	s.program.LibraryDir = home
	check.Text(t, s.exits(1, "import back.muster").stderr, "already in the library")
	s.run("import back.muster --merge").run("import back.muster --merge")
	wantJSON(t, s.reply("show Al").Values, map[string]string{"st_now": "70"})
	log := s.run("log Tour").stdout
	for _, title := range []string{"Al: 7 damage", "Al: 3 damage"} {
		if count := strings.Count(log, title+" ("); count != 1 {
			t.Errorf("%q is in the log %d times:\n%s", title, count, log)
		}
	}
}

func zipOf(t *testing.T, files map[string]string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		entry, err := archive.Create(name)
		check.OK(t, err)
		_, err = entry.Write([]byte(content))
		check.OK(t, err)
	}
	check.OK(t, archive.Close())
	return out.String()
}

func TestADamagedOrOversizedCampaignImportsNothing(t *testing.T) {
	s, home := travelling(t)
	whole, empty := s.file("tour.muster"), s.program.LibraryDir
	s.program.LibraryDir = home
	table := s.run("export Tour -o session.muster").file("session.muster")
	s.program.LibraryDir = empty
	const session = "campaign/session.muster"
	withLog := func(log string) string { return zipOf(t, map[string]string{session: table, session + ".log": log}) }
	for cause, data := range map[string]string{
		"cut off or damaged":         whole[:len(whole)-30],
		"damaged in its part":        whole[:100] + "xxxx" + whole[104:],
		"not a campaign":             zipOf(t, map[string]string{"al.muster": table}),
		"line 2 is damaged":          withLog("{}\n{\n"),
		"at most 100 MB":             withLog(strings.Repeat(" ", 101<<20)),
		"at most 500,000 lines":      withLog(strings.Repeat("{}\n", 500_001)),
		"session.muster is unusable": zipOf(t, map[string]string{session: table[:50], session + ".log": ""}),
	} {
		check.OK(t, os.WriteFile("bad.muster", []byte(data), 0o644))
		check.Text(t, s.exits(1, "import bad.muster").stderr, cause)
		check.Text(t, s.run("list").stdout, "is empty")
	}
}

func TestACampaignIsNotTakenForOneSheet(t *testing.T) {
	s, home := travelling(t)
	check.Text(t, s.exits(1, "show tour.muster").stderr, "a whole campaign")
	check.Text(t, s.exits(1, "import tour.muster --keep-both").stderr, "refer to one another")
	s.program.LibraryDir = home
	check.Text(t, s.exits(1, "export Al -o al.muster --whole").stderr, "takes a session")
	check.Text(t, s.exits(1, "export Tour --whole -o "+home+"/tour.muster").stderr, "save it somewhere else")
}
