package games_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestNoCountFallsBelowZero(t *testing.T) {
	for _, count := range []struct{ game, key string }{
		{"be67", "funk"},
		{"fwc", "hits"},
		{"fwc", "move"},
		{"fwc", "shields"},
		{"heroica", "health"},
		{"hoth", "figures"},
		{"robotech", "actions"},
	} {
		full, now := count.key, count.key+"_now"
		t.Run(count.game+" "+full, func(t *testing.T) {
			sheetstest.New(t, count.game, full+"=3").
				Do("add_effect name=Boost amount=3 key=" + full).
				Set(now + "=1").
				Do("remove_effect name=Boost").Want(now + "=0")
			sheetstest.New(t, count.game, full+"=5").Set(now + "=1").Set(full + "=2").Want(now + "=0")
			sheetstest.New(t, count.game, full+"=3").Do("add_effect name=Curse amount=-5 key=" + full).Want(now + "=0")

			_, err := sheetstest.New(t, count.game, full+"=3").Doc.Set(sheetstest.Edits(now + "=-1")...)
			check.Error(t, err, "cannot be below 0")
		})
	}
}

func TestACountIsRegainedFromZero(t *testing.T) {
	sheetstest.New(t, "hoth", "figures=3").
		Do("add_effect name=Reserves key=figures amount=3").
		Do("damage amount=5").
		Do("remove_effect name=Reserves").Want("figures_now=0 status=destroyed").
		Do("heal amount=1").Want("figures_now=1 status=reduced")
}
