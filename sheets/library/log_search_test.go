package library_test

import (
	"testing"

	"muster/sheets/library"
	"muster/sheets/session"
)

func TestASearchOfTheLogFindsTheLinesForEachTarget(t *testing.T) {
	entry := library.LogEntry{
		Title:   "Blast",
		Summary: []session.SummaryLine{{Text: "Al: unharmed"}},
		Harms:   []session.Harm{{Label: "7 to Bo", TakenBack: true, MovedTo: "Cy"}},
	}
	for query, want := range map[string]bool{"blast unharmed": true, "moved cy": true, "saved": false} {
		if got := entry.Matches(query); got != want {
			t.Errorf("a search for %q gives %t, want %t", query, got, want)
		}
	}
}
