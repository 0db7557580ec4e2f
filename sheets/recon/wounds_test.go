package recon_test

import (
	"errors"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// PT 32, SR 64.
const sturdy = "st=80 al=66 ag=55 mo=49 "

func TestEachWoundBelowPTRollsUntilHeIsInShock(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=49", 64).Want("status=wounded result.shock=false").
		Do("damage amount=0").
		Do("damage amount=1", 65).Want("status=shock result.shock=true").
		Do("damage amount=1").Want("st_now=29 status=shock pt=32 sr=64 st=80")
}

func TestOnlyASoldierInShockBleeds(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=60", 1).
		Do("turn").Want("st_now=20 result.bled=0")
}

func TestInShockHeTakesNoActionsButStillFeelsAndEats(t *testing.T) {
	soldier(t, sturdy+"skills.1.target=50 weapons.1.target=50 weapons.1.magazine=5 weapons.1.loaded=1 weapons.1.reserve=5").
		Do("damage amount=60", 100).
		Refuses("fire", "in shock").
		Refuses("reload", "in shock").
		Refuses("check skill=1", "in shock").
		Refuses("check attr=ag", "in shock").
		Do("check attr=mo", 1).
		Do("morale event=sleepless").
		Do("chow kind=rice").Want("mo_now=44")
}

func TestFirstAidStopsTheBleedingAndRestoresNothing(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=60", 100).
		Do("treat skill=first_aid target=40", 41).Want("status=shock result.passed=false").
		Do("treat skill=first_aid target=40 grades=3", 40).Want("status=stable st_now=20 result.healed=0").
		Do("turn").
		Do("check attr=ag", 1).
		Do("damage amount=1", 64).Want("status=stable").
		Do("damage amount=1", 65).Want("status=shock")
}

func TestHealingEndsShockAtPTAndStopsAtFullStrength(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=60", 100).
		Do("heal amount=11").Want("st_now=31 status=shock").
		Do("heal amount=1").Want("status=wounded").
		Do("damage amount=1", 1).Want("status=wounded").
		Do("heal amount=500").Want("st_now=80 status=fit result.healed=49")
}

func TestAtZeroHeIsUnconsciousAndTheClockRuns(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=80").Want("st_now=0 status=unconscious minutes_left=80").
		Do("wait minutes=30").
		Do("damage amount=5").Want("st_now=-5 minutes_left=50").
		Do("turn").
		Refuses("chow", "unconscious").
		Do("wait minutes=49").Want("status=unconscious minutes_left=1").
		Do("wait minutes=1").Want("status=dead minutes_left=0").
		Refuses("heal amount=50", "dead").
		Refuses("treat target=99", "dead")
}

func TestBleedingGivesWayToTheDeathClock(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=78", 100).
		Do("turn", 4).Want("st_now=-2 status=unconscious minutes_left=80").
		Do("turn").Want("st_now=-2")
}

func TestTreatmentStopsTheClockAndDamageRestartsIt(t *testing.T) {
	soldier(t, sturdy).
		Do("damage amount=90").
		Do("wait minutes=30").
		Do("treat skill=first_aid target=50", 1).
		Do("wait minutes=500").Want("status=unconscious minutes_left=").
		Do("damage amount=1").Want("minutes_left=80")
}

func TestHealingAboveZeroEndsTheClock(t *testing.T) {
	for amount, status := range map[string]string{"10": "unconscious", "11": "stable", "42": "wounded", "90": "fit"} {
		soldier(t, sturdy).
			Do("damage amount=90").
			Do("heal amount=" + amount).Want("status=" + status)
	}
	soldier(t, sturdy).
		Do("damage amount=90").
		Do("heal amount=11").
		Do("new_day").Want("status=stable minutes_left=")
}

func TestShockByTotalDamage(t *testing.T) {
	soldier(t, sturdy+"house.shock=damage_over_pt").
		Do("damage amount=32").Want("status=wounded").
		Do("damage amount=2", 65).Want("st_now=46 status=shock").
		Do("heal amount=1").Want("status=shock").
		Do("heal amount=1").Want("status=wounded")
}

func TestANewDayAsksBeforeSomeoneDiesOfIt(t *testing.T) {
	s := soldier(t, sturdy).Do("damage amount=80")
	request := sheetstest.Request("new_day")
	request.Interactive = true
	if _, _, err := s.Doc.Do(request); !errors.As(err, new(*sheets.Question)) {
		t.Errorf("got %v, want a question", err)
	}
	s.Do("new_day").Want("status=dead")
}

func TestTheMDSetsCurrentValuesAndRollsNothing(t *testing.T) {
	soldier(t, "st_now=10 "+sturdy).Want("st=80 st_now=10 status=wounded").
		Set("st_now=-3").Want("status=unconscious minutes_left=80").
		Set("minutes_left=5").
		Do("wait minutes=5").Want("status=dead").
		Set("st_now=80").Want("status=fit").
		Set("mo_now=20").
		Set("mo_now=120").Want("mo=49 mo_now=120 shifts.1.amount=71").
		Do("reset_morale").Want("mo_now=49")
	_, err := soldier(t, sturdy).Doc.Set(sheetstest.Edits("st_now=81")...)
	check.Error(t, err, "st_now", "80")
}

func TestASetStatusHoldsUntilCleared(t *testing.T) {
	soldier(t, sturdy).
		Set("status=Shock").
		Do("turn", 2).Want("status=shock st_now=78").
		Set("status=").Want("status=wounded")
}

func TestABlankIsNotZero(t *testing.T) {
	soldier(t, "").Want("status=fit pt= sr= in= st_now= mo_now= load=0").Warns().Refuses("damage amount=1", "Strength")
	soldier(t, "st=80").Do("damage amount=79").Want("status=wounded")
}
