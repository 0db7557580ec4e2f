package session_test

import (
	"slices"
	"testing"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

// The small blast is timed ten at a time. The median of single ones would leave out its share of collecting garbage.
func BenchmarkBlast(b *testing.B) {
	const batch = 10
	large, small := blastOnAll(b, 50), blastOnAll(b, 5)
	var larges, smalls []float64
	for b.Loop() {
		larges = append(larges, bench.Time(large))
		smalls = append(smalls, bench.Time(func() {
			for range batch {
				small()
			}
		})/batch)
	}
	bench.Report(b, "ms", larges, smalls)
}

// blastOnAll returns the work of one blast, in words, on everyone at a table.
func blastOnAll(b *testing.B, targets int) func() {
	docs := bench.Fight(b, sheetstest.Game(b, "weirdwars"), targets)
	get := func(id string) *sheets.Document {
		return docs[slices.IndexFunc(docs, func(doc *sheets.Document) bool { return doc.ID() == id })]
	}
	table, err := session.Open(docs[0], session.Shelf{Get: get})
	check.OK(b, err)
	args := sheets.Given{"on": session.Who(table.Members()...), "damage": "2d6", "dc": "15"}
	source := dice.Seeded(1)
	return func() {
		_, err := table.Do(sheets.Request{Call: sheets.Call{Action: session.ActionBlast, Args: args}, Dice: dice.NewRoller(source)})
		check.OK(b, err)
	}
}
