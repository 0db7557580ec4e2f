package window

import (
	"runtime"
	"slices"
	"testing"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/sheets"
)

// Each opening is in a new window, so that the session, its party and its log are read from the disk.
// That window shows another session first, so that loading its fonts is not in the figure.
func BenchmarkCampaignFromDisk(b *testing.B) {
	eachGame(b, func(b *testing.B, game *sheets.Game) {
		opening := func(docs []*sheets.Document, logLines int) func() float64 {
			other := bench.Fight(b, game, 12)
			dir := bench.Library(b, slices.Concat(docs, other), logLines)
			return func() float64 {
				p := startIn(b, dir)
				p.scrolls = false
				p.openWhole(other[0].ID())
				runtime.GC()
				took := bench.Time(func() { p.openWhole(docs[0].ID()) })
				p.openWhole(other[0].ID()) // which is where the next window starts
				return took
			}
		}
		inOld, inNew := opening(bench.Campaign(b, game), bench.CampaignLog), opening(bench.Fight(b, game, 12), 0)
		inOld() // to make the index
		inNew()
		var old, fresh []float64
		for b.Loop() {
			old, fresh = append(old, inOld()), append(fresh, inNew())
		}
		bench.Report(b, "ms", old, fresh)
	})
}

func (p *player) openWhole(id string) {
	p.open(id)
	check.OK(p.t, p.env.Workspace.Flush())
	p.router.Refresh()
}

func BenchmarkCampaignStep(b *testing.B) {
	eachGame(b, func(b *testing.B, game *sheets.Game) {
		step := func(p *player) func() {
			return func() {
				p.nextTurn()
				check.OK(b, p.env.Workspace.Flush())
			}
		}
		old, fresh := showing(b, bench.Campaign(b, game), bench.CampaignLog), showing(b, bench.Fight(b, game, 12), 0)
		bench.Compare(b, step(old), step(fresh))
	})
}
