package session_test

import (
	"testing"

	"muster/sheets/session"
)

func TestThePlayersAreToldWhomEachFoeAttacks(t *testing.T) {
	ambushed(t).do("hide who=2").do("alias who=3 alias=Farmer").do("auto", 40, 7, 41).
		noticed(session.Notice{Title: "The foes act", Text: "Someone unseen on Al: 7 damage.\nFarmer on Al: Attack: miss."})
}

// ghoulsTurn has a ghoul act before Al.
func ghoulsTurn(t *testing.T) *table {
	return sit(t, "weirdwars", gi).do("add side=foes bestiary=Ghoul").do("round", 1, 20)
}

// The bite hits for 3+1, Al fails his save and is paralyzed for 5+2 minutes.
var paralyzingBite = []int{18, 3, 2, 5}

func TestThePlayersAreToldWhatCameOfAnUnseenBite(t *testing.T) {
	ghoulsTurn(t).do("hide who=Ghoul").do("auto", paralyzingBite...).
		noticed(session.Notice{Title: "Someone unseen on Al: 4 damage", Text: "Al: Paralyzed.", News: "Round 2 begins."})
}

func TestAGrenadeThatCatchesTheUnseenIsNamedAndNotAddedUp(t *testing.T) {
	patrol(t, "").do("add side=foes name=Lurker hp=30 ac=10 hidden=true").
		do("act who=G action=throw weapon=Grenade on=A,B,Lurker", 12, 4, 5, 14, 15, 1).
		noticed(session.Notice{Title: "G on A, B: Grenade: up to 9 damage", Text: "A: failed, 9 damage.\nB: saved, 4 damage."})
}

func TestThePlayersAreToldOfABlastOnThoseWhomTheySee(t *testing.T) {
	tb := patrol(t, "").do("add side=foes name=Lurker hp=30 ac=10 hidden=true").
		do("blast on=A,B,Lurker damage=2d6 dc=15", 4, 5, 14, 15, 1).
		noticed(session.Notice{Title: "Blast on A, B: 9 damage", Text: "A: failed, 9 damage.\nB: saved, 4 damage."})
	if public := tb.do("blast on=Lurker damage=1d6", 3).event.Public; public != nil {
		t.Errorf("the players are told %+v", public)
	}
}

func TestTheEndOfAFightTakesThePlaceOfItsLastRoll(t *testing.T) {
	w := &secretWalk{table: sit(t, "weirdwars", gi), dice: newOwnDice(1)}
	for _, step := range []struct{ line, want string }{
		{"round", "Round 1 begins"},
		{"end_fight", "The fight is over"},
		{"blast on=Al damage=1", "Blast on Al: 1 damage"},
	} {
		w.must(step.line)
		if got := w.view().Latest.Title; got != step.want {
			t.Errorf("after %s the latest is %q, want %q", step.line, got, step.want)
		}
	}
}
