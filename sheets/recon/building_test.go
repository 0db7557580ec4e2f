package recon_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/recon"
)

func TestTheGuideIsDoneInAnyOrder(t *testing.T) {
	s := soldier(t, "")
	s.StepsLeft("Attributes", "Who he is", "Skills", "Kit")
	s.Do("add_kit kit=Rifleman").StepsLeft("Attributes", "Who he is", "Skills")
	s.Set("skills.1.name=Swimming rank=PFC mos=Point").StepsLeft("Attributes", "Who he is", "Skills")
	check.Text(t, s.Doc.Guide()[1].Left, "alignment")
	check.Text(t, s.Doc.Guide()[2].Left, "target of Swimming")
	s.Set("skills.1.target=40 alignment=karmic").StepsLeft("Attributes")
	s.Do("roll_attributes", 80, 66, 55, 49).Warns().StepsLeft()
}

func TestALowScoreSaysWhatToDo(t *testing.T) {
	soldier(t, "ag=8").Warns("Agility 8 is under 30. Roll again")
}

func TestAnOfferedNameFillsItsRowWithSuggestions(t *testing.T) {
	s := soldier(t, `weapons.1.name="M1911 pistol" skills.1.name=Tracking gear.1.name=Canteen`).
		Want("weapons.1.damage=3d10 weapons.1.loaded=7 skills.1.target=50 load=5").
		Set(`weapons.1.target=65 weapons.1.name="M16 rifle"`).
		Want("weapons.1.target=65 weapons.1.damage=4d10 weapons.1.loaded=20 weapons.1.reserve=180 load=9.5")
	for _, key := range []string{"weapons.1.damage", "weapons.1.weight", "skills.1.target", "gear.1.weight"} {
		if !s.Doc.Values().Get(key).Suggested {
			t.Errorf("%s is not marked as a suggestion", key)
		}
	}
}

func TestExampleAKitIsPackedInItsRucksack(t *testing.T) {
	soldier(t, "").Do("add_kit kit=Rifleman").Want("load=35.5").Set("gear.1.carried=false").Want("load=13.5")
	for _, kit := range kitsOffered(t) {
		soldier(t, "").Do(`add_kit kit="` + kit + `"`).Want("gear.3.in=Rucksack weapons.2.loaded=7").Warns()
	}
}

func kitsOffered(t *testing.T) []string {
	t.Helper()
	action, err := soldier(t, "").Doc.Action(sheets.ActionAddKit)
	check.OK(t, err)
	return action.Args[0].OptionKeys()
}

func TestAWeaponIsWeighedOnce(t *testing.T) {
	soldier(t, "weapons.1.name=Machete weapons.1.weight=2").Want("load=2").Warns().
		Set("gear.1.name=machete gear.1.weight=2").Want("load=4").Warns("Machete is weighed twice")
}

const gunner = sturdy + "weapons.1.name=Rifle weapons.1.target=60 weapons.1.damage=2d10 gear.1.name=Charm "

func TestExampleADamageBonus(t *testing.T) {
	s := soldier(t, gunner+"gear.1.modifiers=damage+3").Do("fire", 1, 4, 5).Want("result.damage=12 weapons.1.damage_bonus=3")
	check.Text(t, s.Doc.Values().Get("weapons.1.damage_bonus").Working, "Charm +3")
	check.Text(t, s.Doc.Values().Get("weapons.1.line").Display(), "2d10 +3", "Charm")
	s.Set("gear.1.carried=false").Do("fire", 1, 4, 5).Want("result.damage=9 weapons.1.line=").
		Set("gear.1.carried=true gear.1.modifiers=damage-10").Do("fire", 1, 4, 5).Want("result.damage=0")
}

func TestGearChangesShotsSkillsAndTheirOdds(t *testing.T) {
	s := soldier(t, gunner+"skills.1.name=Radio skills.1.target=40 gear.1.modifiers=attack+10,skill:Radio+5,al+4").Warns().
		Do("fire", 70, 1, 1).Want("result.target=70 result.hit=true").
		Do("check skill=Radio", 45).Want("result.passed=true").
		Do("check attr=al", 70).Want("result.target=70")
	if chance := s.Doc.Preview(sheetstest.Call("fire")).Chance.N; chance != 0.7 {
		t.Errorf("the chance to hit is %v, want 0.7", chance)
	}
}

func TestABipodIsASwitchForItsOwnGun(t *testing.T) {
	soldier(t, sturdy).Do(`add_kit kit="Machine gunner"`).
		Do("fire weapon=1", 100).Want("result.target=50").
		Set("gear.6.on=true").
		Do("fire weapon=1", 100).Want("result.target=60").
		Do("fire weapon=2", 100).Want("result.target=50")
}

func TestAwardingXP(t *testing.T) {
	soldier(t, "xp=50").Do("award_xp amount=150").Want("xp=200 result.xp=200").Do("buy_initiative").Want("xp=0")
}

func TestExampleASwapLeavesWhatWasGainedInPlay(t *testing.T) {
	soldier(t, "st=80 al=70 raised.al=10 mo=50").Want("in=11").
		Do("swap_scores attr=st other=al").Want("st=60 al=90 mo=50 raised.al=10 in=13").
		Do("swap_scores attr=st other=al").Want("st=80 al=70 in=11")
	soldier(t, "al=70 raised.al=10 mo=55 raised.mo=5").Do("swap_scores attr=al other=mo").Want("al=60 mo=65 in=11")
	soldier(t, "al=70 raised.al=10").Do("swap_scores attr=al other=ag").Want("al= ag=60 raised.al=0")
}

