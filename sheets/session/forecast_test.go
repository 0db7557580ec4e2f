package session_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"muster/internal/check"
	"muster/sheets/session"
)

func (tb *table) forecaster(request session.ForecastRequest) *session.Forecaster {
	tb.t.Helper()
	forecaster, err := tb.Forecaster(request)
	check.OK(tb.t, err)
	return forecaster
}

func (tb *table) forecast(request session.ForecastRequest) session.Forecast {
	tb.t.Helper()
	forecast, err := tb.forecaster(request).Run(tb.t.Context())
	check.OK(tb.t, err)
	return forecast
}

// firstToHit is the chance that the one who shoots first wins a duel that any hit ends.
func firstToHit(first, second float64) float64 { return first / (1 - (1-first)*(1-second)) }

// deadeye always goes first, and any hit of his ends a foe. Any hit by a sniper ends him.
const (
	deadeye = "name=Al st=10 al=100 ag=60 mo=100 weapons.1.name=M16 weapons.1.target=30 weapons.1.damage=1d10+50"
	sniper  = "add side=foes name=VC st=10 al=10 ag=50 mo=10 target=50 damage=1d10+50"
)

func TestDuelsComeOutAsArithmeticSays(t *testing.T) {
	const fights = 4000
	mwwgFoe := "add side=foes health=1 dex=9 damage=5"
	duels := []struct {
		name, game, hero, foe, setting string
		wins, rounds                   float64
	}{
		{"RECON", "recon", deadeye, sniper, "", firstToHit(0.3, 0.5), 1 / 0.65},
		{"RECON, ambushed", "recon", deadeye, sniper, "situation=ambush", 1 - firstToHit(0.5, 0.3), 1 / 0.65},
		{
			// He needs 15, and the foe 11. The foe's d20 beats his in 190 cases of 400, and a tie goes to him.
			"Weird Wars", "weirdwars", "name=Al dex=10 hp=1 weapons.1.name=Gun weapons.1.damage=1d4+20",
			"add side=foes hp=1 ac=15 attack=-1 damage=1d4+20", "",
			0.525*firstToHit(0.3, 0.5) + 0.475*(1-firstToHit(0.5, 0.3)), 1 / 0.65,
		},
		{
			// 3d6 comes to 10 or under in 108 cases of 216, and to 9 or under in 81.
			"Macho Women", "mwwg", "name=Al dex=10 health=1 weapons.1.name=Gun weapons.1.damage=5", mwwgFoe, "",
			firstToHit(0.5, 0.375), 1 / (1 - 0.5*0.625),
		},
	}
	for _, duel := range duels {
		t.Run(duel.name, func(t *testing.T) {
			tb := sit(t, duel.game, duel.hero).do(duel.foe)
			if duel.setting != "" {
				tb.set(duel.setting)
			}
			got := tb.forecast(session.ForecastRequest{Fights: fights})
			near(t, "party_wins", got.PartyWins, duel.wins, 0.025)
			near(t, "foes_win", got.FoesWin, 1-duel.wins, 0.025)
			near(t, "down", got.Members[0].Down, 1-duel.wins, 0.025)
			near(t, "any_down", got.AnyDown, 1-duel.wins, 0.025)
			near(t, "rounds", got.Rounds, duel.rounds, 0.05)
			near(t, "the first round's share", got.Spread[0], 1/duel.rounds, 0.025)
			near(t, "margin", got.Margin, 1.96*math.Sqrt(duel.wins*(1-duel.wins)/fights), 0.001)
		})
	}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

// Both hit on an 11, any hit ends it, and A always resolves first.
func TestABe67DuelComesOutAsArithmeticSays(t *testing.T) {
	const rest = " level=1 zen=10 dex=10 hp=1 ac=11 attack_bonus=0 weapons.1.name=Axe weapons.1.damage=1d4+40"
	tb := sit(t, "be67", "name=A"+rest)
	tb.do("add side=foes file="+tb.shelve("be67", "name=B"+rest)).
		do("round", 5, 1).
		do("act who=A action=add_effect name=Quick key=initiative amount=1000")
	got := tb.forecast(session.ForecastRequest{Fights: 3000})
	near(t, "party_wins", got.PartyWins, firstToHit(0.5, 0.5), 0.03)
	near(t, "rounds", got.Rounds, 1/0.75, 0.05)
}

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	tb := sit(t, "weirdwars", "name=Al dex=12 hp=12 weapons.1.name=Gun weapons.1.damage=2d6").
		do("encounter name=Crypt").
		do("add encounter=Crypt count=2 hp=2d6 ac=12 damage=1d8")
	request := session.ForecastRequest{Encounter: "Crypt", Fights: 100, Seed: 7, Workers: 1}
	want := tb.forecast(request)
	request.Workers = 5
	if got := tb.forecast(request); !reflect.DeepEqual(got, want) {
		t.Errorf("five workers gave %+v, and one %+v", got, want)
	}
	request.Seed++
	if reflect.DeepEqual(tb.forecast(request), want) {
		t.Error("another seed gave the very same answer")
	}
}

