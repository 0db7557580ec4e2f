package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

// tallies checks the lines of the tally, each as "who roll verdict harm", and "waits" if it does.
func (tb *table) tallies(want ...string) *table {
	tb.t.Helper()
	tally, found := tb.Tally()
	var got []string
	for _, line := range tally.Lines {
		text := fmt.Sprint(line.Member.Name(), " ", line.Roll.N, " ", line.Verdict, " ", line.Harm)
		if line.BlowID != "" {
			text += " waits"
		}
		got = append(got, strings.Join(strings.Fields(text), " "))
	}
	if !slices.Equal(got, want) || found != (len(want) > 0) {
		tb.t.Errorf("the tally is %q, want %q", got, want)
	}
	return tb
}

func (tb *table) reports(pairs string) *table {
	tb.t.Helper()
	for _, want := range sheetstest.Edits(pairs) {
		if got := tb.event.Result.Get(want.Key).String(); got != want.Text {
			tb.t.Errorf("result.%s is %q, want %q", want.Key, got, want.Text)
		}
	}
	return tb
}

// logsFor checks the title that the step has in the log of a member's own sheet.
func (tb *table) logsFor(name, want string) *table {
	tb.t.Helper()
	got := "nothing"
	for _, change := range tb.event.Changes[1:] {
		if change.After.Title() == name && change.Outcome != nil {
			got = change.Outcome.Title
		}
	}
	if got != want {
		tb.t.Errorf("%s logs %q, want %q", name, got, want)
	}
	return tb
}

func TestABlastIsRolledOnceAndEachSavesForHalfInTheOrderNamed(t *testing.T) {
	gunners(t).
		do("blast on=Cy,Al damage=2d6 dc=15 where=legs", 4, 5, 3, 18).
		want("members.3.wounds=9 members.1.wounds=4 members.2.wounds=0 members.1.last_hit=legs").
		tallies("Cy 3 failed 9", "Al 18 saved 4").
		reports("damage=9 failed=Cy tally.2.who=Al tally.2.roll=18 tally.2.spared=true tally.2.harm=4").
		logsFor("Al", "Blast: 4 damage")
}

func TestOneWhoCannotRollFailsAndWithNoSaveAllTakeItWhole(t *testing.T) {
	gunners(t).
		do("act who=Bo action=add_condition name=Surrendered").
		do("blast on=Bo,Cy damage=1 dc=2", 20).tallies("Bo 0 cannot save 1", "Cy 20 saved").
		do("blast on=Di damage=7").tallies("Di 0 hit 7").
		do("blast on=Di damage=1d4-3", 1).want("members.2.wounds=1 members.3.wounds=0 members.4.wounds=7")
}

func TestABadBlastGetsASentence(t *testing.T) {
	tb := gunners(t).
		refuses("blast damage=2d6", "Who is caught").
		refuses("blast on=Al,Ed damage=2d6", `no member called "Ed"`).
		refuses("blast on=Al damage=lots", "must be dice").
		refuses("blast on=Al damage=3 save=breath", `a blast in Gunnery has no argument "save"`)
	if _, err := tb.Do(sheetstest.Request("blast on=Al,Bo damage=1d6 dc=9", 4, 12)); err == nil {
		t.Error("a blast went off with a die too few")
	}
}

func TestAHiddenBlastStaysHiddenWhenItIsApplied(t *testing.T) {
	tb := gunners(t).do("blast on=Al,Bo damage=4 dc=9 hidden=true apply=false", 1, 20)
	if tb.event.Public != nil || !tb.do("apply").event.Hidden {
		t.Error("the players have been told")
	}
}

func TestATallyStaysUntilTheTurnPassesWithNoneOfItWaiting(t *testing.T) {
	tb := gunners(t).do("round").
		do("blast on=Bo,Cy,Di damage=6 dc=9 apply=false", 1, 9, 2).want("members.2.wounds=0").
		do("next").tallies("Bo 1 failed 6 waits", "Cy 9 saved 3 waits", "Di 2 failed 6 waits").
		refuses("apply hit=1,7", `no hit "7"`)
	tb.do("apply hit=3,"+tb.Blows()[0].ID).want("members.2.wounds=6 members.3.wounds=0 members.4.wounds=6").
		do("remove who=Di").
		do("dismiss").tallies("Bo 1 failed 6", "Cy 9 saved").
		do("act who=Bo action=burst on=Al", 3).tallies("Bo 1 failed 6", "Cy 9 saved").
		do("next").tallies().
		do("blast on=Al damage=1").
		do("end_fight").tallies()
}

