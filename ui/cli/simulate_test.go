package cli_test

import (
	"encoding/json"
	"testing"

	"muster/internal/check"
)

func TestSimulateAnswersAndLogsNothing(t *testing.T) {
	s := newShell(t).
		run("new mwwg --set name=Vi --set dex=30 --set health=9 --set weapons.1.name=Gun --set weapons.1.damage=5").
		run("new session --set name=Friday --set rules=mwwg").
		run("do Friday add file=Vi")
	check.Text(t, s.exits(1, "simulate Friday").stderr, "no foes on the table")
	log := s.run("do Friday add side=foes name=Thug count=2 health=1 dex=9 damage=1").run("log Friday").stdout

	check.Text(t, s.run("simulate Friday --seed 1").stdout, "The party wins 100% of the time, and nobody goes down", "2.0 on average", "Vi")
	var answer map[string]json.RawMessage
	s.json("simulate Friday --fights 10 --tactics focus", &answer)
	for key, want := range map[string]string{"fights": "10", "party_wins": "1", "foes_win": "0", "unfinished": "0", "any_death": "0"} {
		if string(answer[key]) != want {
			t.Errorf("%s is %s, want %s", key, answer[key], want)
		}
	}
	check.Text(t, s.run("simulate Friday --fights 20 --how-many Thug --risk 50").stdout, "× Thug, the chance of defeat is")
	if s.run("log Friday").stdout != log {
		t.Errorf("the log has become %s", s.stdout)
	}

	check.Text(t, s.exits(1, "simulate Friday --fights 2000000000").stderr, "from 1 to 1,000,000 fights")
	check.Text(t, s.exits(1, "simulate Vi").stderr, "Vi is not a session")
	check.Text(t, s.exits(2, "simulate Friday --risk 10").stderr, "need --how-many")
}
