package mwwg_test

import (
	"fmt"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
)

func woman(t *testing.T, pairs string) *sheetstest.Sheet {
	t.Helper()
	return sheetstest.New(t, "mwwg", pairs)
}

// armed has Dexterity 12 and the guns.
func armed(t *testing.T, pairs string, guns ...string) *sheetstest.Sheet {
	t.Helper()
	s := woman(t, "dex=12 "+pairs)
	for _, gun := range guns {
		s.Do(`equip item="` + gun + `"`)
	}
	return s
}

func twoGuns(level int) string {
	return fmt.Sprintf(`skills.1.name="Shoot Two Guns" skills.1.level=%d`, level)
}

func TestExampleEquipping(t *testing.T) {
	armed(t, "", "Colt .45").Want("weapons.1.loaded=7 weapons.1.reserve=35 enc=1")
}

func TestExampleAnAimedShot(t *testing.T) {
	armed(t, `skills.1.name="Shoot Big Guns" skills.1.level=1`, "Sniper Rifle").
		Do("fire aim=true", 6, 5, 5).Want("result.target=16 result.hit=true result.damage=5 weapons.1.loaded=9")
}

func TestExampleTwoGuns(t *testing.T) {
	armed(t, twoGuns(2), "Six-Shooter", "Six-Shooter").
		Do("fire_two", 4, 4, 5, 4, 5, 5).Want("result.target=13 result.hits=1 weapons.1.loaded=5 weapons.2.loaded=5")
	armed(t, twoGuns(2), "Shotgun", "Shotgun").Refuses("fire_two", "+4")
	armed(t, twoGuns(2), "Magnum Revolver", "Magnum Revolver").Refuses("fire_two", "never")
}

func TestTwoGunsAtEachLevel(t *testing.T) {
	armed(t, twoGuns(3), "Shotgun", "Shotgun").
		Refuses("fire_two", "+4").
		Set(twoGuns(4)).
		Do("fire_two", 1, 1, 1, 1, 1, 1).Want("result.target=14 result.damage=6")
	armed(t, twoGuns(5), "Minigun", "Minigun").
		Refuses("fire_two", "+6").
		Set(twoGuns(6)).
		Do("fire_two", 6, 6, 5, 6, 6, 4).Want("result.hits=1")
	armed(t, "", "Derringer", "Colt .45", "Colt .45").
		Refuses("fire_two weapon=Derringer", "identical").
		Do("fire_two", 1, 1, 1, 1, 1, 1).Want("result.target=10 weapons.1.loaded=2").
		Set("weapons.3.loaded=0").
		Refuses("fire_two", "empty")
	armed(t, "", "Beretta", "Beretta").Do("fire_two", 1, 1, 1, 1, 1, 1).Want("result.target=11")
}

func TestPointBuy(t *testing.T) {
	s := woman(t, "str=8 dex=12 looks=10 macho=10 health=10 skills.1.name=Gambling skills.1.level=2").
		Want("points_left=10").Warns().
		Set(`traits.1.name="Extra Life"`).Want("traits.1.cost=10 points_left=0").Warns().
		Set("skills.1.cost=12 str=7").Warns("1 point over budget", "Strength 7").
		Set("traits.2.name=Clumsy traits.2.cost=-5 budget=75").Want("points_left=9")
	if values := s.Doc.Values(); values.Get("house.skill_cost").Suggested || !values.Get("house.attribute_cost").Suggested {
		t.Error("the price of a skill level is a rule, and that of an attribute point a suggestion")
	}
	data, err := s.Set("skills.1.cost= house.skill_cost=3 house.attribute_cost=2").Want("points_left=-34").Doc.Encode()
	check.OK(t, err)
	if read, err := sheetstest.Games(t).Decode(data); err != nil || read.Values().Get("house.attribute_cost").Suggested {
		t.Errorf("a price that was set came back as a suggestion (%v)", err)
	}
}

func TestASkillKnowsItsAttributeAndItsChance(t *testing.T) {
	woman(t, "str=9 dex=10 macho=3 skills.1.name=Gambling").Want("skills.1.target=10 skills.1.chance=50").
		Set(`skills.1.name="Hit Things"`).Want("skills.1.attribute=str skills.1.chance=37.5").
		Set("skills.1.name=Interrogate").Want("skills.1.attribute=macho skills.1.chance=0.462963").
		Set("skills.1.level=-1").Want("skills.1.chance=0").
		Set("skills.1.level=15").Want("skills.1.chance=100").
		Set("skills.1.attribute=str skills.1.level=0 skills.1.name=Gambling").Want("skills.1.attribute=str").
		Do("check skill=1 modifier=1", 3, 3, 4).Want("result.passed=true").
		Do("check attr=dex", 3, 4, 4).Want("result.passed=false")
	woman(t, `type="Macho Woman" skills.1.name="Demonic Giggle"`).Warns("for a Bat-winged Bimbo")
}