func TestHitsThatAreConditionsAreDescribedAndTallied(t *testing.T) {
	tb := gunners(t).do("act who=Al action=scorch on=Bo,Cy apply=false").
		tallies("Bo 3 caught 9, On fire waits", "Cy 0 Scared waits").
		reports("failed=both")
	check.Text(t, tb.Describe(tb.Blows()[0]), "9 to Bo, and On fire")
	check.Text(t, tb.Describe(tb.Blows()[1]), "Scared for Cy")
	if blow := tb.Blows()[1]; blow.Attacker() != "Al" || blow.TargetID() != tb.Members()[2].ID {
		t.Errorf("the blow is by %s on %s", blow.Attacker(), blow.TargetID())
	}
	tb.do("apply").bears(2, "On fire").bears(3, "Scared").logsFor("Bo", "9 damage, On fire")
}

func TestSeveralHitsAppliedAtOnceAreLoggedAsTheirTotal(t *testing.T) {
	gunners(t).
		do("blast on=Bo damage=4 apply=false").
		do("blast on=Bo damage=21 apply=false").
		do("apply").logsFor("Bo", "25 damage")
}

func TestAWaitingHitIsHalvedChangedOrMoved(t *testing.T) {
	gunners(t).
		refuses("amend halve=true", "no damage is waiting").
		do("act who=Al action=scorch on=Bo,Cy apply=false").
		refuses("amend halve=true", "which hit").
		refuses("amend hit=1", "say how").
		refuses("amend hit=1 halve=true amount=2", "not both").
		refuses("amend hit=2 halve=true", "does no damage").
		do("amend hit=1 halve=true").tallies("Bo 3 caught 4, On fire waits", "Cy 0 Scared waits").
		do("amend hit=1 amount=11 on=Di").tallies("Bo 3 caught", "Di 0 hit instead 11, On fire waits", "Cy 0 Scared waits").
		do("apply").want("members.2.wounds=0 members.4.wounds=11").bears(4, "On fire").
		do("blast on=Al damage=1 apply=false").
		do("amend halve=true").says("Nothing is left of 1 to Al").
		refuses("apply", "no damage")
}

func TestSeveralActAsOneIfTheirGameJoinsThem(t *testing.T) {
	tb := gunners(t).
		do("act who=Al action=add_condition name=Fled").
		do("act who=Al,Bo,Cy action=salvo on=Di").says("Left out: Al", "They fire as one.").
		want("members.1.wounds=0 members.2.wounds=1 members.3.wounds=1 members.4.wounds=2").
		reports("refused=Al").
		logsFor("Cy", "Salvo")
	check.Text(t, tb.event.Title, "Bo and 1 other on Di: Salvo")
	tb.do("act who=Bo,Cy action=salvo on=Di,Al").tallies("Di 0 2", "Al 0 2")
}

func TestDamageAndHealingTakeDiceWhichAreRolledOnce(t *testing.T) {
	squad(t).
		do("act who=Al,Bo action=damage amount=2d6+1", 3, 4).says("2d6+1", "= 8").want("members.1.st_now=72 members.2.st_now=72").
		do("act who=Al action=heal amount=d4", 3).want("members.1.st_now=75").
		do("act who=Al action=damage amount=1d4-3", 1).want("members.1.st_now=75").
		refuses("act who=Al action=damage amount=2d", "a whole number or dice").
		refuses("act who=Al action=damage amount=-3", "Amount")
}

func TestEndingAFightSaysWhatStillWaits(t *testing.T) {
	gunners(t).do("round").
		do("blast on=Bo,Cy damage=5 apply=false").
		asks("end_fight", "5 to Bo; 5 to Cy").
		do("end_fight").says("Still waiting", "5 to Cy").tallies("Bo 0 hit 5 waits", "Cy 0 hit 5 waits").
		do("apply").want("members.2.wounds=5")
}
