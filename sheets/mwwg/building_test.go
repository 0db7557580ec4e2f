package mwwg_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/mwwg"
)

func TestTheGuideIsDoneInAnyOrder(t *testing.T) {
	s := woman(t, "").StepsLeft("Attributes", "Skills", "Points", "Kit").
		Do("add_kit kit=Gunslinger").StepsLeft("Attributes", "Skills", "Points").
		Set("skills.1.name=Swinging skills.1.level=2").StepsLeft("Attributes", "Points").
		Set("str=8 dex=12 looks=10 macho=10 health=10").StepsLeft("Points")
	check.Text(t, s.Doc.Guide()[2].Left, "10 points left")
	check.Text(t, s.Set(`traits.1.name="Deflect Bullets"`).Doc.Guide()[2].Left, "10 points over")
	check.Text(t, s.Set(`traits.1.name="Look Good in Armor"`).Doc.Guide()[2].Left, "cost of Look Good in Armor")
	s.Set(`traits.1.name="Scream for Help"`).StepsLeft().Warns().
		Do("swap_scores attr=str other=dex").Want("str=12 dex=8 points_left=0")
}

func TestANegativeCostIsADisadvantage(t *testing.T) {
	s := woman(t, "traits.1.name=Pet traits.2.name=Clumsy traits.2.cost=-5").
		Want("traits.1.kind=Advantage traits.2.kind=Disadvantage points_left=65")
	check.Text(t, s.Doc.Values().Get("points_left").Working, "advantages −10", "disadvantages +5")
}

func TestTwoSkillsAreNotForNuns(t *testing.T) {
	woman(t, `type="Macho Woman" skills.1.name="Cavort About" skills.2.name="Disgust Onlookers" skills.3.name=Swinging`).Warns().
		Set(`type="Renegade Nun"`).Warns("Cavort About is not a skill for a Renegade Nun", "Disgust Onlookers is not")
}

const eagleEye = `traits.1.name="Eagle eye" traits.1.modifiers=`

func TestExampleANumberToHit(t *testing.T) {
	s := armed(t, `skills.1.name="Shoot Big Guns" skills.1.level=1 `+eagleEye+"attack+2", "Shotgun").
		Do("fire", 5, 5, 5).Want("weapons.1.to_hit=15 result.target=15 result.hit=true").Warns()
	check.Text(t, s.Doc.Values().Get("weapons.1.to_hit").Working, "To hit 15 = Dexterity 12, Shoot Big Guns +1, Eagle eye +2")
	s.Set("traits.1.on=false").Want("weapons.1.to_hit=13").Set("dex=").Want("weapons.1.to_hit=")
}

func TestEveryShotUsesTheNumberToHit(t *testing.T) {
	for _, modifier := range []string{"attack-2", "dex-2", "skill-2", `"skill:Shoot Big Guns-2"`} {
		for _, skill := range []string{"", ` skills.1.name="Shoot Big Guns"`} {
			s := armed(t, eagleEye+modifier+skill, "Lever Rifle").Warns().
				Do("fire aim=true", 1, 1, 1).Want("weapons.1.to_hit=10 result.target=11")
			check.Text(t, s.Doc.Values().Get("weapons.1.to_hit").Working, "Eagle eye −2")
			if chance := s.Doc.Preview(sheetstest.Call("fire")).Chance.N; chance != 0.5 {
				t.Errorf("with %s, the chance to hit is %v, want 0.5", modifier, chance)
			}
		}
	}
}

func TestEachOfTwoGunsHasItsOwnNumberToHit(t *testing.T) {
	armed(t, twoGuns(2)+" "+eagleEye+"attack+1", "Six-Shooter", "Six-Shooter").
		Do("fire_two", 4, 5, 5, 5, 5, 5).Want("result.target=14 result.hits=1").
		Do("add_effect name=Steady key=weapons.2.to_hit amount=1").SavesAsVersion(2).
		Do("fire_two", 5, 5, 5, 5, 5, 5).Want("result.target=14 result.hits=1")
}

func TestADamageModifierCountsForEveryGun(t *testing.T) {
	armed(t, eagleEye+"damage+2", "Colt .45", "Missile Launcher").
		Do("fire weapon=1", 1, 1, 1).Want("result.damage=5").
		Do("fire weapon=2 missile=napalm", 1, 1, 1).Want("result.damage=8").
		Set("traits.1.modifiers=damage-9").
		Do("fire weapon=1", 1, 1, 1).Want("result.damage=0")
}

func TestModifiersCountInChecksAndHealthButNotInPoints(t *testing.T) {
	s := woman(t, "str=9 macho=10 health=8 skills.1.name=Interrogate "+eagleEye+"skill+1,macho+2,health+3").Warns().
		Want("points_left=43 health_now=11").
		Do("check skill=1", 1, 1, 1).Want("result.target=13").
		Do("check attr=str", 1, 1, 1).Want("result.target=9").
		Do("macho_attack", 1, 1, 1).Want("result.target=12").
		Do("damage amount=10").Want("status=wounded").
		Set("traits.1.on=false").Want("status=down")
	check.Text(t, s.Set("traits.1.on=true").Doc.Values().Get("skills.1.target").Working, "Macho 10, Eagle eye +2, Eagle eye +1")
}

