package cli_test

import (
	"testing"

	"muster/internal/check"
)

func TestASavedFoeOverridesTheBuiltInOneAndTravelsWithTheBook(t *testing.T) {
	s := newShell(t).run("new session --set name=Crypt --set rules=weirdwars").run("do Crypt add side=foes bestiary=Wolf hp=30")
	s.run("do Crypt act who=Wolf action=damage amount=4").run("set Crypt members.1.armor=6")
	check.Text(t, s.exits(2, "content foe Crypt").stderr, "which of its members")
	check.Text(t, s.exits(1, "content foe Crypt Bear").stderr, `no member "Bear"`)
	check.Text(t, s.run("content foe Crypt Wolf").stdout, "Wolf", "overriding")
	check.Text(t, s.run("content list weirdwars bestiary").stdout, "Hit points 30, AC 18")

	s.run("content export -o book.muster").run("content remove weirdwars bestiary Wolf")
	wantJSON(t, s.reply("do Crypt add side=foes bestiary=Wolf").Values, map[string]string{"members.2.hp_now": "13"})
	s.run("import book.muster")
	wantJSON(t, s.reply("do Crypt add side=foes bestiary=Wolf").Values, map[string]string{"members.3.hp_now": "30", "members.3.ac": "18"})
}

func TestAFoeThatMakesNoSheetIsRefused(t *testing.T) {
	s := newShell(t)
	s.writes("foes.csv", "name,contents\nOdd,\"hp=4\nweapons,Bite,damage=lots\"\n")
	check.Text(t, s.exits(1, "content import weirdwars bestiary foes.csv").stderr, "Odd", "line 2", "must be dice")
}
