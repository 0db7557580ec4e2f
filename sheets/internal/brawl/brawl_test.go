package brawl_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets/internal/brawl"
)

func TestOlafPicksUpAStool(t *testing.T) {
	game, err := brawl.Game()
	check.OK(t, err)
	olaf := sheetstest.Of(t, game, "name=Olaf brawn=7 stamina=10")
	olaf.Want("swing=3")
	olaf.Do("punch", 3).Want("result.hit=false") // the numbers after the action are its dice

	olaf.Set("props.1.name=Stool props.1.bonus=2")
	olaf.Want("swing=5")
	olaf.Do("punch", 3, 4).Want("result.hit=true")

	olaf.Do("damage amount=10").Want("status=out_cold")
	olaf.Refuses("punch", "Olaf is out cold")
}