func TestClipsAndRates(t *testing.T) {
	armed(t, "", "Tommy Gun").
		Refuses("fire shots=21", "rate of 20").
		Do("fire shots=20 aim=true", 6, 6, 1).Want("result.target=12 result.hit=false result.damage=0").
		Do("fire shots=20", 1, 1, 1).
		Refuses("fire shots=11", "only 10").
		Do("reload").Want("weapons.1.loaded=50 weapons.1.reserve=110")
	armed(t, "", "SAW Machinegun").
		Do("fire", 1, 1, 1).
		Set("weapons.1.reserve=9").
		Refuses("reload", "never reloads")
}

func TestTheBoomstick(t *testing.T) {
	armed(t, "", "Boomstick").
		Do("fire both=true targets=3", 1, 1, 1, 6, 6, 6, 4, 4, 4).Want("result.hits=2 result.damage=5 weapons.1.loaded=0").
		Do("reload").
		Do("fire", 1, 1, 1).Want("result.damage=4").
		Refuses("fire both=true", "only 1")
	armed(t, "", "Colt .45").
		Refuses("fire both=true", "barrel").
		Refuses("fire targets=2", "hex").
		Refuses("fire missile=smart", "no missiles")
}

func TestEachMissile(t *testing.T) {
	for args, want := range map[string][2]int{
		"":                                  {12, 12},
		"missile=heat_seeking":              {12, 10},
		"missile=heat_seeking vehicle=true": {14, 10},
		"missile=napalm":                    {12, 6},
		"missile=smart":                     {15, 10},
		"missile=blessed":                   {12, 10},
		"missile=blessed demonic=true":      {12, 15},
		"demonic=true vehicle=true":         {12, 12},
	} {
		armed(t, "", "Missile Launcher").
			Do("fire "+args, 1, 1, 1).Want(fmt.Sprintf("result.target=%d result.damage=%d weapons.1.loaded=3", want[0], want[1]))
	}
}

func TestTheSunGun(t *testing.T) {
	armed(t, "", "Sun Gun").
		Do("fire", 1, 1, 1).Want("result.hit=true result.damage=0").
		Do("fire sun_sensitive=true", 1, 1, 1).Want("result.damage=5").
		Set("weapons.1.loaded=0").
		Do("recharge minutes=30").Want("weapons.1.loaded=12").
		Do("recharge minutes=120").Want("weapons.1.loaded=50")
	armed(t, "", "Shotgun").Refuses("recharge minutes=5", "sun")
}

func TestMachoAttacks(t *testing.T) {
	armed(t, "macho=10", "Derringer", "Magnum Revolver").
		Do("macho_attack weapon=Derringer", 3, 3, 4).Want("result.target=9 result.stunned=false").
		Do("macho_attack weapon=2", 3, 4, 4).Want("result.target=11 result.stunned=true weapons.2.loaded=6").
		Do("macho_attack", 1, 1, 1).Want("result.target=10")
}

func TestBothKindsOfDamageComeOffHealth(t *testing.T) {
	armed(t, "health=10", "Shotgun").
		Do("damage amount=6").
		Do("damage amount=3 non_lethal=true").Want("health_now=1 status=wounded").
		Do("damage amount=1").Want("status=down").
		Refuses("fire", "down").
		Do("heal amount=4").Want("wounds.non_lethal=0 wounds.lethal=6").
		Set("health_now=10").Want("status=fit")
}

func TestEnc(t *testing.T) {
	armed(t, "enc_limit=5 gear.1.count=2 gear.1.enc=0.5", "SAW Machinegun", "Minigun").Want("enc=5 vehicle_enc=2").Warns().
		Set("enc_limit=4").Warns("over her limit")
}

func TestARandomWomanSpendsHerWholeBudget(t *testing.T) {
	for _, pairs := range []string{
		"",
		"budget=75",
		"dex=16",
		"house.attribute_cost=1 house.skill_cost=3",
		"str=9 dex=9 looks=9 macho=9 health=9",
	} {
		for seed := range uint64(20) {
			s := woman(t, "")
			var err error
			s.Doc, err = s.Doc.Game().Random(dice.NewRoller(dice.Seeded(seed)), sheetstest.Edits(pairs))
			check.OK(t, err)
			s.Want("points_left=0 " + pairs).Warns()
		}
	}
}
