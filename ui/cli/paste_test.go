package cli_test

import (
	"os"
	"strings"
	"testing"

	"muster/internal/check"
)

func (s *shell) given(stdin string) *shell {
	s.program.Stdin = strings.NewReader(stdin)
	return s
}

func TestRowsArePastedFromAFileOrStandardInputAsOneStep(t *testing.T) {
	s := newShell(t).run("new recon --set name=Kim --set gear.1.name=Map")
	check.OK(t, os.WriteFile("kit.csv", []byte("Weight;Item;Price\r\n0,45359237;Rope;3\r\n;Axe;9\r\n"), 0o644))
	check.Text(t, s.run("paste Kim gear kit.csv --units kg").stdout, "Added 2 rows to Kim.")
	check.Text(t, s.stderr, `"Price" is left out`)
	wantJSON(t, s.given("Canteen\t2\t2.5\n").reply("paste Kim GEAR").Values, map[string]string{
		"gear.1.name": `"Map"`, "gear.2.weight": "1", "gear.3.name": `"Axe"`, "gear.4.count": "2", "gear.4.weight": "2.5",
	})
	var log []struct{ Title string }
	s.json("log Kim paste --edits", &log)
	if len(log) != 2 || log[0].Title != "Paste 2 rows into Gear" || log[1].Title != "Paste 1 row into Gear" {
		t.Errorf("the log has %+v", log)
	}
}

func TestPastedCellsSkipTheColumnsThatOnlyPaperHas(t *testing.T) {
	s := newShell(t).run("new weirdwars --set name=Kim")
	s.given("Scout\t2\t8\tgood").exits(1, "paste Kim classes -")
	check.Text(t, s.stderr, "row 1, column 3")
}

func TestABadPasteChangesNothing(t *testing.T) {
	s := newShell(t).run("new session --set rules=recon --set name=Friday")
	before := s.run("new recon -o kim.muster").file("kim.muster")
	for line, want := range map[string]string{
		"paste kim.muster gear":          `row 2, column 2 (Count) must be a whole number, not "many"`,
		"paste kim.muster geer":          `did you mean "gear"?`,
		"paste kim.muster gear lost.csv": "lost.csv cannot be read",
		"paste Friday members":           "cannot be pasted into a session",
	} {
		check.Text(t, s.given("Rope\t1\nAxe\tmany").exits(1, line).stderr, want)
	}
	check.Text(t, s.given(strings.Repeat("x", 21<<20)).exits(1, "paste kim.muster gear").stderr, "larger than 20 MB")
	check.Text(t, s.exits(2, "paste kim.muster gear --units stone").stderr, "lb or kg")
	if s.file("kim.muster") != before {
		t.Error("the sheet has changed")
	}
}