func TestChoosingAStatusSetsTheRealState(t *testing.T) {
	soldier(t, "st=80 mo=49").Do("damage amount=49", 65).Want("status=shock").
		Do("set_status status=stable").Want("status=stable status_override= wounds.bleeding=false").
		Do("turn").Want("st_now=31").
		Do("set_status status=shock").Want("status=shock status_override=").
		Do("set_status status=stable").
		Do("damage amount=45").Want("status=unconscious minutes_left=80").
		Do("set_status status=stable").Want("status=unconscious minutes_left= status_override=").
		Do("new_day").
		Do("heal amount=94").Want("status=fit").
		Do("set_status status=dead").Want("wounds.dead=true status_override=").
		Do("set_status status=fit").Want("wounds.dead=false status_override=").
		Do("set_status status=stable").Want("status_override=stable wounds.stabilized=false")
}

func TestAnUpdateMovesWeightsOntoWeapons(t *testing.T) {
	old := sheetstest.FromFile(t, "../testdata/recon-v1.muster")
	old.Want("load=38.1 weapons.1.weight=").
		Do("update_rules").Want(`load=38.1 weapons.1.weight=7 weapons.2.weight=2.5 gear.1.name="Rucksack and web gear" result.changes=0`).
		Warns()
	if !old.Doc.Values().Get("weapons.1.weight").Suggested {
		t.Error("a suggested weight has lost its mark")
	}
}

func TestAnUpdateLeavesGearThatSaysMore(t *testing.T) {
	for _, more := range []string{"gear.1.count=2", "gear.1.notes=Spare", "gear.1.carried=false", "gear.1.in=3", "gear.4.in=1"} {
		old := sheetstest.FromFile(t, "../testdata/recon-v1.muster")
		load := old.Set(more).Doc.Values().Get("load").Value.String()
		old.Do("update_rules").Want(`gear.1.name="M16 rifle" weapons.1.weight= weapons.2.weight=2.5 load=` + load)
	}
}

func TestWhatAnEarlierReaderWouldMisreadIsVersionTwo(t *testing.T) {
	soldier(t, gunner).SavesAsVersion(1)
	soldier(t, "weapons.1.weight=7").SavesAsVersion(2)
	soldier(t, gunner).Do("add_effect name=Hot key=weapons.1.damage_bonus amount=1").SavesAsVersion(2)
}

func TestTheSecondVersionOpensWholeAndSavesTheSame(t *testing.T) {
	sheetstest.FromFile(t, "../testdata/recon-v2.muster").
		Want(`load=68.6 weapons.1.damage_bonus=3 weapons.3.target_now=60 weapons.3.damage_bonus=2 rations.1.page="Book 7"`)
}

func TestSamplesAndRandomSoldiersAreFinished(t *testing.T) {
	game := sheetstest.Game(t, "recon")
	docs, err := game.Samples()
	check.OK(t, err)
	for seed := range uint64(40) {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(seed)), nil)
		check.OK(t, err)
		docs = append(docs, doc)
	}
	for _, doc := range docs {
		sheetstest.With(t, doc).StepsLeft()
		if doc.IsOutdated() || len(doc.Warnings()) > 0 || doc.Values().Get("weapons.1.weight").Value.Blank {
			t.Errorf("%s is out of date, lacks a weapon's weight or has warnings: %q", doc.Title(), doc.Warnings())
		}
	}
}

func TestARandomSoldierDrawsOnTheBook(t *testing.T) {
	game, err := recon.Game()
	check.OK(t, err)
	game.House.Set(sheets.HouseContent{Entries: map[string][]sheets.Given{
		"weapons": {{"name": "Crossbow", "damage": "2d10"}},
		"skills":  {{"name": "Swimming", "target": "33"}},
		"gear":    {{"name": "Anvil", "weight": "90"}},
	}})
	doc, err := game.Random(dice.NewRoller(dice.Seeded(1)), sheetstest.Edits("mos=Point"))
	check.OK(t, err)
	sheetstest.With(t, doc).Want("weapons.3.name=Crossbow skills.6.name=Swimming skills.6.target=33 gear.6.name=Anvil").Warns().StepsLeft()
}

func TestLowScoresKeepTheGuideOpenUntilItIsPutAway(t *testing.T) {
	for _, scores := range []string{"st=60 al=60 ag=59 mo=50", "st=60 al=60 ag=60 mo=29"} {
		s := soldier(t, scores).StepsLeft("Attributes", "Who he is", "Skills", "Kit").Warns("Roll again")
		s.Set("guide_hidden=true").Warns()
	}
	soldier(t, "st=60 al=60 ag=60 mo=30").StepsLeft("Who he is", "Skills", "Kit")
}

func TestRollingOverScoresAsksFirst(t *testing.T) {
	request := func(confirmed bool) sheets.Request {
		request := sheetstest.Request("roll_attributes", 60, 60, 60, 60)
		request.Interactive, request.Confirmed = true, confirmed
		return request
	}
	_, _, err := soldier(t, "").Doc.Do(request(false))
	check.OK(t, err)
	_, _, err = soldier(t, "st=80").Doc.Do(request(false))
	check.Error(t, err, "in place of the scores")
	after, _, err := soldier(t, "st=80").Doc.Do(request(true))
	check.OK(t, err)
	sheetstest.With(t, after).Want("st=60")
}
