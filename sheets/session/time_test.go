package session_test

import "testing"

const fever = "act who=Al action=add_effect name=Fever key=ag amount=-10 "

// playRounds is for a table of one, who rolls a 1 for initiative.
func (tb *table) playRounds(count int) *table {
	for range count {
		tb.do("next", 1)
	}
	return tb
}

func TestAMinuteLastsTenRoundsOfSixSecondsWheneverItBegins(t *testing.T) {
	for _, roundsBefore := range []int{0, 4, 9} {
		sit(t, "recon", "name=Al st=80 al=60 ag=50 mo=50").
			set("round_seconds=6").
			do("round", 1).
			playRounds(roundsBefore).
			do(fever + "minutes=1").
			playRounds(9).want("members.1.ag_now=40 members.1.effects.1.minutes=1").
			playRounds(1).says("Fever (−10) ends")
	}
}

func TestAWaitKeepsThePartOfAMinuteThatRoundsHaveUsed(t *testing.T) {
	sit(t, "recon", al).
		set("round_seconds=20").
		do("round", 1).
		do(fever + "minutes=2").
		playRounds(1).
		do("wait minutes=1").want("members.1.effects.1.minutes=1 members.1.effects.1.seconds_gone=20").
		playRounds(1).want("members.1.effects.1.minutes=1").
		playRounds(1).says("Fever (−10) ends")
}

func TestAnEffectThatStartsOverHasAWholeMinute(t *testing.T) {
	sit(t, "recon", al).
		set("round_seconds=30").
		do("round", 1).
		do(fever + "minutes=1").
		playRounds(1).
		do(fever + "minutes=1").
		playRounds(1).want("members.1.effects.1.minutes=1").
		set("members.1.effects.1.minutes=1").
		playRounds(1).want("members.1.effects.1.minutes=1")
}

func TestAWaitCountsRoundsAtTheSessionsLength(t *testing.T) {
	sit(t, "recon", al).
		set("round_seconds=60").
		do(fever + "rounds=10").
		do("wait minutes=1").want("members.1.effects.1.rounds=9").
		do("act who=Al action=wait minutes=2").want("members.1.effects.1.rounds=7").
		set("round_seconds=20").
		do("wait minutes=2").want("members.1.effects.1.rounds=1")
}

func TestATurnRunsDownEffectsOfSomeoneWhoIsOtherwiseIdle(t *testing.T) {
	sit(t, "mwwg", "name=Roxy dex=12 health=8").
		do("round").
		do("act who=Roxy action=add_effect name=Dazzled key=dex amount=-2 rounds=2").
		do("next").want("members.1.effects.1.rounds=1").
		do("next").says("Dazzled (−2) ends")
}