func TestAnEncounterIsMetWithoutThoseOnTheTable(t *testing.T) {
	tb := sit(t, "recon", deadeye).
		do(sniper+" count=5").
		do("round", 1, 1, 1, 1, 1, 1).
		do("encounter name=Trail situation=ambush").
		do(sniper + " encounter=Trail")
	before, err := tb.Doc().Encode()
	check.OK(t, err)
	near(t, "party_wins", tb.forecast(session.ForecastRequest{Encounter: "Trail", Fights: 3000}).PartyWins, 1-firstToHit(0.5, 0.3), 0.025)
	after, err := tb.Doc().Encode()
	check.OK(t, err)
	if !slices.Equal(before, after) {
		t.Error("the forecast changed the session")
	}
	tb.want("round=1 members.1.st_now=10 members.6.st_now=10")
}

func TestTheFightIsPlayedOnAsItStands(t *testing.T) {
	tb := sit(t, "recon", deadeye).do(sniper).do("round", 1, 1).do("act who=Al action=fire on=2", 99)
	near(t, "after a miss", tb.forecast(session.ForecastRequest{Fights: 3000}).PartyWins, 1-firstToHit(0.5, 0.3), 0.025)
	tb.do("act who=Al action=fire on=2 apply=false", 1, 1)
	near(t, "with a hit waiting", tb.forecast(session.ForecastRequest{Fights: 10}).PartyWins, 1, 0)
}

func TestLateFoesAreWaitedForAndAStalemateIsUnfinished(t *testing.T) {
	const sure = "name=Al dex=30 health=5 weapons.1.name=Gun weapons.1.damage=5"
	got := sit(t, "mwwg", sure).do("add side=foes health=1 dex=9 arrives=4").forecast(session.ForecastRequest{Fights: 20})
	if got.PartyWins != 1 || got.Rounds < 4 || got.Rounds > 4.5 {
		t.Errorf("against a foe who comes in round 4: %+v", got)
	}
	got = sit(t, "mwwg", "name=Al dex=9 health=5").do("add side=foes health=1 dex=9").forecast(session.ForecastRequest{Fights: 2})
	if got.Unfinished != 1 || got.Rounds != 100 {
		t.Errorf("with nobody armed: %+v", got)
	}
}

func TestDeathsAreCountedButNotThoseBeforeTheFight(t *testing.T) {
	tb := sit(t, "weirdwars", "name=Al dex=10 hp=5", "name=Bo dex=10 hp=5").
		do("act who=Bo action=damage amount=30").
		do("add side=foes hp=5 ac=10 attack=30 damage=1d4+20")
	got := tb.forecast(session.ForecastRequest{Fights: 20})
	if got.AnyDeath != 1 || got.Members[0] != (session.MemberRisk{Name: "Al", Down: 1, Dead: 1}) {
		t.Errorf("against a killer: %+v", got)
	}
	got = tb.set("members.3.weapons.1.damage=").forecast(session.ForecastRequest{Fights: 2})
	if got.AnyDeath != 0 || got.Members[1].Dead != 1 {
		t.Errorf("against one unarmed: %+v", got)
	}
}

func TestLeftOutIsWhatTheseSheetsCouldDo(t *testing.T) {
	const foe = "add side=foes hp=5 ac=10 damage=1d4"
	request := session.ForecastRequest{Fights: 1}
	if got := sit(t, "weirdwars", "name=Al hp=5 bennies=0").do(foe).forecast(request).LeftOut; len(got) != 0 {
		t.Errorf("plain sheets leave out %q", got)
	}
	got := sit(t, "weirdwars", "name=Al hp=5 bennies=0 spells.1.name=Light weapons.1.name=Mk2 weapons.1.blast=5").do(foe).forecast(request)
	check.Text(t, got.Caveat(), "leave out: grenades, spells.")
}

