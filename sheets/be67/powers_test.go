package be67_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func wantChance(t *testing.T, s *sheetstest.Sheet, call string, want float64) {
	t.Helper()
	if got := s.Doc.Preview(sheetstest.Call(call)).Chance; !got.Known || math.Abs(got.N-want) > 1e-9 {
		t.Errorf("the chance of %s is %v, want %v", call, got, want)
	}
}

func TestExampleSleepPreparedOnce(t *testing.T) {
	character(t, "class=Magic-User level=3 spells.1.name=Sleep spells.1.prepared=1").
		Want("slots.1=2 slots.2=1").
		Do("cast spell=Sleep").
		Want("spells.1.used=1").
		Refuses("cast spell=Sleep", "until a rest").
		Do("rest").
		Want("spells.1.used=0 spells.1.prepared=1").
		Do("cast spell=Sleep")
}

func TestSlotsAtEachLevel(t *testing.T) {
	for class, table := range map[string]string{
		"Cleric":     "1; 2; 2/1; 3/2; 3/2/1; 3/3/2; 4/3/2/1; 4/3/3/2; 4/4/3/2/1; 5/4/3/3/2",
		"Magic-User": "1; 2; 2/1; 2/2; 2/2/1; 2/2/2; 3/2/2/1; 3/3/2/2; 3/3/3/2/1; 3/3/3/3/2",
	} {
		for i, row := range strings.Split(table, "; ") {
			s := character(t, fmt.Sprintf("class=%s level=%d", class, i+1))
			for j, slots := range strings.Split(row+"/", "/") { // and the next is blank
				s.Want(fmt.Sprintf("slots.%d=%s", j+1, slots))
			}
		}
	}
	character(t, "class=Cleric level=11 slots.1=6 slots.6=1").
		Set("level=12").Want("slots.1=6 slots.2=4 slots.6=1").
		Set("class=Fighter").Want("slots.1=6 slots.2=")
}

func TestPreparingMoreThanTheSlotsOnlyWarns(t *testing.T) {
	character(t, "class=Cleric spells.1.name=Light").
		Refuses("cast", "not prepared").
		Do("prepare").Warns().
		Do("prepare").Warns("2 spells prepared, but 1 slot").
		Do("cast").Do("cast").Want("result.left=0").
		Set("gear.1.name=Ring gear.1.modifiers=slots.1+1").Warns()
}

func TestASpellsDiceAreDamageOrHealingForItsTarget(t *testing.T) {
	s := character(t, `spells.1.name="Magic Missile" spells.1.prepared=1 spells.2.name="Cure Light Wounds" spells.2.prepared=1`)
	for spell, action := range map[string]string{"1": "damage", "2": "heal"} {
		_, _, outcome, err := s.Doc.DoTo(character(t, "hp=9").Doc, sheetstest.Request("cast spell="+spell, 4))
		check.OK(t, err)
		if blows := outcome.Blows; len(blows) != 1 || blows[0].Action != action || blows[0].Args["amount"] != "5" {
			t.Errorf("spell %s brings %v, want %s of 5", spell, blows, action)
		}
	}
}

func TestTurningUndead(t *testing.T) {
	s := character(t, "class=Cleric level=6")
	for hitDice, target := range map[int]int{8: 11, 7: 9, 6: 7, 5: 5, 4: 3} {
		call := fmt.Sprintf("turn_undead hd=%d", hitDice)
		s.Do(call, target/2, target/2+1).Want("result.passed=true result.destroyed=false").
			Do(call, target/2, target/2).Want("result.passed=false")
	}
	wantChance(t, s, "turn_undead hd=6", 21.0/36)
	wantChance(t, s, "turn_undead hd=8 modifier=-1", 1.0/36)
	s.Do("turn_undead hd=3").Want("result.passed=true result.destroyed=false").
		Do("turn_undead hd=2").Want("result.passed=true result.destroyed=false").
		Do("turn_undead hd=1").Want("result.passed=true result.destroyed=true").
		Refuses("turn_undead hd=9", "too strong").
		Set("gear.1.name=Relic gear.1.modifiers=turning_level+1").
		Do("turn_undead hd=9", 5, 6).Want("result.passed=true")
	character(t, "class=Fighter").Refuses("turn_undead hd=1", "only a Cleric")
}

