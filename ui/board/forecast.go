package board

import (
	"context"
	"slices"
	"time"

	"muster/sheets/session"
	"muster/ui/widgets"
)

// The forecasts keep those that are in view up to date, in the background and one at a time.
// A change to the session only winds the timer. All else waits until the GM has paused.
type forecasts struct {
	board   *Board
	tactics session.Tactics
	fights  map[string]*fightForecast // by the encounter's id, and "" for the fight on the table

	chip   *widgets.Button
	popup  *forecastPanel // nil unless it is open
	search *foeSearch     // likewise

	watching bool
	pause    time.Duration
	timer    *time.Timer
	wound    bool

	running *forecastJob // until its goroutine has returned
	cancel  context.CancelFunc
}

func newForecasts(b *Board) *forecasts {
	f := &forecasts{board: b, tactics: session.TacticsRandom, fights: map[string]*fightForecast{}, cancel: func() {}}
	f.chip = b.menuButton(chipFace(f.of("")), func(anchor widgets.Anchor) { f.open(anchor, "") })
	return f
}

// StartForecasts has the board work out the forecasts that are in view, whenever changes have rested for a pause.
func (b *Board) StartForecasts(pause time.Duration) {
	b.forecasts.watching, b.forecasts.pause = !b.table.Rules().Wargame, pause
	b.forecasts.lookSoon()
}

// StopForecasts is for when the board is no longer on the screen.
func (b *Board) StopForecasts() {
	f := b.forecasts
	f.watching = false
	f.cancel()
	if f.timer != nil {
		f.timer.Stop()
	}
}

// of returns the forecast of an encounter, or with "" that of the fight on the table.
func (f *forecasts) of(encounter string) *fightForecast {
	if f.fights[encounter] == nil {
		f.fights[encounter] = newFightForecast(encounter)
	}
	return f.fights[encounter]
}

func (f *forecasts) update() {
	widgets.SetVisible(f.chip, f.board.hasFightToForecast())
	f.lookSoon()
}

func (b *Board) hasFightToForecast() bool {
	members := b.table.Members()
	opposesFirst := func(m *session.Member) bool { return m.Side() != members[0].Side() }
	return !b.table.Rules().Wargame && slices.ContainsFunc(members, opposesFirst)
}

func (f *forecasts) lookSoon() {
	if !f.watching {
		return
	}
	f.wound = true
	if f.timer == nil {
		f.timer = time.AfterFunc(f.pause, func() { f.board.stage.Soon(f.look) })
	} else {
		f.timer.Reset(f.pause)
	}
}

// look finds which of the forecasts in view are out of date. It cancels a run that is of no more use, and starts the next.
func (f *forecasts) look() {
	f.wound = false
	if !f.watching {
		return
	}
	jobs := f.inView()
	changed := false
	for _, job := range jobs {
		changed = f.check(job) || changed
	}
	next := slices.IndexFunc(jobs, func(job *forecastJob) bool { return job.state == jobWaiting })
	switch {
	case f.running == nil && next >= 0:
		f.start(jobs[next])
		changed = true
	case f.running != nil && (f.running.state != jobRunning || !slices.Contains(jobs, f.running)):
		f.cancel()
	}
	if changed {
		f.draw()
	}
}

// inView lists the jobs whose figures the GM can see, the most wanted first.
func (f *forecasts) inView() (jobs []*forecastJob) {
	switch {
	case f.search != nil:
		return []*forecastJob{&f.search.forecastJob}
	case f.popup != nil:
		return []*forecastJob{&f.popup.forecast.forecastJob}
	case !f.board.tabs.preparing && f.chip.Visible():
		return []*forecastJob{&f.of("").forecastJob}
	}
	for _, card := range f.cardsInView() {
		jobs = append(jobs, &f.of(card.encounter.ID).forecastJob)
	}
	return jobs
}

func (f *forecasts) cardsInView() (cards []*encounterCard) {
	tabs := f.board.tabs
	if !tabs.preparing || tabs.prepare.shown.title != encountersSection {
		return nil
	}
	for _, encounter := range f.board.encounters.listed {
		card := f.board.encounters.cards[encounter.ID]
		if card.InView() {
			cards = append(cards, card)
		} else {
			card.Touch() // so that it asks for its forecast when it is scrolled to
		}
	}
	return cards
}

// draw shows how the forecasts now stand, and leaves the rest of the board alone.
func (f *forecasts) draw() {
	f.chip.SetFace(chipFace(f.of("")))
	for _, card := range f.cardsInView() {
		card.drawForecast()
		card.Relayout()
	}
	if f.popup != nil {
		f.popup.draw()
	}
	if f.search != nil {
		f.search.draw()
	}
	f.board.stage.Relayout()
}

func (f *forecasts) setTactics(tactics session.Tactics) {
	f.tactics = tactics
	f.look()
}
