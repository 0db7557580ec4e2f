package cli_test

import (
	"strings"
	"testing"

	"muster/internal/check"
)

func TestABlastIsPrintedAsATable(t *testing.T) {
	s := newShell(t)
	s.run("new session --set rules=weirdwars --set name=Hill")
	s.run("do Hill add side=foes name=Ghoul count=2 hp=30 ac=12")
	printed := s.run("do Hill blast on=foes damage=2d6 dc=15 --dice 4,5,3,18").stdout
	check.Text(t, strings.Join(strings.Fields(printed), " "), "Who Roll Result Harm Now Ghoul 1 3 failed 9", "Ghoul 2 18 saved 4")

	held := s.reply("do Hill blast on=2,1 damage=2d6 dc=15 apply=false --dice 1,1,15,14")
	wantJSON(t, held.Values, map[string]string{"members.1.hp_now": "21", "members.2.hp_now": "26"})
	wantJSON(t, held.Result, map[string]string{
		"damage": "2", "tally.1.who": `"Ghoul 2"`, "tally.1.roll": "15", "tally.1.spared": "true", "tally.2.waits": "true",
	})
	if printed := s.run("do Hill note text=Ouch").stdout; printed != "Ouch\n" {
		t.Errorf("a later step prints %q", printed)
	}
}