func TestAThiefsSkillsAtEachLevel(t *testing.T) {
	for skill, numbers := range map[string][]int{
		"locks":         {17, 23, 27, 31, 35, 45, 55, 65, 75, 85, 95, 97, 97},
		"traps":         {14, 17, 20, 23, 33, 43, 53, 63, 73, 83, 93, 95, 95},
		"pockets":       {23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 105, 105},
		"move_silently": {23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 95, 95},
		"climb":         {87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 98},
		"hide":          {13, 17, 20, 27, 30, 37, 47, 57, 67, 77, 87, 90, 90},
	} {
		s := character(t, "class=Thief")
		for i, number := range numbers {
			s.Set(fmt.Sprintf("level=%d", i+1)).Want(fmt.Sprintf("thief.%s=%d", skill, number))
			wantChance(t, s, "check skill="+skill, min(1, float64(number)/100))
		}
	}
	character(t, "class=Fighter").Want("thief.locks=").Refuses("thief_skill skill=locks", "only a Thief").Refuses("check skill=locks")
}

func TestAThiefRollsAtOrUnderWithModifiers(t *testing.T) {
	s := character(t, "class=Thief gear.1.name=Picks gear.1.modifiers=skill:Locks+10,thief.hide+2").
		Want("thief.locks=27 thief.traps=14 thief.hide=15").
		Warns().
		Do("check skill=locks", 27).Want("result.passed=true").
		Do("check skill=locks", 28).Want("result.passed=false").
		Do("thief_skill skill=locks modifier=5", 32).Want("result.passed=true").
		Do(`check skill="Move silently"`, 23).Want("result.passed=true")
	check.Text(t, s.Doc.Values().Get("thief.locks").Working, "Picks +10")
	s.Set("skills.1.name=Climb").Do("check skill=Climb", 87).Want("result.passed=true result.target=87").
		Set("skills.1.dice=d6 skills.1.target=4").Do("check skill=Climb", 3).Want("result.passed=false").
		Do("thief_skill skill=climb", 3).Want("result.passed=true")
}

func TestAnAbilityIsRolledAtOrUnder(t *testing.T) {
	s := character(t, "dex=13").
		Do("check_ability attr=dex", 13).Want("result.passed=true").
		Do("check_ability attr=dex", 14).Want("result.passed=false").
		Refuses("check_ability attr=zen", "fill in Zen")
	wantChance(t, s, "check_ability attr=dex modifier=2", 0.75)
}

func TestANaturalTwentyHitsAndANaturalOneMisses(t *testing.T) {
	s := character(t, "attack_bonus=2 weapons.1.damage=1d6 weapons.1.firearm=true").
		Do("attack ac=30", 20, 4, 5).Want("result.hit=true result.damage=4").
		Do("attack ac=30", 19).Want("result.hit=false").
		Do("attack ac=3", 1).Want("result.hit=false")
	wantChance(t, s, "attack ac=30", 0.05)
	wantChance(t, s, "attack ac=3", 0.95)
}

func TestDamageCanGoToHitPointsAlone(t *testing.T) {
	s := character(t, "hp=9").
		Do("damage amount=5 location=none").Want("hp_now=4 limbs.head.now=4 limbs.torso.now=6 status=wounded").
		Do("damage amount=2 location=left_leg")
	check.Text(t, s.Outcome.Text, "left leg, which is down to 3", "2 of 9 hit points")
	s.Do("damage amount=2 location=none").Want("status=down")
	character(t, "").Refuses("damage amount=1 location=none", "fill in Hit points")
}

func TestAStatusIsReallyEntered(t *testing.T) {
	character(t, "hp=9").
		Do("set_status status=down").Want("status=down status_override= hp_now=0").
		Do("heal amount=2").Want("status=wounded").
		Do("set_status status=dead").Want("status=dead status_override= limbs.head.now=0").
		Do("set_status status=fit").Want("status=fit status_override= hp_now=9").
		Do("set_status status=maimed").Want("status_override=maimed")
}
