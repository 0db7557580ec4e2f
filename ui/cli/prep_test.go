package cli_test

import (
	"testing"

	"muster/internal/check"
)

func TestThePrepSheetIsOfOneSessionWithEncounters(t *testing.T) {
	s := table(t)
	check.Text(t, s.exits(1, "export s.muster -o prep.pdf --prep").stderr, "Hill has no prepared encounter")
	check.Text(t, s.exits(1, "export Bo -o prep.pdf --prep").stderr, "Bo is not a session")
	check.Text(t, s.exits(2, "export s.muster -o prep.md --prep").stderr, "--prep makes a PDF")
	s.run("do s.muster encounter name=Ford").run("export s.muster -o prep.pdf --prep")
	check.Text(t, s.file("prep.pdf"), "%PDF-")
}

func TestAPartyIsRolledOnlyWhenItsSideIsSpelledOut(t *testing.T) {
	s := table(t)
	check.Text(t, s.exits(1, "do s.muster add random=true count=2").stderr, "side=party random=true", "side=foes")
	s.run("do s.muster add side=party random=true count=2 st=77")
	s.shows("s.muster", map[string]string{"members.5.side": `"party"`, "members.5.st": "77", "members.6.st": "77"})
}
