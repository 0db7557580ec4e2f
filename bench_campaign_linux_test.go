package main

import (
	"testing"
	"time"

	"muster/internal/bench"
	"muster/internal/sheetstest"
)

// Each command is a real process, with the index that an earlier one has left.
func BenchmarkCampaignCommands(b *testing.B) {
	m := newMachine(b.Context(), b)
	muster := m.build(".")
	for _, game := range sheetstest.Games(b) {
		if game.Wargame {
			continue
		}
		old, fresh := bench.Campaign(b, game), bench.Fight(b, game, 12)
		oldLibrary, newLibrary := bench.Library(b, old, bench.CampaignLog), bench.Library(b, fresh, 0)
		time.Sleep(3 * time.Second) // the index reads again any file that is newer than this
		for _, call := range [][]string{{"show"}, {"do", "next"}} {
			command := func(library, id string) func() {
				line := append([]string{"MUSTER_HOME=" + library, muster, call[0], id}, call[1:]...)
				return func() { m.run("env", line...) }
			}
			b.Run(game.Key+"/"+call[0], func(b *testing.B) {
				inOld, inNew := command(oldLibrary, old[0].ID()), command(newLibrary, fresh[0].ID())
				inOld()
				inNew()
				bench.Compare(b, inOld, inNew)
			})
		}
	}
}