func TestAForecastSaysAtOnceWhyItCannot(t *testing.T) {
	refuses := func(tb *table, request session.ForecastRequest, words string) {
		t.Helper()
		_, err := tb.Forecaster(request)
		check.Error(t, err, words)
	}
	one := session.ForecastRequest{Fights: 1}
	refuses(sit(t, "hoth"), one, "is a wargame")
	refuses(sit(t, "recon").do(sniper), one, "nobody in the party")
	tb := sit(t, "recon", deadeye)
	refuses(tb, one, "no foes on the table")
	refuses(tb.do("encounter name=Trail"), session.ForecastRequest{Fights: 1, Encounter: "Trail"}, "Trail has no foes")
	refuses(tb, session.ForecastRequest{Fights: 1, Encounter: "Trial"}, `no encounter called "Trial"`)
	refuses(tb.do(sniper), session.ForecastRequest{}, "not 0")
	refuses(tb, session.ForecastRequest{Fights: 1_000_001}, "not 1000001")
	refuses(tb, session.ForecastRequest{Fights: 1, Tactics: "cunning"}, "random or focus")
	refuses(tb.do("act who=2 action=damage amount=50"), one, "none of the foes can act")
}

func TestAForecastTellsOfItsProgressAndCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	last := 0
	request := session.ForecastRequest{Fights: session.MostFights, Progress: func(done, _ int) {
		last = done
		stop()
	}}
	_, err := sit(t, "recon", al).do(foe + " count=8").forecaster(request).Run(ctx)
	if !errors.Is(err, context.Canceled) || last == session.MostFights {
		t.Errorf("it ended with %v, after %d fights", err, last)
	}
}

// She goes first and drops one foe a round, so n foes get n(n−1)/2 shots. Each hits in 20 cases of 216:
// 3 foes beat her 25% of the time, 2 foes 9% and 4 foes 44%.
func TestHowManyFindsTheNearestCount(t *testing.T) {
	const thug = "add side=foes name=Thug health=1 dex=6 damage=5"
	tb := sit(t, "mwwg", "name=Al dex=30 health=1 weapons.1.name=Gun weapons.1.damage=5").
		do("encounter name=Bar").
		do(thug + " encounter=Bar")
	for _, line := range []string{"Bar", thug + " count=2", thug + " count=3"} {
		request := session.ForecastRequest{Fights: 300}
		if line == "Bar" {
			request.Encounter = line
		} else {
			tb.do(line)
		}
		got, err := tb.forecaster(request).HowMany(t.Context(), "thug", session.RiskDefeat, 0.25)
		check.OK(t, err)
		if got.Count != 3 {
			t.Errorf("with %s: %s", line, got.Sentence())
		}
	}
	_, err := tb.forecaster(session.ForecastRequest{Fights: 1}).HowMany(t.Context(), "Nun", session.RiskDefeat, 0.25)
	check.Error(t, err, `no foes called "Nun": it has Thug`)
}

func TestTheProgressOfHowManyNeverGoesBack(t *testing.T) {
	tb := sit(t, "mwwg", "name=Al dex=30 health=1 weapons.1.name=Gun weapons.1.damage=5").do("add side=foes health=1 dex=6 damage=5")
	var shares []float64
	request := session.ForecastRequest{Fights: 50, Progress: func(done, of int) { shares = append(shares, float64(done)/float64(of)) }}
	_, err := tb.forecaster(request).HowMany(t.Context(), "", session.RiskDefeat, 0.7)
	check.OK(t, err)
	if len(shares) < 3 || !slices.IsSorted(shares) || slices.Max(shares) > 1 {
		t.Errorf("the progress was %v", shares)
	}
}

func TestAForecastSaysThatADefeatIsWorseThanItsDeaths(t *testing.T) {
	lost := session.Forecast{PartyWins: 0.2, FoesWin: 0.8, AnyDeath: 0.02}
	check.Text(t, lost.Sentence(), "dies in 2% of fights. In 80% the whole party is left at the foes' mercy.")
}

func TestAWerewolfIsFoughtWithSilver(t *testing.T) {
	const hunter = "name=Al dex=10 hp=500 weapons.1.name=Club weapons.1.damage=2d6 weapons.2.name=Dagger weapons.2.damage=1d6"
	request := session.ForecastRequest{Fights: 10}
	if got := sit(t, "weirdwars", hunter).do("add side=foes bestiary=Werewolf").forecast(request); got.PartyWins != 0 {
		t.Errorf("without silver: %s", got.Sentence())
	}
	tb := sit(t, "weirdwars", hunter+" weapons.2.silver=true").do("add side=foes bestiary=Werewolf")
	if got := tb.forecast(request); got.PartyWins != 1 {
		t.Errorf("with silver: %s", got.Sentence())
	}
}
