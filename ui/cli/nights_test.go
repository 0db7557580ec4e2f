package cli_test

import (
	"strings"
	"testing"

	"muster/internal/check"
)

func TestOneGameNightOfALogIsPrinted(t *testing.T) {
	s := table(t).run("do s.muster new_night title=Bridge").run("do s.muster note text=Treachery").run("do s.muster award xp=50")
	s.run("do s.muster new_night title=Tunnels").run("do s.muster rest days=2")

	first := s.run("log s.muster --night bridge").stdout
	check.Text(t, first, "== Night 1: Bridge ==", "Treachery", "Award 50 XP")
	if strings.Contains(first, "Tunnels") {
		t.Errorf("the first night runs into the second:\n%s", first)
	}
	seen := s.run("log s.muster --night 2 --players").stdout
	check.Text(t, seen, "== Night 2: Tunnels ==", "The party rests for 2 days")
	if strings.Contains(seen, "Treachery") {
		t.Errorf("the players read the GM's recap:\n%s", seen)
	}
	check.Text(t, s.exits(1, "log s.muster --night 3").stderr, "the last is number 2")
}
