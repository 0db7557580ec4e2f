package weirdwars_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

func TestTheGuideLeadsFromNothingToAWholeCharacter(t *testing.T) {
	character(t, "").StepsLeft("Scores", "Class", "Hit points", "Skills", "Kit", "Feats").
		Set("str=12 dex=10 con=10 int=10 wis=10 cha=10").
		Do("level_up class=Adept").StepsLeft("Skills", "Kit", "Feats", "Spells").
		Do("add_kit kit=Occultist").
		Set(`skills.1.name=Spot skills.1.ranks=4 skills.2.name=Heal skills.2.ranks=4 feats.1.name=Run feats.2.name="Skill Focus"`).
		Set("spells.1.name=Sleep").StepsLeft("Feats").
		Set("feats.2.choice=Heal").StepsLeft().Warns().
		Do("award_xp amount=1000").StepsLeft("Class").
		Do("level_up", 3).StepsLeft("Skills")
}

func TestEachKitComesLoadedAndWeighed(t *testing.T) {
	for _, kit := range []string{"Rifleman", "Aidman", "Officer", "Partisan", "Sniper", "Occultist"} {
		s := character(t, grunt).Do("add_kit kit=" + kit).Warns()
		values := s.Doc.Values()
		if values.Get("weapons.1.loaded").Int() == 0 {
			t.Errorf("the first weapon of %s is not loaded", kit)
		}
		for i := range rowCount(t, s.Doc, "gear") {
			if weight := values.Get(sheets.CellKey("gear", i, "weight")); weight.Value.Blank || !weight.Suggested {
				t.Errorf("item %d of %s has no suggested weight", i+1, kit)
			}
		}
	}
}

func TestFurtherWeaponsHaveTheirSuggestedNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"Colt M1911":        "damage=2d6 range=30 loaded=7 weight=3",
		"Walther PPK":       "damage=2d4 range=30 loaded=7 weight=1",
		"MP40":              "damage=2d6 range=40 loaded=32 weight=8",
		"Trench shotgun":    "damage=2d8 range=30 loaded=6 weight=7",
		".30 machine gun":   "damage=2d8 range=100 feed=belt weight=22",
		"13 mm machine gun": "damage=2d12 range=110 feed=belt weight=75",
		"US grenade":        "damage=4d6 range=10 weight=1",
		"Molotov":           "damage=1d6 range=10",
		"Knife":             "damage=1d4 threat=19",
		"Bayonet":           "damage=1d8 multiplier=3",
		"Fists":             "damage=1d3 melee=true",
	} {
		character(t, grunt).Do(`equip item="` + name + `"`).Want("weapons.1." + strings.ReplaceAll(want, " ", " weapons.1."))
	}
}

func TestARandomCharacterIsLegalAtAnyLevel(t *testing.T) {
	game := sheetstest.Game(t, "weirdwars")
	for seed := range uint64(80) {
		edits := sheetstest.Edits(fmt.Sprintf("classes.1.level=%d kid=%v", 1+seed%20, seed%7 == 0))
		doc, err := game.Random(dice.NewRoller(dice.Seeded(seed)), edits)
		check.OK(t, err)
		sheetstest.With(t, doc).Warns().StepsLeft().Want("feats_left=0 increases_left=0 skill_points_left=0")
	}
}

func TestARandomCharacterDrawsOnTheTablesBook(t *testing.T) {
	game := sheetstest.Game(t, "weirdwars")
	game.House.Set(sheets.HouseContent{Entries: map[string][]sheets.Given{
		"feats":   {{"name": "Lucky", "modifiers": "will+1"}},
		"skills":  {{"name": "Demolitions", "ability": "int"}},
		"weapons": {{"name": "Sabre", "damage": "1d8"}},
	}})
	t.Cleanup(func() { game.House.Set(sheets.HouseContent{}) })
	doc, err := game.Random(dice.NewRoller(dice.Seeded(1)), sheetstest.Edits("classes.1.name=Scout str=18 int=10"))
	check.OK(t, err)
	sheetstest.With(t, doc).Want("feats.2.name=Lucky skills.2.name=Demolitions skills.2.ability=int weapons.3.name=Sabre").Warns()
}

