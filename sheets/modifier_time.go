package sheets

import (
	"cmp"

	"muster/rules/dice"
	"muster/sheets/internal/modifier"
)

// This file is the one owner of a sheet's time. A turn's end, the seconds that a round takes,
// a wait and a new day all come down to pass.

// MinutesPerDay is how much time a new day passes.
const MinutesPerDay = modifier.MinutesPerDay

// A Timed Character has rules of its own for the passing of time.
type Timed interface {
	// Wait is called before effects are run down by the same minutes.
	Wait(p *Play, minutes int)
	// NewDay is called before a day's minutes pass.
	NewDay(p *Play) error
}

// A waitRoller is a Character that rolls dice as time passes, such as for dying.
type waitRoller interface {
	// RollThrough is called before Timed.Wait, with the rounds that fit in the wait.
	RollThrough(p *Play, rounds int) error
}

// A Clocked Character counts minutes even while rounds are being played.
type Clocked interface {
	Tick(p *Play, minutes int)
}

// A Mortal Character may not live through a wait.
type Mortal interface {
	// Danger is a sentence of warning if so many minutes would kill, or else "".
	Danger(minutes int) string
}

// A Turn is one moment of a fight. The zero Turn is outside any.
type Turn = modifier.Turn

// RoundsEnd is the Turn.Of of the moment after a round's last turn.
const RoundsEnd = modifier.RoundsEnd

// pass runs the effects and conditions down, and says which have ended.
func (b *Base) pass(p *Play, span modifier.Span) {
	b.Effects.endIf(p, func(effect *Effect) bool { return effect.timer().runDown(span) })
	b.endConditionsIf(p, func(c *condition) bool { return c.timer().runDown(span) })
}

// lasts reports whether something holds of the time that any effect or condition has left.
func (b *Base) lasts(holds func(modifier.Duration) bool) bool {
	for i := range b.Effects {
		if holds(b.Effects[i].duration()) {
			return true
		}
	}
	for i := range b.conditions {
		if holds(b.conditions[i].duration()) {
			return true
		}
	}
	return false
}

// PassTurn is the end of the character's own turn, at which a round passes for it.
func (b *Base) PassTurn(p *Play) {
	// With no fight to count it, what was counted by another's turn is counted by this one.
	if p.request.Turn == (Turn{}) {
		b.pass(p, modifier.Span{FightOver: true})
	}
	b.pass(p, modifier.Span{OwnTurn: true})
}

// CountsTurn reports whether the sheet has an effect or a condition that loses a round as a turn begins.
func (d *Document) CountsTurn(turn Turn) bool {
	return d.base().lasts(func(left modifier.Duration) bool { return left.IsDueAt(turn) })
}

// ReachTurn runs down what CountsTurn finds.
func (d *Document) ReachTurn(turn Turn) (Played, error) {
	return d.passSpan(modifier.Span{Reached: turn})
}

// LeaveTurns has all that was counted by the turns of a fight be counted by the character's own.
func (d *Document) LeaveTurns() (Played, error) {
	if !d.base().lasts(func(left modifier.Duration) bool { return left.Before != Turn{} }) {
		return Played{After: d}, nil
	}
	return d.passSpan(modifier.Span{FightOver: true})
}

func (d *Document) passSpan(span modifier.Span) (Played, error) {
	return d.playTime(func(b *Base, p *Play) error {
		b.pass(p, span)
		return nil
	})
}

// playTime plays a change to the sheet's effects and conditions that takes no dice.
func (d *Document) playTime(change func(*Base, *Play) error) (Played, error) {
	return d.playAction(Request{Dice: dice.NewRoller(nil)}, nil, func(draft *Document) (Action, error) {
		return Action{Label: "Time passes", Run: func(p *Play) error { return change(draft.base(), p) }}, nil
	})
}

// An idler is a Character that can tell when its own rules have nothing to do at the end of its turn.
type idler interface{ IsIdle() bool }

// IsIdle reports whether the end of its turn would surely change nothing, so that a session need not play it.
func (d *Document) IsIdle() bool {
	character, tells := d.character.(idler)
	return tells && character.IsIdle() && len(d.base().Effects) == 0 && !d.base().lasts(endsWithOwnTurn)
}

func endsWithOwnTurn(left modifier.Duration) bool { return left.Rounds > 0 && left.Before == Turn{} }

// EndTurn is the "turn" action of a game in which a turn only runs effects down.
func (b *Base) EndTurn(who string) Action {
	return Action{Key: ActionTurn, Label: "End turn", Help: "Ends the turn. Effects lose a round.", Run: func(p *Play) error {
		p.Routine("%s is done for this turn.", who)
		b.PassTurn(p)
		return nil
	}}
}

// PassClock passes the seconds of a round, in which the table's clock has gained so many minutes.
// What is counted in rounds is left alone, since each turn has run it down.
func (d *Document) PassClock(seconds, minutesGained int, request Request) (Played, error) {
	return d.playAction(request, nil, func(draft *Document) (Action, error) {
		return Action{Label: "Time passes", Run: func(p *Play) error {
			if clocked, ok := draft.character.(Clocked); ok && minutesGained > 0 {
				clocked.Tick(p, minutesGained)
			}
			draft.base().pass(p, modifier.Span{Seconds: seconds})
			return nil
		}}, nil
	})
}

// CountsSeconds reports whether the sheet has an effect or a condition that the seconds of a round run down.
func (d *Document) CountsSeconds() bool {
	return d.base().lasts(func(left modifier.Duration) bool { return left.Minutes > 0 })
}

// RoundsIn is how many whole rounds fit in so many minutes, at the table's length of round or else the game's.
func (b *Base) RoundsIn(p *Play, minutes int) int {
	length := cmp.Or(p.request.RoundSeconds, b.doc.game.RoundSeconds)
	if length == 0 {
		return 0 // with no length of round, rounds are counted only by turns
	}
	return minutes * 60 / length
}

func (d *Document) wait(p *Play) error { return d.waitFor(p, p.value(minutesArg).Int()) }

func (d *Document) waitFor(p *Play, minutes int) error {
	if mortal, ok := d.character.(Mortal); ok && mortal.Danger(minutes) != "" {
		if err := p.Confirm(mortal.Danger(minutes)); err != nil {
			return err
		}
	}
	p.Routine("Time passes: %s.", Count(minutes, "minute"))
	if roller, rolls := d.character.(waitRoller); rolls {
		if err := roller.RollThrough(p, d.base().RoundsIn(p, minutes)); err != nil {
			return err
		}
	}
	if timed, ok := d.character.(Timed); ok {
		timed.Wait(p, minutes)
	}
	d.base().pass(p, modifier.Span{Rounds: d.base().RoundsIn(p, minutes), Seconds: 60 * minutes})
	return nil
}

func (d *Document) newDay(p *Play) error {
	p.Routine("A new day begins.")
	d.base().refillCounters(p, eachDay)
	if timed, ok := d.character.(Timed); ok {
		if err := timed.NewDay(p); err != nil {
			return err
		}
	}
	return d.waitFor(p, MinutesPerDay)
}
