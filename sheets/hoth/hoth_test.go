package hoth_test

import (
	"testing"

	"muster/internal/sheetstest"
)

func TestTheDie(t *testing.T) {
	for face, left := range map[int][2]string{1: {"3", "3"}, 2: {"3", "3"}, 3: {"2", "2"}, 4: {"2", "2"}, 5: {"2", "0"}, 6: {"2", "0"}} {
		sheetstest.New(t, "hoth", "figures=3").Do("take_fire", face).Want("figures_now=" + left[0])
		sheetstest.New(t, "hoth", "figures=3").Do("take_fire attacker_hero=true", face).Want("figures_now=" + left[1])
	}
	sheetstest.New(t, "hoth", "figures=1").
		Do("take_fire", 3).Want("status=destroyed").
		Refuses("take_fire", "destroyed").
		Refuses("move", "destroyed")
}

func TestAUnitThatIsStoppedCannotActButCanBeHit(t *testing.T) {
	sheetstest.New(t, "hoth", "figures=3").
		Do("add_condition name=Surrendered").
		Refuses("move", "cannot act (Surrendered)").
		Refuses("attack", "cannot act").
		Do("take_fire", 3).Want("figures_now=2")
}
