package robotech_test

import (
	"encoding/json"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestThePresetsLandSpeeds(t *testing.T) {
	for model, ls := range map[string]string{
		"Battloid":            "10",
		"Excalibur":           "9",
		"Gladiator":           "11",
		"Mac II":              "3",
		"Raidar X":            "13",
		"Spartan":             "7",
		"Tactical Battle Pod": "28",
	} {
		sheetstest.New(t, "robotech", `model="`+model+`"`).Want("ls=" + ls)
	}
	sheetstest.New(t, "robotech", "kph=95 weapons.1.range_m=1249").Want("ls=10 half_ls=5 weapons.1.range_hexes=24")
}

func TestTheCalculators(t *testing.T) {
	for _, c := range []struct {
		line  string
		faces []int
		want  []string
	}{
		{
			"missile warhead=high_explosive damage=2d6x10",
			[]int{3, 4, 5, 6},
			[]string{`"damage":70`, `"sdc":11`, `"critical":false`, `"parts":[]`},
		},
		{"missile warhead=fragmentation damage=2d6x10", []int{3, 4}, []string{`"damage":70`, `"parts":[30,40]`}},
		{"missile warhead=armor_piercing damage=2d6x10", []int{6, 1}, []string{`"critical":true`}},
		{"missile warhead=armor_piercing damage=2d6x10", []int{5, 5}, []string{`"critical":false`}},
		{"missile warhead=armor_piercing damage=2d6x10 miniatures=true", []int{1, 1}, []string{`"critical":true`}},
		{"missile warhead=plasma damage=3d6x10", []int{1, 2, 3, 4, 5, 6}, []string{`"rounds":[60,90,60]`, `"damage":210`}},
		{"missile warhead=multi_warhead damage=3d6x10", []int{4, 17, 9, 1, 1, 1}, []string{`"attack":17`, `"damage":30`}},
		{"missile warhead=multi_warhead damage=3d6x10 miniatures=true", []int{4, 9, 1, 1, 1}, []string{`"attack":9`}},
		{"missile warhead=melee damage=2d6", []int{6, 5}, []string{`"critical":false`, `"sdc":0`}},
		{"missile warhead=melee damage=2d6 miniatures=true", []int{6, 6}, []string{`"critical":true`, `"sdc":12`}},
		{"volley missiles=20 chaff=medium count=2", []int{1, 2, 3, 4}, []string{`"missiles":10`, `"penalty":-2`}},
		{"volley missiles=3 chaff=long count=2", []int{1, 2, 3}, []string{`"missiles":0`, `"penalty":0`}},
		{"volley missiles=9", nil, []string{`"missiles":9`, `"penalty":-1`}},
	} {
		outcome, err := sheetstest.Game(t, "robotech").Calculate(sheetstest.Request(c.line, c.faces...))
		check.OK(t, err)
		result, err := json.Marshal(outcome.Result)
		check.OK(t, err)
		check.Text(t, string(result), c.want...)
		if len(outcome.Dice) != len(c.faces) {
			t.Errorf("%s rolled %v", c.line, outcome.Dice)
		}
	}
	_, err := sheetstest.Game(t, "robotech").Calculate(sheetstest.Request("missile warhead=plasma damage=2d6+1"))
	check.Error(t, err, "such as 2d6x10")
}

func mecha(t *testing.T) *sheetstest.Sheet {
	return sheetstest.New(
		t,
		"robotech",
		"actions=3 piloting=60 parts.1.name=Body parts.1.mdc=100 parts.2.name=Head parts.2.mdc=20 weapons.1.damage=2d6 weapons.1.ammo=3",
	)
}

func TestMomentumLastsUntilAFumbleOrTheLastAction(t *testing.T) {
	mecha(t).
		Do("attack", 10, 3, 4).
		Want("result.damage=7 round.momentum=true actions_now=2").
		Do("attack", 1).
		Want("result.fumble=true round.momentum=false").
		Do("lock", 60).
		Want("result.passed=true actions_now=1").
		Do("attack", 10, 1, 1).
		Want("round.momentum=false").
		Refuses("dodge", "no actions left").
		Do("new_round").
		Want("actions_now=3").
		Refuses("attack", "no ammunition")
}

func TestMDCIsKeptByPart(t *testing.T) {
	mecha(t).
		Do("damage amount=20 part=Head").
		Want("parts.2.mdc_now=0 parts.1.mdc_now=100 status=damaged").
		Do("heal amount=5 part=2").
		Want("parts.2.mdc_now=5").
		Do("damage amount=100").
		Want("status=destroyed").
		Set("parts.1.mdc_now=40").
		Want("parts.1.damage=60")
}

func TestPlasmaBurnsDownUnlessItIsShakenOff(t *testing.T) {
	mecha(t).
		Do("ignite damage=2d6x10").
		Do("new_round", 1, 2).
		Want("parts.1.mdc_now=70").
		Do("new_round", 4).
		Want("parts.1.mdc_now=30 burning=false")
	mecha(t).
		Do("ignite damage=2d6").
		Do("shake_off", 61).
		Want("burning=true actions_now=0").
		Do("new_round", 1, 1).
		Do("dodge", 5).
		Refuses("shake_off", "no other action").
		Set("house.miniatures=true").
		Do("shake_off", 60).
		Want("burning=false actions_now=1")
}
