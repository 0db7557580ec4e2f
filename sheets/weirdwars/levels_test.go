package weirdwars_test

import (
	"fmt"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

const recruit = "str=10 dex=10 con=13 int=13 wis=10 cha=10 xp=100000 "

// fourthLevel is a Grunt with 11 + 3 × 6 hit points, and 12 + 3 × 3 skill points.
func fourthLevel(t *testing.T) *sheetstest.Sheet {
	t.Helper()
	return character(t, recruit).Do("level_up class=Grunt").Do("level_up", 5).Do("level_up", 5).Do("level_up", 5)
}

func TestExampleTheFirstLevel(t *testing.T) {
	s := character(t, "con=12").Do("level_up class=Grunt").Want("hp=11 feats_left=2 levels.1.hp=11 levels.1.skill_points=8")
	check.Text(t, s.Outcome.Text, "d10", "maximum of 10", "Con modifier +1")
}

func TestExamplePoison(t *testing.T) {
	s := character(t, grunt+"classes.1.level=5 con=14 hp=30").Do("add_effect name=Poison key=con amount=-8").
		Want("hp_max=10 hp_now=10 hp=30")
	wantWorking(t, s, "hp_max", "Poison")
	s.Do("remove_effect name=Poison").Want("hp_max=30").Do("add_effect name=Worse key=con amount=-14").Want("status=dead")
	character(t, "con=0").Want("status=dead")
}

func TestFeatsAndIncreasesComeWithLevels(t *testing.T) {
	for level, want := range map[int][2]int{1: {2, 0}, 2: {2, 0}, 3: {3, 0}, 4: {3, 1}, 6: {4, 1}, 8: {4, 2}, 20: {8, 5}} {
		character(t, fmt.Sprintf(grunt+"classes.1.level=%d", level)).Want(fmt.Sprintf("feats_left=%d increases_left=%d", want[0], want[1]))
	}
}

func TestALaterIntAddsNoSkillPointsInArrears(t *testing.T) {
	fourthLevel(t).Want("skill_points_left=21").Do("raise attr=int").Want("int=14 skill_points_left=21 increases_left=0").
		Do("level_up", 1).Want("skill_points_left=25")
	fourthLevel(t).Set("int=18").Want("skill_points_left=21").SavesAsVersion(2)
	character(t, grunt+"int=13 classes.1.level=4").Do("raise attr=int").Want("skill_points_left=21")
	character(t, grunt).Do("add_effect name=Fox key=int amount=4").Want("skill_points_left=8")
}

func TestRaisingConMovesHitPointsForEachLevel(t *testing.T) {
	fourthLevel(t).Want("hp=29").Do("raise attr=con").Want("con=14 hp=33").Warns().
		Do("raise attr=con").Want("con=15 hp=33").Warns("1 score increase too many")
	fourthLevel(t).Do("level_up", 5).Do("raise attr=con").Want("hp=40").
		Do("level_down").Want("hp=33 con=14").
		Do("level_down").Want("hp=23 con=13 increases_left=0")
}

func TestATypedConIsOfferedToHitPoints(t *testing.T) {
	typed := func() *sheetstest.Sheet {
		return character(t, grunt+"classes.1.level=5 guide_hidden=true").Set("con=").Set("con=1").Set("con=14")
	}
	s := typed().Want("hp=20 guide_hidden=false")
	check.Text(t, s.Doc.Guide()[2].Left, "from 20 to 30")
	s.Do("follow_con").Want("hp=30").Refuses("follow_con", "already")
	typed().Do("follow_con keep=true").Want("hp=20").Refuses("follow_con", "already")
	typed().Set("hp=28").Refuses("follow_con", "already")
	typed().Set("con=11").Refuses("follow_con", "already")
	typed().Do("level_up waive=true", 5).Want("hp=27").Do("follow_con").Want("hp=37")
}

func TestScoresMayComeAfterTheClass(t *testing.T) {
	character(t, "").Do("level_up class=Grunt").Set("int=14 con=16").Want("skill_points_left=16").Do("follow_con").Want("hp=13")
	character(t, "str=16 con=10 int=8 wis=14").Do("level_up class=Grunt").
		Do("swap_scores attr=str other=con").
		Do("swap_scores attr=wis other=int").
		Want("hp=13 skill_points_left=16")
}

func TestLevelDownGivesTheFirstNumbersBack(t *testing.T) {
	for _, c := range []struct {
		start, class string
		dice         []int
	}{
		{recruit, "Grunt", nil},
		{recruit + "hp=20 classes.1.name=Grunt classes.1.level=3", "Grunt", []int{7}},
		{recruit + "hp=20 classes.1.name=Grunt classes.1.level=3", "Medic", []int{7}},
		{recruit + "con=3 classes.1.name=Scout classes.2.name=Medic", "Scout", []int{1}},
		{recruit + "hp=9 classes.1.name=Scout classes.2.name=Medic classes.2.level=0", "Medic", []int{2}},
	} {
		s := character(t, c.start)
		before := s.Doc
		s.Do("level_up class="+c.class, c.dice...).Do("level_down").Want("session.levels_taken=0")
		if got, want := rowCount(t, s.Doc, "classes"), rowCount(t, before, "classes"); got != want {
			t.Errorf("%s is left with %d classes, want %d", c.start, got, want)
		}
		for _, cell := range before.Values().All() {
			if got := s.Doc.Values().Get(cell.Key).Value.String(); got != cell.Value.String() {
				t.Errorf("%s: %s comes back as %s, want %s", c.start, cell.Key, got, cell.Value)
			}
		}
	}
	character(t, "").Refuses("level_down", "no level")
}

func rowCount(t *testing.T, doc *sheets.Document, key string) int {
	t.Helper()
	list, err := doc.List(key)
	check.OK(t, err)
	return list.Len()
}

func TestALevelThatWasTypedComesOffWithoutItsHitPoints(t *testing.T) {
	s := fourthLevel(t).Set("classes.1.level=5").Do("level_down").Want("level=4 hp=29 skill_points_left=21")
	check.Text(t, s.Outcome.Text, "was typed")
	s.Set("classes.1.name=Infantry").Warns().Do("level_down").Want("level=3 hp=23")
}

func TestALevelThatIsTypedBackWarnsAndCanBeTakenOff(t *testing.T) {
	typedBack := func() *sheetstest.Sheet {
		return character(t, recruit).Do("level_up class=Grunt").Do("level_up", 9).Set("classes.1.level=1").Warns("Level down")
	}
	typedBack().Do("level_down").Want("level=1 hp=11").Warns()
	typedBack().Do("level_up", 2).Want("hp=24 skill_points_left=15").Warns("Level down").
		Do("level_down extra=true").Want("level=2 hp=14").Warns()
}

func TestALevelWithoutTheXPNeedsAWaiverAndWarns(t *testing.T) {
	character(t, grunt+"guide_hidden=true").Refuses("level_up", "1000 XP").
		Do("level_up waive=true", 4).Want("level=2 guide_hidden=false").Warns("needs 1000 XP").
		Do("award_xp amount=1000").Warns()
}

func TestMovingClassesChangesNoNumber(t *testing.T) {
	for _, move := range []string{"sort_rows list=classes", "move_row list=classes row=2 to=1"} {
		character(t, "int=10 classes.1.name=Scout classes.2.name=Grunt").Want("skill_points_left=18").
			Do(move).Want("classes.1.name=Grunt skill_points_left=18").SavesAsVersion(2)
	}
}

func TestOneClassInTwoRowsCountsAsOne(t *testing.T) {
	character(t, "classes.1.name=Medic classes.1.level=1 classes.2.name=medic classes.2.level=2").Want("will=3 fort=1 bab=2")
}

func TestAnEffectOnTheLevelIsANegativeLevel(t *testing.T) {
	s := character(t, grunt+"classes.1.level=4 skills.1.name=Spot weapons.1.name=Rifle").
		Do("add_effect name=Wight key=level amount=-2").
		Want("level=2 melee=2 weapons.1.attack=2 fort=2 will=-1 skills.1.total=-2 xp_next=10000 feats_left=3").
		Do("save kind=fort", 10).Want("result.total=12").
		Do("attack ac=30", 10).Want("result.total=12")
	wantWorking(t, s, "weapons.1.attack", "Wight")
}

func TestTheCoreClassesAreRulesAndCanBeReplaced(t *testing.T) {
	s := character(t, "classes.1.name=Warrior").Want("classes.1.hit_die=8 bab=1 fort=2 skill_points_left=8")
	if s.Doc.Values().Get("classes.1.hit_die").Suggested {
		t.Error("a Warrior's hit die is marked as a suggestion")
	}
	s.Set("classes.1.name=Expert").Want("classes.1.hit_die=6 bab=0 fort=0 will=2 skill_points_left=24").
		Set("classes.1.name=Commoner").Want("classes.1.hit_die=4 classes.1.attack=poor will=0 skill_points_left=8")
}
