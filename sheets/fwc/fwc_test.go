package fwc_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestEachItemsCost(t *testing.T) {
	const gun = "massive=false weapons.1.base_points=60 weapons.1.range_points=40 "
	for pairs, cost := range map[string]string{
		"hits=8 base_cost=100":   "140",
		"hits=8 threshold=1":     "-40",
		"hits=8 threshold=2":     "0",
		"hits=8 threshold=4":     "120",
		"hits=8 threshold=5":     "160",
		"cv=8 cv_cost=45":        "23",
		"hits=5 expendable=true": "35",
		"electronic_warfare=3":   "45",
		"aegis=70":               "70",
		"weapons.1.av=4 weapons.1.artillery=on_board weapons.1.range_points=30":  "90",
		"weapons.1.av=4 weapons.1.artillery=off_board weapons.1.range_points=30": "210",
		gun + "stabilized=true":     "110",
		gun + "weapons.1.only=soft": "50",
		gun + "weapons.1.shots=3":   "75",
		gun + "weapons.1.only=hard weapons.1.half_infantry=true weapons.1.shots=2":                 "30",
		gun + "weapons.1.divisible=true weapons.1.half_vehicles=true":                              "100",
		gun + "weapons.2.base_points=25 weapons.3.base_points=20":                                  "119",
		gun + "weapons.2.base_points=25 massive=true stabilized=true walker=true":                  "145",
		gun + "weapons.2.base_points=1 weapons.3.base_points=1 weapons.4.base_points=2":            "102",
		"weapons.1.av=4 weapons.1.artillery=on_board weapons.2.av=4 weapons.2.artillery=off_board": "370",
	} {
		t.Run(pairs, func(t *testing.T) { sheetstest.New(t, "fwc", pairs).Want("cost=" + cost) })
	}
	sheetstest.New(t, "fwc", "stabilized=true").Warns("only a walker")
}

func titan(t *testing.T) *sheetstest.Sheet {
	return sheetstest.New(t, "fwc", "hits=8 shields=2 move=5 weapons.1.kind=primary weapons.2.name=A weapons.3.name=B")
}

func TestOnlyFullThresholdsTakeHitPoints(t *testing.T) {
	titan(t).
		Do("fire_to_damage hits=2").
		Want("hits_now=8").
		Do("fire_to_damage hits=8", 1, 5).
		Want("hits_now=6 result.lost=2 result.criticals=0").
		Do("fire_to_damage hits=30").
		Want("hits_now=0 status=destroyed").
		Refuses("fire_to_damage hits=3", "destroyed")
}

func TestCriticalsChain(t *testing.T) {
	// Two sixes. The first critical takes two more points, one of which is a third critical.
	titan(t).
		Do("fire_to_damage hits=6", 6, 6, 3, 6, 1, 4, 2, 2).
		Want("hits_now=4 result.criticals=3 weapons.3.destroyed=true weapons.2.destroyed=false shields_now=0").
		Refuses("restore_shields", "generator")
}

func TestACriticalThatCannotApplyIsRolledAgain(t *testing.T) {
	titan(t).
		Do("fire_to_damage hits=12", 6, 6, 6, 6, 1, 1, 6, 6, 5, 1, 4).
		Want("move_now=0 weapons.1.destroyed=true weapons.2.destroyed=true weapons.3.destroyed=true hits_now=4")
	titan(t).Set("hits=4").Do("fire_to_damage hits=6", 6, 6, 3).Want("status=destroyed result.criticals=1")
}

func TestWhoTestsForSuppression(t *testing.T) {
	titan(t).
		Do("suppression primary=true").
		Want("result.tests=false").
		Do("lose_shields amount=2").
		Do("suppression").
		Want("result.tests=false").
		Do("suppression primary=true").
		Want("result.tests=true").
		Set("massive=false").
		Do("suppression").
		Want("result.tests=true").
		Set("suppressed=true").
		Do("suppression").
		Want("result.tests=false result.falls_back=true")
}

func TestTheTurnPanelFiresEachWeaponThatIsLeft(t *testing.T) {
	firer, target := titan(t).Set("weapons.2.av=4 weapons.3.destroyed=true").Doc, titan(t).Doc
	if buttons := firer.Game().Board.WeaponButtons(firer); len(buttons) != 3 {
		t.Errorf("the buttons are %v, want one for each weapon", buttons)
	}
	_, hit, outcome, err := firer.DoTo(target, sheetstest.Request("inflict weapon=A hits=3", 1))
	check.OK(t, err)
	check.Text(t, outcome.Text, "fires A, with AV 4")
	sheetstest.With(t, hit).Want("hits_now=7")

	_, _, _, err = firer.DoTo(target, sheetstest.Request("inflict weapon=B hits=3", 1))
	check.Error(t, err, "B is destroyed")
}

func TestAUnitThatIsStoppedCannotFireButCanBeHit(t *testing.T) {
	fled := titan(t).Do("add_condition name=Fled")
	_, _, _, err := fled.Doc.DoTo(titan(t).Doc, sheetstest.Request("inflict hits=3", 1))
	check.Error(t, err, "cannot act (Fled)")
	fled.Do("fire_to_damage hits=3", 1).Want("hits_now=7")
}

func TestRestrictedShotsRunOut(t *testing.T) {
	fire := sheetstest.Request("inflict weapon=A hits=0")
	firer, target, _, err := titan(t).Set("weapons.2.shots=1").Doc.DoTo(titan(t).Doc, fire)
	check.OK(t, err)
	sheetstest.With(t, firer).Want("weapons.2.fired=1")

	_, _, _, err = firer.DoTo(target, fire)
	check.Error(t, err, "A has no shots left")
}