func TestAListedGunTakesThePlaceOfAnother(t *testing.T) {
	woman(t, `weapons.1.name="Tommy Gun"`).Want("weapons.1.loaded=50 weapons.1.reserve=150").
		Set(`weapons.1.name="Colt .45"`).Want("weapons.1.size=little weapons.1.rate=1 weapons.1.loaded=7 weapons.1.reserve=35").Warns()
}

func TestAKitsGearChangesHerNumbers(t *testing.T) {
	armed(t, "", "Colt .45").Do("add_kit kit=Commando").Want("weapons.1.to_hit=12 weapons.2.to_hit=13 weapons.2.loaded=30 enc=5").Warns().
		Set("gear.2.carried=false").Want("enc=3")
}

func TestTheGMCanMarkHerDead(t *testing.T) {
	armed(t, "health=10", "Shotgun").Do("damage amount=99").Want("status=down").SavesAsVersion(1).
		Do("set_status status=dead").Want("status=dead wounds.dead=true status_override=").SavesAsVersion(2).
		Refuses("fire", "is dead").
		Refuses("heal amount=99", "is dead").
		Do("set_status status=down").Want("status=down wounds.dead=false status_override=").
		Do("heal amount=99").
		Set("status=dead").Want("wounds.dead=true status_override=").
		Set("status=fit").Want("wounds.dead=false status_override=").
		Set("status=down").Want("status_override=down")
}

func TestAnUpdateMakesTheSkillPriceARule(t *testing.T) {
	old := sheetstest.FromFile(t, "../testdata/mwwg-v1.muster")
	wasSuggested := old.Doc.Values().Get("house.skill_cost").Suggested
	old.Do("update_rules").Want("result.changes=0 house.skill_cost=5")
	if !wasSuggested || old.Doc.Values().Get("house.skill_cost").Suggested {
		t.Error("the price should be a suggestion until the update, and not after")
	}
	sheetstest.FromFile(t, "../testdata/mwwg-v1.muster").
		Set(`traits.2.name="Scream for Help" traits.2.cost=`).
		Do("update_rules").Want("traits.2.cost=10 points_left=-10")
}

func TestTheSecondVersionOpensWholeAndSavesTheSame(t *testing.T) {
	sheetstest.FromFile(t, "../testdata/mwwg-v2.muster").
		Want(`status=dead traits.2.kind=Disadvantage traits.2.page="Book 5" weapons.4.to_hit=14`).
		Set("traits.2.on=true").Want("weapons.4.to_hit=13")
}

func TestSamplesAndRandomWomenAreFinished(t *testing.T) {
	game := sheetstest.Game(t, "mwwg")
	docs, err := game.Samples()
	check.OK(t, err)
	for seed := range uint64(60) {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(seed)), nil)
		check.OK(t, err)
		docs = append(docs, doc)
	}
	for _, doc := range docs {
		sheetstest.With(t, doc).Want("points_left=0 traits.1.kind=Advantage").Warns().StepsLeft()
		if doc.IsOutdated() || doc.Values().Get("weapons.2.name").Display() == "" {
			t.Errorf("%s is out of date, or has no kit", doc.Title())
		}
	}
}

func TestARandomWomanDrawsOnTheBook(t *testing.T) {
	game, err := mwwg.Game()
	check.OK(t, err)
	game.House.Set(sheets.HouseContent{Entries: map[string][]sheets.Given{
		"weapons":      {{"name": "Harpoon", "damage": "4"}},
		"skills":       {{"name": "Yodel", "attribute": "macho"}},
		"traits":       {{"name": "Clumsy", "cost": "-5", "modifiers": "dex-1"}},
		sheets.KeyKits: {sheets.Kit{Name: "Whaler", Contents: "gear,Oilskin"}.Entry()},
	}})
	unseen := map[string]bool{"Harpoon": true, "Yodel": true, "Clumsy": true, "Oilskin": true}
	for seed := range uint64(100) {
		doc, err := game.Random(dice.NewRoller(dice.Seeded(seed)), nil)
		check.OK(t, err)
		sheetstest.With(t, doc).Warns().StepsLeft()
		for _, key := range []string{"weapons.1.name", "skills.2.name", "skills.3.name", "traits.1.name", "gear.1.name"} {
			delete(unseen, doc.Values().Get(key).Display())
		}
	}
	if len(unseen) > 0 {
		t.Errorf("nobody drew %v", unseen)
	}
}

func TestTheGuideWaitsForScoresOf8AndASkillWithALevel(t *testing.T) {
	s := woman(t, "str=7 dex=12 looks=12 macho=12 health=12 skills.1.name=Gambling").StepsLeft("Attributes", "Skills", "Points", "Kit")
	s.Set("str=8 skills.1.level=1").StepsLeft("Points", "Kit")
}

func TestASheetWhoseGuideIsPutAwayHasNoAdviceOnPoints(t *testing.T) {
	woman(t, "dex=5 health=90").Warns("under 8", "over budget").Set("guide_hidden=true").Warns()
}