func TestTheSamplesAreWhole(t *testing.T) {
	samples, err := sheetstest.Game(t, "weirdwars").Samples()
	check.OK(t, err)
	for _, doc := range samples {
		sheetstest.With(t, doc).StepsLeft().Want("feats_left=0 house.synergy=true")
	}
}

func TestAVersion2FileOpensWhole(t *testing.T) {
	// Chaplain 2 and Warrior 2, huge, with Str 14, Con 14, Toughness, Weapon Focus, and Power Attack for 2.
	sheetstest.FromFile(t, "../testdata/weirdwars-v2.muster").SavesAsVersion(2).
		Want("hp=31 hp_max=34 levels.4.raised=con weapons.1.attack=2 weapons.1.damage_bonus=5 skills.2.total=2 subdual=4 feats_left=0").
		Do("wait minutes=1").Want("stunned=false")
}

const oldSheet = `{"format": "muster", "version": 1, "game": "weirdwars", "dex": 14, "con": 10, "hp": 20,
	"classes": [{"name": "Grunt", "level": 3, "attack": "full", "fort": "good", "ref": "poor", "will": "poor"}],
	"skills": [{"name": "Tumble", "ranks": 5}, {"name": "Jump"}, {"name": "Heal"}],
	"weapons": [{"name": "Rifle", "range": 80}],
	"feats": [{"name": "Improved Initiative", "notes": "Mine"}, {"name": "Skill Focus (Heal)"}, {"name": "Far Shot"}, {"name": "Dodge"}]}`

func TestAnOldSheetKeepsItsNumbersUntilItIsBroughtUpToDate(t *testing.T) {
	doc, err := sheetstest.Games(t).Decode([]byte(oldSheet))
	check.OK(t, err)
	sheetstest.With(t, doc).
		Want(`initiative=2 skills.2.total=0 skills.3.total=0 weapons.1.line="+5 ranged, 80 ft"`).SavesAsVersion(1).
		Do("update_rules").
		Want(`initiative=6 skills.2.total=2 skills.3.total=2 weapons.1.range_now=120 ac=12 feats.1.notes=Mine`).SavesAsVersion(2)
}

func TestSynergy(t *testing.T) {
	for pair := range strings.SplitSeq(
		"Bluff>Diplomacy,Bluff>Intimidate,Bluff>Pick Pocket,Sense Motive>Diplomacy,"+
			"Tumble>Balance,Tumble>Jump,Jump>Tumble,Handle Animal>Ride", ",",
	) {
		from, to, _ := strings.Cut(pair, ">")
		character(t, fmt.Sprintf("skills.1.name=%q skills.1.ranks=4.5 skills.2.name=%q", from, to)).
			Want("skills.2.total=0").SavesAsVersion(1).
			Set("skills.1.ranks=5").Want("skills.2.total=2").SavesAsVersion(2).
			Set("house.synergy=false").Want("skills.2.total=0").SavesAsVersion(1)
	}
	character(t, `skills.1.name=Bluff skills.1.ranks=5 skills.2.name="Sense Motive" skills.2.ranks=5`).
		Do("check skill=Diplomacy", 10).Want("result.total=14")
}

func TestABroadSkillIsRolledWithItsFieldAndWarnsTheUntrained(t *testing.T) {
	s := character(t, grunt+"kid=true").Do(`check skill="Knowledge (occult)"`, 10).Want("result.total=8 result.untrained=true")
	check.Text(t, s.Outcome.Text, "Knowledge (occult) is for the trained only")
	s.Do(`check skill="craft (radios)"`, 10).Want("result.total=10").Refuses(`check skill="Spot (planes)"`, "no skill")
	s.Set("skills.1.name=Tumble skills.1.ranks=1").Do("check skill=Tumble", 10)
	if strings.Contains(s.Outcome.Text, "trained") {
		t.Errorf("one with a rank is warned: %s", s.Outcome.Text)
	}
}

