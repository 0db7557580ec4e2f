package cli_test

import (
	"os"
	"strings"
	"testing"

	"muster/internal/check"
)

func TestThePlayersViewAndLogArePrintedWithoutSecrets(t *testing.T) {
	s := table(t).
		run("do s.muster add file=Bo side=foes name=Colonel alias=Farmer").
		run("do s.muster add file=Bo side=foes name=Sniper hidden=true").
		run("do s.muster note text=Tripwire").
		run("do s.muster round --seed 1").
		run("do s.muster act who=foes action=damage amount=80")
	check.OK(t, os.WriteFile("Orders.txt", []byte("Hold the bridge.\r\n"), 0o600))
	s.run("do s.muster handout file=Orders.txt").run("do s.muster show_handout handout=Orders")
	for _, command := range []string{"show", "show --json", "log", "log --json"} {
		printed := s.run(command + " s.muster --players").stdout
		check.Text(t, printed, "Round 1", "Farmer", "Hold the bridge.")
		for _, secret := range []string{"Colonel", "Sniper", "Tripwire"} {
			if strings.Contains(printed, secret) {
				t.Errorf("%s gives away %s: %s", command, secret, printed)
			}
		}
	}
}
