package session

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"muster/rules/dice"
	"muster/sheets"
)

const progressEvery = 100 * time.Millisecond

// Run plays the fights. If the context ends first, it returns the cause of that.
func (f *Forecaster) Run(ctx context.Context) (Forecast, error) {
	typical, _, err := f.seated(dice.Seeded(f.request.Seed))
	if err != nil {
		return Forecast{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	total := newOutcomes(typical.On(sheets.Party))
	var (
		taken, played atomic.Int64
		adding        sync.Mutex
		workers       sync.WaitGroup
	)
	for range min(f.request.Workers, f.request.Fights) {
		workers.Go(func() {
			own := f.newArena()
			for fight := int(taken.Add(1)); fight <= f.request.Fights && ctx.Err() == nil; fight = int(taken.Add(1)) {
				end, err := own.play(ctx, fight)
				if err != nil {
					stop(err)
					return
				}
				adding.Lock()
				total.add(end)
				adding.Unlock()
				played.Add(1)
			}
		})
	}
	f.await(&workers, &played)
	if ctx.Err() != nil {
		return Forecast{}, context.Cause(ctx)
	}
	forecast := total.forecast()
	forecast.LeftOut = typical.leftOut()
	slices.SortFunc(forecast.LeftOut, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return forecast, nil
}

// await tells of the progress until the workers have finished, and once more then.
func (f *Forecaster) await(workers *sync.WaitGroup, played *atomic.Int64) {
	if f.request.Progress == nil {
		workers.Wait()
		return
	}
	finished := make(chan struct{})
	go func() {
		workers.Wait()
		close(finished)
	}()
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for running := true; running; {
		select {
		case <-ticker.C:
		case <-finished:
			running = false
		}
		f.request.Progress(int(played.Load()), f.request.Fights)
	}
}