func TestTouchFlatFootedAndSpeed(t *testing.T) {
	s := character(t, grunt+"dex=16 armor=2 gear.1.name=Vest gear.1.modifiers=armor+1,ac+1").
		Want("ac=17 ac_touch=14 ac_flat_footed=14 speed=30")
	wantWorking(t, s, "ac", "Vest")
	s.Set("dex=8 gear.1.weight=40").Want("ac=13 ac_touch=10 ac_flat_footed=13 speed=20")
}

func TestBothHandsMultiplyOnlyAStrengthBonus(t *testing.T) {
	for strength, bonus := range map[int]int{6: -2, 12: 1, 16: 4, 18: 6} {
		character(t, fmt.Sprintf("str=%d weapons.1.damage=1d8 weapons.1.melee=true weapons.1.two_handed=true", strength)).
			Do("attack ac=1", 15, 8).Want(fmt.Sprintf("result.damage=%d", 8+bonus))
	}
}

func TestTinyAndHuge(t *testing.T) {
	character(t, grunt+"skills.1.name=Hide size=tiny").Want("ac=12 melee=3 skills.1.total=8").SavesAsVersion(2).
		Set("size=huge").Want("ac=8 melee=-1 skills.1.total=-8")
}

func TestAStepOfTheGuideIsOpenWhileItHasAWarning(t *testing.T) {
	const built = grunt + "gear.1.name=Rope skills.1.name=Spot skills.1.ranks=4 skills.2.name=Heal skills.2.ranks=4 " +
		"feats.1.name=Run feats.2.name=Track "
	character(t, built).StepsLeft()
	character(t, built+"skills.3.name=Jump skills.3.ranks=1").StepsLeft("Skills")
	character(t, built+"skills.1.ranks=5 skills.2.ranks=3").StepsLeft("Skills")
	character(t, built+"feats.3.name=Cleave").StepsLeft("Feats")
	character(t, built+"feats.2.name=Dodge").StepsLeft("Feats")
	character(t, built+"increases_taken=1").StepsLeft("Score increase")
}

func TestHitPointsFollowThoseOfALevel(t *testing.T) {
	character(t, "con=10 xp=1000").Do("level_up class=Grunt").Do("level_up", 2).Want("hp=12").
		Set("levels.2.hp=9").Want("hp=19").
		Do("level_down").Want("hp=10")
}

func TestRollingAbilitiesAsksBeforeItReplacesAny(t *testing.T) {
	for scores, asks := range map[string]bool{"": false, "wis=12": true} {
		request := sheets.Request{Call: sheetstest.Call("roll_attributes"), Dice: dice.NewRoller(dice.Seeded(1)), Interactive: true}
		_, _, err := character(t, scores).Doc.Do(request)
		if _, asked := errors.AsType[*sheets.Question](err); asked != asks {
			t.Errorf("with scores of %q the error is %v", scores, err)
		}
	}
}

func TestALevelSaysAllThatItGives(t *testing.T) {
	s := character(t, grunt+"classes.1.level=2 xp=6000").Do("level_up", 5)
	check.Text(t, s.Outcome.Text, "Con modifier +0", "Base attack +1, Reflex +1, Will +1, 1 feat to choose.")
	check.Text(t, s.Do("level_up", 5).Outcome.Text, "Base attack +1, Fortitude +1, a score to raise.")
}

func TestFeatsAndClassesAreOfferedWithTheirNumbers(t *testing.T) {
	doc := character(t, "").Doc
	dodge, _ := sheets.Spec{Options: doc.NamesOffered("feats")}.Option("Dodge")
	check.Text(t, dodge.Detail, "Needs Dex 13", "+1 AC")
	levelUp, err := doc.Action("level_up")
	check.OK(t, err)
	expert, _ := levelUp.Args[0].Option("Expert")
	check.Text(t, expert.Detail, "d6", "6 skill points")
}
