package robotech_test

import (
	"math"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestAnAttackBelowTheStrikeNumberDoesNoDamage(t *testing.T) {
	mecha(t).
		Do("attack strike=5", 2).Want("result.hit=false result.damage=0 weapons.1.ammo=2 actions_now=2 round.momentum=true").
		Do("attack strike=5 modifier=3", 2, 3, 4).Want("result.hit=true result.damage=7").
		Do("attack strike=5 modifier=9", 1).Want("result.hit=false result.fumble=true")

	if hit := mecha(t).Do("attack", 10, 3, 4).Outcome.Result.Get("hit"); !hit.Blank {
		t.Errorf("with no strike number, the verdict is %s", hit)
	}
}

func TestTheOddsOfAStrike(t *testing.T) {
	for _, c := range []struct {
		weapon, call string
		want         float64
	}{
		{"", "attack strike=5", 0.8},
		{"", "attack strike=5 modifier=10", 0.95},
		{"", "attack strike=25", 0},
		{"weapons.1.warhead=multi_warhead", "attack strike=11", 0.75},
	} {
		chance := mecha(t).Set(c.weapon).Doc.Preview(sheetstest.Call(c.call)).Chance
		if !chance.Known || math.Abs(chance.N-c.want) > 1e-9 {
			t.Errorf("%s %s: the chance is %v, want %v", c.weapon, c.call, chance, c.want)
		}
	}
	if chance := mecha(t).Doc.Preview(sheetstest.Call("attack")).Chance; chance.Known {
		t.Errorf("with no strike number, the chance is %v", chance.N)
	}
}

func TestScuttlingIsOneLessToHitAndToBeHit(t *testing.T) {
	scuttler := mecha(t).Do("add_condition name=Scuttling").Doc
	sheetstest.With(t, scuttler).Do("attack strike=10", 10).Want("result.total=9 result.hit=false")

	_, _, outcome, err := mecha(t).Doc.DoTo(scuttler, sheetstest.Request("attack strike=10", 10))
	check.OK(t, err)
	check.Text(t, outcome.Text, "attacks with 9", "target scuttling", "misses")
}

func TestDodgingAVolley(t *testing.T) {
	mecha(t).
		Refuses("dodge chaff=mini", "number of missiles").
		Do("dodge missiles=14", 12).Want("result.total=10 result.penalty=-2").
		Do("dodge missiles=14 chaff=medium", 2, 3, 12).Want("result.missiles=9 result.total=11").
		Do("dodge transform=true", 12).Want("result.total=12 actions_now=0")
}

func TestAMechaIsOutOnlyWhenItIsDestroyedOrGone(t *testing.T) {
	if spent := mecha(t).Set("actions_now=0").Doc; spent.IsOut() {
		t.Error("a mecha with no actions left is out of the fight")
	}
	if wreck := mecha(t).Do("damage amount=100").Doc; !wreck.IsOut() || !wreck.IsDead() {
		t.Error("a destroyed mecha is still in the fight")
	}
	mecha(t).Do("add_condition name=Fled").Refuses("attack", "Fled").Refuses("dodge", "Fled").Refuses("lock", "Fled")
}
