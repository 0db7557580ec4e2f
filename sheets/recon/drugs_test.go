package recon_test

import "testing"

// He has PT 32 and SR 65.
const sober = "st=80 al=60 ag=70 mo=50"

func TestExampleAnOpiate(t *testing.T) {
	soldier(t, "st=80 al=60 mo=50").
		Do("take_drug kind=opiate", 60, 10).Want("al_now=40 mo_now=90 result.trip=good result.addicted=false").
		Do("wait minutes=59").Want("al_now=40 mo_now=90").
		Do("wait minutes=1").Want("al=60 mo_now=50 pt=32").Do("check attr=al", 60).Want("result.target=60")
}

func TestEachDrugOnEachTrip(t *testing.T) {
	for _, c := range []struct {
		kind string
		roll int
		want string
	}{
		{"psychoactive", 50, "al_now=45 pt=32 mo_now=70 result.trip=usual"},
		{"psychoactive", 51, "al_now=45 pt=32 mo_now=80 result.trip=good"},
		{"opiate", 1, "al_now=40 pt=22 mo_now=80"},
		{"opiate", 76, "al_now=40 pt=32 mo_now=30 result.trip=bad"},
		{"stimulant", 75, "al_now=70 pt=27 mo_now=75 result.trip=good"},
		{"alcohol", 1, "al_now=50 ag_now=60 pt=27 mo_now=60"},
		{"alcohol", 100, "al_now=50 ag_now=60 pt=32 mo_now=30"},
	} {
		soldier(t, sober).Do("take_drug kind="+c.kind, c.roll, 1).Want(c.want + " sr=65")
	}
}

func TestASecondDoseTakesThePlaceOfTheFirst(t *testing.T) {
	s := soldier(t, sober).Do("take_drug kind=stimulant", 1, 1).Do("take_drug kind=stimulant", 1, 1).Want("al_now=70 mo_now=65")
	s.Do("take_drug kind=stimulant", 90, 1).Want("pt=32 mo_now=30").Do("check attr=al", 1).Want("result.target=60")
	s.Do("take_drug kind=alcohol minutes=120", 1, 1).Want("mo_now=40").Do("wait minutes=60").Want("mo_now=60")
}

func TestFailingShockResistanceIsAddiction(t *testing.T) {
	soldier(t, sober).Do("take_drug kind=opiate", 1, 65).Want("result.addicted=false").
		Do("take_drug kind=opiate modifier=-10", 1, 56).Want("result.addicted=true").
		Do("new_day").Want("conditions.1.name=Addicted")
}

func TestADrugPutsShockFurtherOffUnderEitherTrigger(t *testing.T) {
	soldier(t, sober).Do("take_drug kind=opiate", 1, 1).Do("damage amount=58").Do("damage amount=1", 66).Want("status=shock")
	soldier(t, sober+" house.shock=damage_over_pt").Do("take_drug kind=opiate", 1, 1).Want("pt=42").Do("damage amount=42")
	soldier(t, sober).Do("take_drug kind=opiate", 1, 1).Set("house.shock=damage_over_pt").Do("damage amount=42").Want("pt=42")
}

func TestADoseThatCannotBeTaken(t *testing.T) {
	soldier(t, sober).Refuses("take_drug kind=opiate minutes=29", "30").Refuses("take_drug kind=opiate minutes=121", "120")
	soldier(t, "al=60").Refuses("take_drug kind=opiate", "Strength and Morale")
	soldier(t, sober+" wounds.dead=true").Refuses("take_drug kind=opiate", "dead")
}

func TestOneWhoHasSurrenderedDoesNothingButStillFeels(t *testing.T) {
	soldier(t, sober+" weapons.1.name=Gun weapons.1.target=50").Do("add_condition name=Surrendered").
		Refuses("fire", "Surrendered").Refuses("reload", "Surrendered").Refuses("check attr=ag", "Surrendered").
		Do("morale event=propaganda").Do("check attr=mo", 45).Want("result.passed=true")
}
