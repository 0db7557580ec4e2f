package session_test

import (
	"strings"
	"testing"

	"muster/internal/check"
	"muster/sheets/session"
)

func (tb *table) isTitled(want string) *table {
	tb.t.Helper()
	if tb.event.Title != want {
		tb.t.Errorf("the title is %q, want %q", tb.event.Title, want)
	}
	return tb
}

func armoredAndNot(t *testing.T) *table {
	return sit(t, "weirdwars", "name=Al hp=40 dr=3", "name=Bo hp=40")
}

func TestTheTallyAndTheLogSayWhatWasReallyTaken(t *testing.T) {
	armoredAndNot(t).
		do("blast on=all damage=7").tallies("Al 0 hit 4 (reduced from 7)", "Bo 0 hit 7").
		sumsUp("Al: hit, takes 4 (reduced from 7)", "Bo: hit, takes 7").
		do("blast on=all damage=2").tallies("Al 0 hit 0 (reduced from 2)", "Bo 0 hit 2").
		do("blast on=all damage=7 apply=false").sumsUp("Al: hit, 7 to apply", "Bo: hit, 7 to apply").
		do("apply").tallies("Al 0 hit 4 (reduced from 7)", "Bo 0 hit 7").sumsUp("Al: takes 4 (reduced from 7)", "Bo: takes 7").
		do("blast on=Al damage=7 apply=false").do("apply").isTitled("4 (reduced from 7) to Al")
}

func TestDamageThatIsCountedElsewhereIsNotPutDownToArmor(t *testing.T) {
	armoredAndNot(t).do("blast on=all damage=7 subdual=true").tallies("Al 0 hit 4 (reduced from 7)", "Bo 0 hit 7")
}

func TestAHitThatNoLongerStandsLeavesTheTally(t *testing.T) {
	tb := armoredAndNot(t).do("blast on=all damage=1")
	earlier := tb.harm("1 to Bo")
	tb.do("blast on=all damage=7 apply=false").do("apply")
	toAl, toBo := tb.harm("4 (reduced from 7) to Al"), tb.harm("7 to Bo")
	tb.takeBack(session.Slip{Harm: earlier}).tallies("Al 0 hit 4 (reduced from 7)", "Bo 0 hit 7")
	tb.takeBack(session.Slip{Harm: toBo}).isTitled("Take back the 7 damage to Bo")
	tb.takeBack(session.Slip{Harm: toAl, MoveTo: "Bo"}).tallies("Al 0 hit moved to Bo", "Bo 0 hit taken back")
}

func TestApplyingSeveralHitsSaysWhereTheyCameFrom(t *testing.T) {
	gunners(t).
		do("blast on=Al,Bo damage=2 apply=false").do("apply").isTitled("Applied: Blast on Al, Bo: 2 damage").
		do("act who=Al,Bo action=burst on=Cy apply=false", 3, 4).do("apply").isTitled("Applied: damage from Al, Bo")
}

func TestAGroupIsCountedOrNamedAndItsRefusalsComeLast(t *testing.T) {
	tb := armoredAndNot(t).do("act who=all action=damage amount=1").isTitled("Damage, for 2 members")
	tb.do("act who=Al action=damage amount=500").do("act who=Al,Bo action=damage amount=1").isTitled("Damage, for Bo")
	if !strings.HasSuffix(tb.event.Text, "\nLeft out: Al is dead.") {
		t.Errorf("the refusal does not come last: %s", tb.event.Text)
	}
}

func TestABlastsDamageHasAnExample(t *testing.T) {
	blast, err := gunners(t).Action(session.ActionBlast)
	check.OK(t, err)
	damage, err := blast.Arg("damage")
	check.OK(t, err)
	check.Text(t, damage.Help, "2d6")
	check.Text(t, blast.Help, "2d6") // which is what the window's prompt shows
}

func TestHalvedDamageIsNotPutDownToArmor(t *testing.T) {
	sit(t, "weirdwars", gi).do("add side=foes bestiary=Skeleton").
		do("act who=Al action=attack weapon=Rifle on=Skeleton apply=false", 15, 4, 5).
		do("apply").isTitled("4 (reduced from 9) to Skeleton 1")
}
