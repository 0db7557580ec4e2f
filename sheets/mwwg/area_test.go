package mwwg_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/mwwg"
	"muster/sheets"
	"muster/sheets/session"
)

// A shootout is Roxy, with Dexterity 12 and her guns, against Mutants 1 to 3, who have Health 20.
type shootout struct {
	*session.Session
	t     *testing.T
	shelf session.Shelf
	roxy  *sheets.Document
}

func shootoutWith(t *testing.T, guns ...string) *shootout {
	t.Helper()
	s := &shootout{t: t, roxy: armed(t, "name=Roxy health=10", guns...).Doc}
	s.shelf.Get = func(string) *sheets.Document { return s.roxy }
	s.shelf.Find = func(string) (*sheets.Document, error) { return s.roxy, nil }
	kind, err := session.AddTo(sheetstest.Games(t)).Find(session.Key)
	check.OK(t, err)
	doc, err := session.New(kind, sheets.Edit{Key: "rules", Text: "mwwg"})
	check.OK(t, err)
	s.Session, err = session.Open(doc, s.shelf)
	check.OK(t, err)
	return s.do("add file=" + s.roxy.ID()).do("add side=foes name=Mutant count=3 health=20 dex=10 macho=10 damage=2")
}

// do takes a step, which must use exactly the dice given.
func (s *shootout) do(line string, faces ...int) *shootout {
	s.t.Helper()
	event, err := s.Do(sheetstest.Request(line, faces...))
	check.OK(s.t, err)
	if len(event.Dice) != len(faces) {
		s.t.Fatalf("%s rolled %v, want %v", line, event.Dice, faces)
	}
	for _, change := range event.Changes[1:] {
		s.roxy = change.After
	}
	s.Session, err = session.Open(event.Changes[0].After, s.shelf)
	check.OK(s.t, err)
	return s
}

func (s *shootout) refuses(line string, words ...string) {
	s.t.Helper()
	_, err := s.Do(sheetstest.Request(line))
	check.Error(s.t, err, words...)
}

func (s *shootout) member(number int) *sheetstest.Sheet {
	return sheetstest.With(s.t, s.Members()[number-1].Sheet)
}

func (s *shootout) mutantsHave(healths ...string) *shootout {
	s.t.Helper()
	for i, health := range healths {
		s.member(i + 2).Want("health_now=" + health)
	}
	return s
}

const fireAt = "act who=Roxy action=fire on="

func TestAHexGunRollsForEachTargetInTheOrderNamed(t *testing.T) {
	s := shootoutWith(t, "Shotgun").do(fireAt+"4,3,2", 4, 4, 4, 4, 4, 5, 1, 1, 1).mutantsHave("17", "20", "17")
	s.member(1).Want("weapons.1.loaded=7")
	s.do(fireAt+"2,3 targets=2", 1, 1, 1, 1, 1, 1).mutantsHave("14", "17", "17")

	s = shootoutWith(t, "Boomstick").do(fireAt+"2,3 both=true", 1, 1, 1, 1, 1, 1).mutantsHave("15", "15", "20")
	s.member(1).Want("weapons.1.loaded=0")
	s.refuses(fireAt+"2,3", "Boomstick")
}

func TestEveryHitInAHexIsABlow(t *testing.T) {
	s := armed(t, "", "Shotgun").Do("fire targets=2", 1, 1, 1, 1, 1, 1).Want("result.hits=2")
	check.Text(t, s.Outcome.Title, "2 hits for 3 each")
	if len(s.Outcome.Blows) != 2 {
		t.Errorf("two hits gave the blows %v", s.Outcome.Blows)
	}
}

func TestAnAreaGunRollsOnceAndHurtsAll(t *testing.T) {
	shootoutWith(t, "Railgun").do(fireAt+"foes", 4, 4, 4).mutantsHave("12", "12", "12").
		do(fireAt+"foes", 4, 4, 5).mutantsHave("12", "12", "12").member(1).Want("weapons.1.loaded=8")
	shootoutWith(t, "Nuka-Bazooka").do(fireAt+"2,4", 1, 1, 1).mutantsHave("8", "20", "8")
	shootoutWith(t, "Missile Launcher").do(fireAt+"2,3 missile=napalm", 1, 1, 1).mutantsHave("14", "14", "20")
}

func TestEachTargetIsMarked(t *testing.T) {
	s := shootoutWith(t, "Shotgun")
	played, err := s.roxy.Play(sheetstest.Request("fire", 6, 6, 6, 1, 2, 3), s.member(2).Doc, s.member(3).Doc)
	check.OK(t, err)
	want := [2]sheets.Mark{{Roll: sheets.Some(18), Verdict: "missed", Spared: true}, {Target: 1, Roll: sheets.Some(6), Verdict: "hit"}}
	if marks := played.Account.Marks; len(marks) != 2 || [2]sheets.Mark(marks) != want {
		t.Errorf("the marks are %v, want %v", marks, want)
	}
}

func TestTargetsThatAGunCannotTake(t *testing.T) {
	shootoutWith(t, "Colt .45").refuses(fireAt+"2,3", "Colt .45 hits one target, not 2")
	shootoutWith(t, "Missile Launcher").refuses(fireAt+"2,3 missile=smart", "napalm hits several")
	shootoutWith(t, "Shotgun").refuses(fireAt+"2 targets=2", "pick everyone who is in it")
}

func TestPepperSprayLastsUntilTheSprayersNextTurn(t *testing.T) {
	s := shootoutWith(t, "Pepper Spray").do("round").do(fireAt+"2", 1, 1, 1).do("next")
	s.member(2).Want("wounds.non_lethal=1 health_now=19 conditions.1.name=Sprayed weapons.1.to_hit=8")
	s.do("next").do("next").member(2).Want("weapons.1.to_hit=8")
	s.do("next").member(2).Want("weapons.1.to_hit=10")

	s = shootoutWith(t, "Pepper Spray", "Pepper Spray").do("act who=Roxy action=fire_two on=2", 1, 1, 1, 1, 1, 1)
	s.member(2).Want("wounds.non_lethal=2 weapons.1.to_hit=8")
}

func TestSprayedIsOnEveryRollAndItsOdds(t *testing.T) {
	s := armed(t, "macho=12 health=12 skills.1.name=Gambling", "Colt .45", "Colt .45").Do("add_condition name=Sprayed")
	check.Text(t, s.Doc.Values().Get("weapons.1.to_hit").Working, "Sprayed")
	for _, line := range []string{"fire weapon=1", "check skill=1", "check skill=Swinging", "check attr=health", "macho_attack"} {
		if chance := s.Doc.Preview(sheetstest.Call(line)).Chance; chance.N != mwwg.Chance(10) {
			t.Errorf("%s shows the chance %v, want that of 10 or under", line, chance.N)
		}
		check.Text(t, s.Do(line, 4, 4, 3).Want("result.target=10").Outcome.Text, "Sprayed −2")
	}
	s.Do("fire_two", 1, 1, 1, 1, 1, 1).Want("result.target=8 health_now=12")
}

func TestOneWhoHasFledDoesNothing(t *testing.T) {
	armed(t, "macho=12", "Colt .45").Do("add_condition name=Fled").
		Refuses("fire", "Fled").Refuses("reload", "Fled").Refuses("macho_attack", "Fled").Refuses("check attr=dex", "Fled")
}

func TestAListedSkillThatSheLacksIsRolledOnItsAttribute(t *testing.T) {
	woman(t, "looks=14").Do(`check skill="Seduce Creature" modifier=-1`, 4, 4, 5).Want("result.target=13 result.passed=true")
}
