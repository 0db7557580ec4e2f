package weirdwars_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestSubdualDamageStaggersAndThenKnocksOut(t *testing.T) {
	character(t, grunt).
		Do("damage amount=19 subdual=true").Want("hp_now=20 subdual=19 status=fit clobbered=false").
		Do("damage amount=1").Want("status=staggered").
		Do("check attr=str", 10).
		Do("damage amount=60 subdual=true").Want("status=unconscious ac=5").
		Refuses("check attr=str", "unconscious").
		Do("heal amount=50").Want("hp_now=20 subdual=29").
		Do("wait minutes=150").Want("subdual=27").
		Do("new_day").Want("subdual=3 status=fit")
}

func TestCastingRollsTheSpellAndThenItsDrain(t *testing.T) {
	s := character(t, grunt+"hp=5 spells.1.name=Fireball spells.1.dice=2d6 spells.1.drain=1d6 spells.2.name=Light").
		Do("cast spell=Light").Want("subdual=0").
		Do("cast spell=Fireball", 3, 4, 5).Want("result.total=7 result.drain=5 status=staggered")
	if blow := s.Outcome.Blows[0]; blow.Action != "damage" || blow.Args["amount"] != "7" || blow.Args["modern"] != "false" {
		t.Errorf("a target would get %v", blow)
	}
	s.Set(`spells.2.name="Cure Light Wounds" spells.2.dice=1d8 spells.2.drain=1`).Do("cast spell=2", 6).Want("status=unconscious")
	if blow := s.Outcome.Blows[0]; blow.Action != "heal" || blow.Args["amount"] != "6" {
		t.Errorf("a target would get %v", blow)
	}
	s.Refuses("cast spell=1", "unconscious")
}

func TestTheDyingAreHelpless(t *testing.T) {
	victim := character(t, grunt+"dex=16").Want("ac=13").Set("hp_now=-3").Want("ac=5 ac_touch=5 ac_flat_footed=5")
	attacker := character(t, grunt+"weapons.1.name=Rifle weapons.2.name=Knife weapons.2.melee=true")
	for weapon, total := range map[string]int{"Rifle": 11, "Knife": 15} {
		_, _, outcome, err := attacker.Doc.DoTo(victim.Doc, sheetstest.Request("attack weapon="+weapon, 10))
		check.OK(t, err)
		if got := outcome.Result.Get("total").Int(); got != total {
			t.Errorf("the %s totals %d, want %d", weapon, got, total)
		}
	}
}

func TestStableChosenForTheDyingIsTheRealState(t *testing.T) {
	stabilized := func() *sheetstest.Sheet {
		return character(t, grunt+"hp_now=-3").Do("set_status status=stable").Want("status=stable status_override=")
	}
	stabilized().Do("damage amount=11").Want("status=dead")
	stabilized().Do("heal amount=30").Want("status=fit")
	stabilized().Do("set_status status=dying").Want("status=dying status_override=")
	character(t, grunt).Do("set_status status=dead").Want("wounds.dead=true status_override=").
		Do("set_status status=fit").Want("status=fit status_override=").
		Do("set_status status=stable").Want("status_override=stable wounds.stable=false")
}

func TestAStunTickedByHandHoldsUntilItHasADC(t *testing.T) {
	character(t, grunt).Do("stun dc=5", 19).Set("stunned=true").
		Refuses("shake_stun", "no DC").
		Do("shake_stun dc=15", 2).Want("stunned=true").
		Do("shake_stun", 13).Want("stunned=false")
}

func TestTwoMinutesEndAStun(t *testing.T) {
	character(t, grunt).Do("stun dc=15", 2).Do("end_fight").Do("wait minutes=5").Want("stunned=false").
		Do("stun dc=15", 2).Do("wait minutes=1").Want("stunned=true").Do("wait minutes=1").Want("stunned=false")
}

func TestANewDayLeavesTheDyingStableOrDead(t *testing.T) {
	character(t, grunt+"hp_now=-7").Do("new_day", 50, 10).Want("status=stable hp_now=-8")
	character(t, grunt+"hp_now=-7").Do("new_day", 50, 11, 99).Want("status=dead")
}

func TestAQuickFoeKeepsItsBonusWithAWeaponThatItTakesUp(t *testing.T) {
	for _, melee := range []string{"true", "false"} {
		foe, err := sheetstest.Game(t, "weirdwars").NewFoe(sheetstest.Request("foe hp=9 ac=12 attack=4 initiative=1 melee=" + melee))
		check.OK(t, err)
		sheetstest.With(t, foe).Do("equip item=MG42").Do("equip item=Knife").Want("weapons.2.attack=4 weapons.3.attack=4")
	}
}
