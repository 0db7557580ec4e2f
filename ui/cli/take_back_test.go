package cli_test

import (
	"strings"
	"testing"

	"muster/internal/check"
)

// harmID is the id that take-back lists for a label.
func (s *shell) harmID(label string) string {
	s.t.Helper()
	for line := range strings.Lines(s.run("take-back s.muster").stdout) {
		if strings.HasSuffix(strings.TrimSpace(line), "  "+label) {
			return strings.Fields(line)[0]
		}
	}
	s.t.Fatalf("%q is not among\n%s", label, s.stdout)
	return ""
}

func TestOneOfAStepsHitsIsTakenBackOnce(t *testing.T) {
	s := table(t).run("do s.muster act who=party action=damage amount=9").run("do s.muster act who=Al action=damage amount=2")
	id := s.harmID("9 to Al")
	s.run("take-back s.muster "+id).shows("s.muster", map[string]string{"members.1.st_now": "78", "members.2.st_now": "71"})
	check.Text(t, s.exits(1, "take-back s.muster "+id).stderr, "9 to Al has been taken back already")
	check.Text(t, s.run("log s.muster").stdout, "Taken back: the 9 damage to Al.", "Take back the 9 damage to Al")
	check.Text(t, s.run("log Al").stdout, "Taken back: the 9 damage to Al.", "Al is now at Strength 78/80")
}

func TestAHitIsMovedByACommand(t *testing.T) {
	s := table(t).run("do s.muster act who=Al action=damage amount=50 --dice 1")
	move := "take-back s.muster " + s.harmID("50 to Al") + " --to 3"
	s.exits(1, move+" --dice 101").shows("Al", map[string]string{"st_now": "30"})
	s.run(move+" --dice 99").shows("s.muster", map[string]string{"members.1.st_now": "80", "members.3.status": `"shock"`})
	s.run("take-back s.muster " + s.harmID("50 to Bo 1"))
	check.Text(t, s.run("take-back s.muster").stdout, "nothing to take back")
	check.Text(t, s.exits(1, "take-back s.muster nonesuch").stderr, "no damage or healing with the id")
	check.Text(t, s.exits(1, "take-back Al").stderr, "not a session")
}
