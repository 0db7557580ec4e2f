package cli_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets/library"
	"muster/ui/cli"
)

// A shell runs commands in an empty folder, with an empty library.
type shell struct {
	t              *testing.T
	program        cli.Program
	stdout, stderr string
}

func newShell(t *testing.T) *shell {
	t.Chdir(t.TempDir())
	return &shell{t: t, program: cli.Program{
		Version: "1.2.3", Games: sheetstest.Games(t), LibraryDir: t.TempDir(), Now: time.Now, Getenv: func(string) string { return "" },
	}}
}

func (s *shell) exits(want int, line string) *shell {
	s.t.Helper()
	var stdout, stderr strings.Builder
	s.program.Stdout, s.program.Stderr = &stdout, &stderr
	got := s.program.Run(strings.Fields(line))
	s.stdout, s.stderr = stdout.String(), stderr.String()
	if got != want {
		s.t.Fatalf("muster %s: status %d, want %d\n%s", line, got, want, s.stderr)
	}
	return s
}

func (s *shell) run(line string) *shell {
	s.t.Helper()
	return s.exits(0, line)
}

func (s *shell) json(line string, into any) {
	s.t.Helper()
	check.OK(s.t, json.Unmarshal([]byte(s.run(line+" --json").stdout), into))
}

func (s *shell) file(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(name)
	check.OK(s.t, err)
	return string(data)
}

// A reply holds the raw JSON of each value, so that its type is checked too.
type reply struct {
	Game, Name, Text string
	Values, Result   map[string]json.RawMessage
	Warnings         []string
	Dice             []int
	Total            int
}

func (s *shell) reply(line string) (r reply) {
	s.t.Helper()
	s.json(line, &r)
	return r
}

func wantJSON(t *testing.T, got map[string]json.RawMessage, want map[string]string) {
	t.Helper()
	for key, text := range want {
		if string(got[key]) != text {
			t.Errorf("%s is %s, want %s", key, got[key], text)
		}
	}
}

func TestASoldierIsMadeEditedShownAndPlayed(t *testing.T) {
	s := newShell(t)
	s.run("new recon --set name=Kim --set st=80 --set favorites=Beefsteak,Applesauce")
	s.run("set kim mo=49 weapons.1.name=M16 weapons.1.loaded=6 weapons.1.target=50 alignment=KARMIC")
	shown := s.reply("show Kim")
	wantJSON(t, shown.Values, map[string]string{
		"st": "80", "pt": "32", "al": "null", "status": `"fit"`, "drafted": "false", "weapons.1.loaded": "6", "alignment": `"karmic"`,
	})
	if shown.Game != "recon" || shown.Name != "Kim" || shown.Warnings == nil {
		t.Errorf("got %+v", shown)
	}

	done := s.reply("do Kim fire --dice 51,3")
	wantJSON(t, done.Result, map[string]string{"hit": "false", "damage": "0"})
	wantJSON(t, done.Values, map[string]string{"weapons.1.loaded": "5"})
	check.Text(t, s.stderr, "left over", "3")
	if !slices.Equal(done.Dice, []int{51}) {
		t.Errorf("the dice are %v", done.Dice)
	}
	check.Text(t, s.run("do Kim wait minutes=1 --json").stdout, `"dice": []`, `"result": {}`)
	check.Text(t, s.run("show Kim").stdout, "PT 32 = (ST 80 + MO 49) / 4", "M16")
}

func TestBadInputChangesNothing(t *testing.T) {
	s := newShell(t).run("new recon --set st=80 --set mo=49 -o kim.muster")
	before := s.file("kim.muster")
	check.OK(t, os.WriteFile("cut.muster", []byte(before[:200]), 0o644))
	for _, c := range []struct {
		status      int
		line, words string
	}{
		{1, "set kim.muster al=5 st=lots", `(st) must be a whole number, not "lots".`},
		{1, "set kim.muster stt=5", `did you mean "st"?`},
		{1, "set kim.muster portrait=kim.muster", "not a PNG"},
		{1, "do kim.muster damage amount=60 --dice=", "too few dice"},
		{1, "do kim.muster damage amount=60 --dice 101", "not 101"},
		{1, "do kim.muster buy_initiative", "200 XP"},
		{1, "show cut.muster", "cut.muster cannot be read: it is cut off"},
		{1, "set cut.muster st=1", "cut off"},
		{1, "check kim.muster cut.muster", "cut off"},
		{1, "import kim.muster cut.muster", "cut off"},
		{1, "show nobody", `"nobody"`},
		{1, "new rekon", `did you mean "recon"?`},
		{1, "table recon/phobias", `did you mean "phobia"?`},
		{1, "roll 2d6+x", "character 5"},
		{1, "export kim.muster -o kim.txt", ".pdf"},
		{1, "export kim.muster -o missing/kim.pdf", "missing/kim.pdf cannot be written"},
		{1, "missing.muster", "no file"},
		{2, "shwo kim.muster", `did you mean "show"?`},
		{2, "show", "muster show FILE"},
		{2, "show kim.muster --jsno", `did you mean "--json"?`},
		{2, "set kim.muster st", "KEY=VALUE"},
		{2, "roll d6 --seed 1 --dice 1", "not both"},
		{2, "roll d6 --dice six", `"six"`},
		{2, "export kim.muster", "-o"},
		{2, "export kim.muster -o a.pdf --paper a5", "a4 or letter"},
	} {
		check.Text(t, s.exits(c.status, c.line).stderr, c.words)
	}
	if s.file("kim.muster") != before || s.file("cut.muster") != before[:200] || s.run("list --json").stdout != "[]\n" {
		t.Error("something changed")
	}
}

