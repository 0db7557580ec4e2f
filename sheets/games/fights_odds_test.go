package games_test

import (
	"fmt"
	"math"
	"slices"

	"muster/rules/dice"
	"muster/sheets"
)

// Where later dice have a say, the odds are compared with a sample. The tolerance is over three standard errors.
const (
	sampleSize      = 3000
	sampleTolerance = 0.03
)

// A trial is a call whose odds are shown.
type trial struct {
	actor   *sheets.Document
	targets []*sheets.Document
	call    sheets.Call
}

// play makes the call. One that only declares an action shows that action's odds, so that is played too.
func (t trial) play(roller *dice.Roller) (sheets.Played, error) {
	played, err := t.actor.Play(sheets.Request{Call: t.call, Dice: roller}, t.targets...)
	if err != nil || len(played.Account.Dice) > 0 {
		return played, err
	}
	if intent, declared := played.After.Intent(); declared {
		return played.After.Play(sheets.Request{Call: intent.Call, Dice: roller}, played.Targets...)
	}
	return played, nil
}

// checkOdds plays every way in which the first throw can fall. If that alone decides the matter, the odds must be exact.
func (f *fight) checkOdds(tried trial, shown float64) {
	kind := fmt.Sprint(tried.call.Action, tried.call.Args["mode"], shown)
	if f.oddsChecked[kind] {
		return
	}
	f.oddsChecked[kind] = true

	source := &everyThrow{rest: dice.Seeded(1)}
	first, played := f.playEveryThrow(tried, source)
	if !played || math.Abs(shareOf(first)-shown) < 1e-9 {
		return
	}
	sample, tolerance := first, 1e-9
	for len(sample) < sampleSize {
		again, _ := f.playEveryThrow(tried, source)
		if !slices.Equal(again, first) {
			tolerance = sampleTolerance
		}
		sample = append(sample, again...)
	}
	if got := shareOf(sample); math.Abs(got-shown) > tolerance {
		f.Fatalf("%s: %v toward %s shows a chance of %.4f, and succeeds in %.4f",
			tried.actor.Title(), tried.call, sheets.Count(len(tried.targets), "target"), shown, got)
	}
}

// playEveryThrow returns whether each succeeded. It has not played if the call is refused once it is under way.
func (f *fight) playEveryThrow(tried trial, source *everyThrow) (successes []bool, played bool) {
	source.ways = 1
	for source.way = 0; source.way < source.ways; source.way++ {
		source.first = nil
		result, err := tried.play(dice.NewRoller(source))
		if err != nil {
			return nil, false
		}
		successes = append(successes, f.succeeded(tried, result.Account))
	}
	return successes, true
}

// succeeded reads how the first roll went.
func (f *fight) succeeded(tried trial, account sheets.Account) bool {
	result := account.Result
	has := func(key string) bool {
		return slices.ContainsFunc(result, func(fact sheets.Fact) bool { return fact.Key == key && !fact.Value.Blank })
	}
	firstRolled := slices.IndexFunc(account.Marks, func(mark sheets.Mark) bool { return mark.Roll.Known })
	switch {
	case has("passed"):
		return result.Get("passed").Flag
	case has("hit"):
		return result.Get("hit").Flag
	case has("panicked"):
		return !result.Get("panicked").Flag
	case has("failed") && firstRolled >= 0: // with no roll to hit, it begins with a target's save
		return !account.Marks[firstRolled].Spared
	case has("hits"):
		return result.Get("hits").Int() > 0
	}
	f.Fatalf("%v shows odds, but gives no verdict in %v", tried.call, result)
	return false
}

func shareOf(successes []bool) float64 {
	count := 0
	for _, success := range successes {
		if success {
			count++
		}
	}
	return float64(count) / float64(len(successes))
}

// everyThrow lets an action's first throw fall in one of its ways. The odds shown are those of one shot,
// so a later throw of the same dice falls the same way. Any other is rolled.
type everyThrow struct {
	way, ways int
	first     []int // the sides of its dice
	rest      dice.Source
}

func (e *everyThrow) Faces(throw dice.Throw) ([]int, error) {
	if e.first == nil {
		e.first = throw.Sides
	}
	faces, err := e.rest.Faces(throw)
	if err != nil || !slices.Equal(throw.Sides, e.first) {
		return faces, err
	}
	e.ways = 1
	for i, sides := range throw.Sides {
		if e.ways*sides > sampleSize {
			break // the other dice stay as they were rolled
		}
		faces[i] = 1 + e.way/e.ways%sides
		e.ways *= sides
	}
	return faces, nil
}
