//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"muster/internal/check"
)

// gmAndPlayer share a folder, and each has a library with Kim in it.
func gmAndPlayer(t *testing.T) (gm, player *shell) {
	gm = newShell(t)
	player = new(*gm)
	player.program.LibraryDir = t.TempDir()
	gm.run("new recon --set name=Kim --set st=80 --set mo=49 --set gm_notes=Traitor")
	gm.run("export Kim -o kim.muster --for-player")
	player.run("import kim.muster")
	return gm, player
}

func (s *shell) kimHas(pairs ...string) {
	s.t.Helper()
	values := s.reply("show Kim").Values
	for _, pair := range pairs {
		if key, want, _ := strings.Cut(pair, "="); strings.Trim(string(values[key]), `"`) != want {
			s.t.Errorf("Kim has %s=%s, want %s", key, values[key], want)
		}
	}
}

func TestOnlyAWholeCopyHasTheGMsNotes(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	gm.run("new session --set rules=recon --set name=Friday --set gm_notes=Traitor")
	gm.run("do Friday add file=Kim").run("do Friday add side=foes file=Kim")
	for line, want := range map[string]bool{
		"Kim -o out.muster":                 true,
		"Kim -o out.muster --for-player":    false,
		"Kim -o out.pdf":                    false,
		"Kim -o out.pdf --for-player":       false,
		"Kim -o out.pdf --gm-notes":         true,
		"Friday -o out.muster":              true,
		"Friday -o out.muster --for-player": false,
		"Friday -o out.pdf":                 false,
	} {
		gm.run("export " + line).run("import " + strings.Fields(line)[2] + " -o back.muster")
		if strings.Contains(gm.file("back.muster"), "Traitor") != want {
			t.Errorf("export %s: the notes are there is %v", line, !want)
		}
	}
	gm.exits(2, "export Kim -o out.pdf --for-player --gm-notes")
}

func TestAReturningSheetIsMergedFromAFileOrAPDF(t *testing.T) {
	for _, name := range []string{"back.muster", "back.pdf"} {
		gm, player := gmAndPlayer(t)
		gm.run("set Kim xp=300 weapons.1.name=M16")
		player.run("set Kim st=85").run("export Kim -o " + name)
		gm.run("import "+name+" --merge").kimHas("st=85", "xp=300", "weapons.1.name=M16", "gm_notes=Traitor")
	}
}

func TestACopyThatIsPlayedWhereItLiesIsMergedEachTime(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	gm.run("do Kim damage amount=5")
	gm.run("set kim.muster st=85").run("import kim.muster --merge").kimHas("st_now=80")
	gm.run("set kim.muster st=80").run("import kim.muster --merge").kimHas("st_now=75")
}

func TestAConflictIsNamedUnlessASideIsPreferred(t *testing.T) {
	for side, want := range map[string]string{"mine": "st=70", "theirs": "st=85"} {
		gm, player := gmAndPlayer(t)
		gm.run("set Kim st=70")
		player.run("set Kim st=85 al=66").run("export Kim -o back.muster")
		check.Text(t, gm.exits(1, "import back.muster --merge").stderr, "Strength", "70", "85", "--prefer mine", "Nothing was imported")
		gm.kimHas("st=70", "al=null")
		gm.run("import back.muster --merge --prefer "+side).kimHas(want, "al=66")
	}
	s := newShell(t)
	s.exits(2, "import a.muster --prefer mine").exits(2, "import a.muster --merge --prefer both")
}

func TestWithNothingRememberedEveryDifferenceIsAConflict(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	check.OK(t, os.RemoveAll(filepath.Join(gm.program.LibraryDir, "shared")))
	gm.run("set kim.muster al=66")
	check.Text(t, gm.exits(1, "import kim.muster --merge").stderr, "Alertness", "no version that they share is remembered")
}

func TestNoCommandMakesASecondFileOfASheet(t *testing.T) {
	gm, _ := gmAndPlayer(t)
	dir := gm.program.LibraryDir
	check.OK(t, os.Symlink(dir, "linked"))
	for _, line := range []string{"export Kim -o " + dir, "import kim.muster -o " + dir, "export kim.muster -o linked"} {
		check.Text(t, gm.exits(1, line+"/again.muster").stderr, "library's own folder")
	}
	gm.run("export Kim -o " + dir + "/kim.pdf").run("new recon -o " + dir + "/other.muster")
}

func TestTheAdviceOnASecondCopyWorks(t *testing.T) {
	gm, player := gmAndPlayer(t)
	player.run("set Kim st=85").run("export Kim -o " + gm.program.LibraryDir + "/second.muster")
	gm.exits(1, "history "+gm.program.LibraryDir+"/second.muster --restore 1")
	advice := regexp.MustCompile(`muster (import .*)`).FindStringSubmatch(gm.run("list").stderr)
	gm.run(strings.ReplaceAll(advice[1], `"`, "")).kimHas("st=85")
	if gm.run("list").stderr != "" {
		t.Errorf("list still says %s", gm.stderr)
	}
}

func TestAPipeInTheLibraryIsListedAsUnreadable(t *testing.T) {
	s := newShell(t).run("new recon --set name=Kim")
	for _, name := range []string{"pipe.muster", "my-book.muster", "settings.json", ".journal", ".muster.lock"} {
		check.OK(t, syscall.Mkfifo(filepath.Join(s.program.LibraryDir, name), 0o644))
	}
	check.Text(t, s.run("list").stderr, "pipe.muster cannot be read: it is not an ordinary file")
	s.run("set Kim st=5").exits(1, "show "+s.program.LibraryDir+"/pipe.muster")
}
