package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestASavedRollUsesTheSheetsValuesAsTheyStand(t *testing.T) {
	s := sheetstest.New(t, "weirdwars", `str=16 dex=6 weapons.1.damage=2d6 rolls.1.name=Swing rolls.1.dice=1d20+@melee`)
	s.Do("roll name=Swing", 10).Want("result.total=13").Do("add_effect name=Rage key=str amount=4").Do("roll", 10).Want("result.total=15")
	s.Do(`roll dice="2*@dex_mod - @DEX_MOD + 2*@weapons.1.damage [me@home]"`, 3, 4).Want("result.total=12")
	s.Refuses("roll dice=1d6+@mele", "melee").Refuses("roll dice=@wis", "blank").Refuses("roll dice=@name", "@name")
	_, err := s.Doc.Set(sheetstest.Edits("rolls.1.dice=1d20+@")...)
	check.Error(t, err, "must be dice")
}
