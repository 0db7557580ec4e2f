package cli_test

import (
	"os"
	"strings"
	"testing"

	"muster/internal/check"
)

// table has a session file outside the library, with two soldiers and two foes.
func table(t *testing.T) *shell {
	return newShell(t).
		run("new recon --set name=Al --set st=80 --set al=50 --set ag=60 --set mo=50 --set alignment=malignant -o al.muster").
		run("new recon --set name=Bo --set st=80 --set al=50 --set ag=70 --set mo=50 --set alignment=righteous").
		run("new session --set rules=recon --set name=Hill -o s.muster").
		run("do s.muster add file=al.muster").run("do s.muster add file=Bo").run("do s.muster add file=Bo side=foes count=2")
}

func (s *shell) shows(ref string, want map[string]string) *shell {
	s.t.Helper()
	values := s.reply("show " + ref).Values
	for key, text := range want {
		if got := strings.Join(strings.Fields(string(values[key])), ""); got != text {
			s.t.Errorf("%s of %s is %s, want %s", key, ref, got, text)
		}
	}
	return s
}

func TestASessionIsPlayedByCommands(t *testing.T) {
	s := table(t).
		run("do s.muster round --dice 9,1,5,7").
		run("do s.muster next").
		run("do s.muster act who=party action=morale event=ambushed")
	s.shows("s.muster", map[string]string{
		"round":            "1",
		"turn":             `"Bo2"`,
		"order":            `["Al","Bo2","Bo1","Bo"]`,
		"members.1.mo_now": "35",
		"members.3.mo_now": "50",
	})
	s.shows("Al", map[string]string{"mo_now": "35"}).shows("al.muster", map[string]string{"mo_now": "50"})
	s.run("do Bo damage amount=7").shows("s.muster", map[string]string{"members.2.st_now": "73"})
	check.Text(t, s.run("show s.muster").stdout, "Round 1", "Strength 73/80")
}

func TestAStepThatFailsHalfwayChangesNoSheet(t *testing.T) {
	s := table(t)
	before := s.file("s.muster")
	s.exits(1, "do s.muster act who=all action=damage amount=60 --dice 1,2,3").shows("Al", map[string]string{"st_now": "80"})
	if s.file("s.muster") != before {
		t.Error("the session has changed")
	}
}

func TestTheLogIsSearchedAndExported(t *testing.T) {
	s := table(t).run("do s.muster note text=<b>tunnel|ahead").run("do s.muster act who=Al action=check attr=ag hidden=true --dice 41")
	if log := s.run("log s.muster TUNNEL").stdout; !strings.Contains(log, "<b>tunnel|ahead") || strings.Contains(log, "Agility") {
		t.Errorf("the search found %s", log)
	}
	check.Text(t, s.run("export s.muster -o log.md").file("log.md"), "# Hill", `&lt;b&gt;tunnel\|ahead`, "hidden)", "Dice: 41")
	check.Text(t, s.run("log Al").stdout, "Dice: 41")
}

func TestAnUpdateKeepsTheWounds(t *testing.T) {
	s := table(t).run("do s.muster act who=Al action=damage amount=10").run("set al.muster st=85")
	check.Text(t, s.exits(1, "import al.muster").stderr, "Strength", "85", "--update")
	s.run("import al.muster --update").shows("s.muster", map[string]string{"members.1.st_now": "75"})
}

func TestASessionOpensWithoutItsParty(t *testing.T) {
	s := table(t)
	check.OK(t, os.RemoveAll(s.program.LibraryDir))
	s.shows("s.muster", map[string]string{"members.1.status": `"missing"`, "members.1.name": `"Al"`, "members.3.st": "80"})
	check.Text(t, strings.Join(s.reply("show s.muster").Warnings, " "), "Al is not in the library")
}
