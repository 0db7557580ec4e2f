package board

import (
	"context"

	"muster/sheets"
	"muster/sheets/session"
)

// forecastSeed is fixed, so that the figures move only when the fight does.
const forecastSeed = 1

type jobState int

const (
	jobWaiting jobState = iota
	jobRunning
	jobDone
	jobRefused
	jobStopped // by the GM, and it stays so until they run it again
)

// A forecastJob is something that is worked out about one fight, and again whenever that fight changes.
type forecastJob struct {
	encounter string // its id, or "" for the fight on the table
	// work returns the slow part, which runs in the background. That in turn returns what keeps its answer, on the UI thread.
	work func() forecastWork

	state    jobState
	refusal  string
	progress float32
	ticks    int // how often this run has told of its progress

	fight   *session.Forecaster
	checked *session.Session // that the fight was last checked against
	tactics session.Tactics  // likewise
}

type forecastWork func(context.Context, *session.Forecaster) (keep func(), err error)

// isSlow reports whether the run has taken long enough for a progress bar to be more than a flicker.
func (j *forecastJob) isSlow() bool {
	const ticksUnseen = 3
	return j.state == jobRunning && j.ticks > ticksUnseen
}

// outdate has the job done again, unless the GM has stopped it.
func (j *forecastJob) outdate() {
	if j.state != jobStopped {
		j.state = jobWaiting
	}
}

// A fightForecast is the job of forecasting one fight, with its latest figures.
type fightForecast struct {
	forecastJob
	latest *session.Forecast // nil until there is one
}

func newFightForecast(encounter string) *fightForecast {
	f := &fightForecast{forecastJob: forecastJob{encounter: encounter}}
	run := func(ctx context.Context, fight *session.Forecaster) (func(), error) {
		forecast, err := fight.Run(ctx)
		return func() { f.latest = &forecast }, err
	}
	f.work = func() forecastWork { return run }
	return f
}

// figures are nil if there are none to show. They are old if the fight has changed since.
func (f *fightForecast) figures() (forecast *session.Forecast, old bool) {
	if f.state == jobRefused {
		return nil, false
	}
	return f.latest, f.latest != nil && f.state != jobDone
}

// check brings a job up to the session, and reports whether that changed how it stands.
func (f *forecasts) check(job *forecastJob) (changed bool) {
	if job.checked == f.board.table && job.tactics == f.tactics {
		return false
	}
	job.checked, job.tactics = f.board.table, f.tactics
	fight, err := job.checked.Forecaster(session.ForecastRequest{
		Encounter: job.encounter,
		Fights:    session.UsualFights,
		Seed:      forecastSeed,
		Tactics:   f.tactics,
		Progress:  func(done, of int) { f.board.stage.Soon(func() { f.advance(job, float32(done)/float32(of)) }) },
	})
	switch {
	case err != nil:
		refusal := sheets.Sentence(err)
		changed = job.state != jobRefused || job.refusal != refusal
		job.fight, job.state, job.refusal = nil, jobRefused, refusal
		return changed
	case job.fight != nil && job.fight.PlaysLike(fight):
		job.fight = fight
		return false
	}
	job.fight = fight
	job.outdate()
	return true
}

func (f *forecasts) start(job *forecastJob) {
	ctx, cancel := context.WithCancel(context.Background())
	f.running, f.cancel = job, cancel
	job.state, job.progress, job.ticks = jobRunning, 0, 0
	work, fight := job.work(), job.fight
	go func() {
		keep, err := work(ctx, fight)
		f.board.stage.Soon(func() {
			switch {
			case job.state != jobRunning: // it has been overtaken or stopped
			case ctx.Err() != nil:
				job.state = jobWaiting
			case err != nil:
				job.state, job.refusal = jobRefused, sheets.Sentence(err)
			default:
				job.state = jobDone
				keep()
			}
			cancel()
			f.finish()
		})
	}()
}

func (f *forecasts) finish() {
	f.running = nil
	if !f.wound {
		f.look()
	}
	if f.watching {
		f.draw()
	}
}

func (f *forecasts) advance(job *forecastJob, share float32) {
	const ticksToAFrame = 4 // painting the window takes time from the fights
	job.progress = share
	job.ticks++
	showsBar := f.popup != nil || f.search != nil || f.board.tabs.preparing
	if job.isSlow() && job.ticks%ticksToAFrame == 0 && showsBar && f.watching {
		f.draw()
	}
}

// stopOrRun stops a job that is under way, or runs one that was stopped.
func (f *forecasts) stopOrRun(job *forecastJob) {
	switch job.state {
	case jobStopped:
		job.state = jobWaiting
	case jobWaiting, jobRunning:
		job.state = jobStopped
	case jobDone, jobRefused:
	}
	f.look()
	f.draw()
}
