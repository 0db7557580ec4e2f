package session_test

import (
	"slices"
	"strings"
	"testing"

	"muster/sheets/session"
)

func (tb *table) offers(want ...session.OfferedCue) *table {
	tb.t.Helper()
	got := tb.Cues()
	for i := range got {
		got[i].ID = ""
	}
	if !slices.Equal(got, want) {
		tb.t.Errorf("the cues are %+v, want %+v", got, want)
	}
	return tb
}

func TestAGameIsAskedForCuesOnlyWhenAFightBeginsOrSomeoneFalls(t *testing.T) {
	tb := gunners(t).
		do("round").offers(session.OfferedCue{Label: "Take cover"})
	seen := allOf(t, tb.ForPlayers(session.Notice{}))
	if strings.Contains(seen, "Take cover") || *tb.event.Public != (session.Notice{News: "Round 1 begins."}) {
		t.Error("the players are shown the cue")
	}
	tb.do("take_cue cue="+tb.Cues()[0].ID, 1, 10, 9, 20).reports("members.2.passed=true members.3.passed=false").
		do("round").
		do("act who=Di action=damage amount=49").offers().
		set("members.4.wounds=50").offers(session.OfferedCue{Label: "Someone is down"}).
		do("drop_cue cue=1").says("Not taken").
		do("act who=Di action=damage amount=9").offers().
		refuses("take_cue", "call for nothing")
}

func TestAKillerIsKnownEvenIfTheHitHasWaited(t *testing.T) {
	gunners(t).
		set("members.4.wounds=59").do("drop_cue").
		do("act who=Bo action=burst on=Di apply=false", 6).offers().
		do("apply").offers(session.OfferedCue{Label: "Remorse"}).
		do("take_cue").bears(2, "Sorry").bears(1)
}

func TestACueGoesWithTheLastOfThoseItIsFor(t *testing.T) {
	gunners(t).do("round").
		do("remove who=Al,Bo,Cy").do("take_cue", 10).says("Ducking passes")
	gunners(t).
		set("members.4.wounds=50").
		do("remove who=Al,Bo,Cy").offers()
}

func TestAPutOffCueIsAnnouncedWhenItsRoundComes(t *testing.T) {
	tb := gunners(t).do("round").do("drop_cue").
		do("act who=Al action=shell").offers(session.OfferedCue{Label: "A shell", NeedsTargets: true, DueIn: 2}).
		do("round").refuses("take_cue on=Bo", "not due for 1 more round").
		do("round").says("Now due: A shell.").
		refuses("take_cue", "Who is caught").
		refuses("take_cue cue=2", `no cue "2"`).
		do("take_cue on=Bo,Cy dc=10 apply=false", 5, 10, 9).tallies("Bo 10 saved 3 waits", "Cy 9 failed 6 waits").offers()
	tb.do("act who=Al action=shell").
		do("wait minutes=1").says("Now due").
		do("end_fight").says("Not taken: A shell.").offers()
}

func TestAnIntentNamesItsTargetUntilTheyLeave(t *testing.T) {
	tb := gunners(t)
	tb.set("members.1.last_hit=" + tb.Members()[2].Sheet.ID())
	if intent, declared := tb.Intent(tb.Members()[0]); !declared || intent.Label != "Burst" || intent.Target != tb.Members()[2] {
		t.Errorf("Al intends %+v", intent)
	}
	tb.do("remove who=Cy")
	for _, m := range tb.Members() {
		if _, declared := tb.Intent(m); declared {
			t.Errorf("%s has an intent", m.Name())
		}
	}
}

func TestABlastByHandAnswersTheCueForItOnceThatIsDue(t *testing.T) {
	gunners(t).do("round").do("drop_cue").do("act who=Al action=shell").
		do("blast on=Bo damage=1d6+1", 1).callsFor("A shell").
		do("round").do("round").
		do("blast on=Bo damage=2").callsFor("A shell").
		do("blast on=Bo damage=1d6+1", 1).callsFor()
}
