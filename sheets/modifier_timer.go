package sheets

import "muster/sheets/internal/modifier"

// A timer is the time that an effect or a condition has left. It points into its row,
// since an Effect's Rounds and Minutes are exported, and must stay its own fields.
type timer struct {
	rounds, minutes *Maybe[int]
	*lastCount
}

// A lastCount is where the counting of a timer has got to.
type lastCount struct {
	secondsGone int // of the first of its minutes
	before      Turn
}

var (
	roundsLeftSpec  = Whole("rounds", "Rounds left").AtLeast(1)
	minutesLeftSpec = Whole("minutes", "Minutes left").AtLeast(1)
	secondsGoneSpec = Whole("seconds_gone", "Seconds gone of this minute").AtLeast(0).AtMost(59)
	endsBeforeSpec  = Text("ends_before", "Counted as this turn begins")
	countedInSpec   = Whole("counted_in", "Last counted in round").AtLeast(0)
)

func (t timer) fields() []Field {
	return []Field{
		roundsLeftSpec.At(t.rounds),
		minutesLeftSpec.At(t.minutes).Then(func(Value) { t.secondsGone = 0 }),
		secondsGoneSpec.At(&t.secondsGone).Sparse(),
		endsBeforeSpec.At(&t.before.Of).Sparse(),
		countedInSpec.At(&t.before.Round).Sparse(),
	}
}

func (t timer) left() modifier.Duration {
	return modifier.Duration{Rounds: t.rounds.N, Minutes: t.minutes.N, SecondsGone: t.secondsGone, Before: t.before}
}

// runDown passes a span, and reports whether the time has run out.
func (t timer) runDown(span modifier.Span) (over bool) {
	left, over := t.left().After(span)
	t.rounds.N, t.minutes.N = left.Rounds, left.Minutes
	*t.lastCount = lastCount{secondsGone: left.SecondsGone, before: left.Before}
	return over
}

func (t timer) isRunning() bool { return t.rounds.N > 0 || t.minutes.N > 0 }

// runOutAt leaves one round, which is counted as a turn begins.
func (t timer) runOutAt(turn Turn) {
	*t.rounds, *t.minutes = Some(1), Maybe[int]{}
	*t.lastCount = lastCount{before: Turn{Round: turn.Round - 1, Of: turn.Of}}
}
