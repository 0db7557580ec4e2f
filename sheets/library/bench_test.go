package library_test

import (
	"strconv"
	"testing"
	"time"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
)

func BenchmarkWindowSaveInALargeLibrary(b *testing.B) {
	games := sheetstest.Games(b)
	docs := bench.Characters(b, games, 3000)
	save := func(docs []*sheets.Document) func() {
		lib, err := library.Open(bench.UsedLibrary(b, docs), games, time.Now)
		check.OK(b, err)
		w, count := lib.OpenWorkspace(library.Views{Post: func(func()) {}, Changed: func() {}}), 0
		b.Cleanup(func() { check.OK(b, w.Close()) })
		return func() {
			count++
			check.OK(b, w.Type(docs[0].ID(), sheets.Edit{Key: "player", Text: strconv.Itoa(count)}))
			check.OK(b, w.SaveAsAfterAKeystroke())
		}
	}
	bench.Compare(b, save(docs), save(docs[:30]))
}