func TestDiceTablesAndCalculators(t *testing.T) {
	s := newShell(t)
	if rolled := s.reply("roll 4d6kh3 + 1 --dice 5,1,6,4"); rolled.Total != 16 || len(rolled.Dice) != 4 {
		t.Errorf("got %+v", rolled)
	}
	wantJSON(t, s.reply("table recon/mci_main --dice 80,60").Result, map[string]string{"item": `"Meat Chunks & Beans"`})
	wantJSON(t, s.reply("calc recon barter al=50 other_al=50 --dice 10,20").Result, map[string]string{"winner": `"first"`})

	var odds struct {
		Min, Max *int
		Mean     float64
		P        map[string]float64
	}
	s.json("odds 3d6", &odds)
	if *odds.Min != 3 || *odds.Max != 18 || math.Abs(odds.Mean-10.5) > 1e-12 || math.Abs(odds.P["3"]-1.0/216) > 1e-17 {
		t.Errorf("got %+v", odds)
	}
	check.Text(t, s.run("odds d6! --json").stdout, `"max": null`)
}

func TestASeedRepeatsARandomSoldier(t *testing.T) {
	s := newShell(t).run("new recon --random --seed 7 -o a.muster").run("new recon --random --seed 7 -o b.muster")
	if a, b := s.run("show a.muster").stdout, s.run("show b.muster").stdout; a != b {
		t.Errorf("%s\ndiffers from\n%s", a, b)
	}
}

func TestExportImportAndList(t *testing.T) {
	s := newShell(t).
		run("new recon --random --set name=Kim -o kim.muster").
		run("export kim.muster -o kim.pdf").
		run("import kim.pdf -o back.muster")
	if s.file("back.muster") != s.file("kim.muster") {
		t.Error("the sheet did not come back whole from its PDF")
	}
	check.Text(t, s.run("import kim.muster").exits(1, "import kim.pdf").stderr, "--replace or --keep-both")
	var listed []struct{ Name, ID string }
	s.run("import kim.pdf --replace").run("import kim.muster --keep-both").json("list", &listed)
	if len(listed) != 2 || listed[0].Name != "Kim" || listed[0].ID == listed[1].ID {
		t.Errorf("the library has %v", listed)
	}
}

func TestASheetWrittenOverIsKept(t *testing.T) {
	s := newShell(t).run("new recon --set name=Veteran -o kim.muster")
	veteran := s.file("kim.muster")
	check.Text(t, s.run("new recon -o kim.muster").stderr, "kim.muster.bak")
	if s.file("kim.muster.bak") != veteran {
		t.Error("the veteran is lost")
	}
}

func TestHelpVersionAndGames(t *testing.T) {
	s := newShell(t)
	check.Text(t, s.run("--version").stdout, "muster 1.2.3")
	check.Text(t, s.run("games").stdout, "recon", "RECON")
	check.Text(t, s.run("games recon").stdout, "skills.N.target", "st_now", "treat [skill=first_aid] target", "barter", "lrp_dessert")
	for _, command := range strings.Fields("games new set show do calc table roll odds export import list check") {
		check.Text(t, s.run(command+" --help").stdout, "Examples:\n  muster "+command)
	}
}

func TestFilesAloneOpenTheWindow(t *testing.T) {
	s := newShell(t).run("new recon -o kim.muster")
	var opened []string
	s.program.OpenWindow = func(_ *library.Library, files []string) error { opened = files; return nil }
	s.run("kim.muster")
	if !slices.Equal(opened, []string{"kim.muster"}) {
		t.Errorf("the window was given %q", opened)
	}
}

func TestANameCannotSteerTheTerminal(t *testing.T) {
	out := newShell(t).run("new recon --set name=\x1b[2JKim").run("list").stdout
	if strings.Contains(out, "\x1b") || !strings.Contains(out, "Kim") {
		t.Errorf("got %q", out)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	program := newShell(t).program
	program.Stdout, program.Stderr = fullDisk{}, io.Discard
	for _, line := range []string{"games", "--help"} {
		if status := program.Run([]string{line}); status != 1 {
			t.Errorf("%s: status %d, want 1", line, status)
		}
	}
}
