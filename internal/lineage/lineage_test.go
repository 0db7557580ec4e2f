package lineage

import (
	"slices"
	"strings"
	"testing"
)

func of(marks string) Lineage { return Parse(strings.Fields(marks)) }

func want(t *testing.T, got Lineage, marks string) {
	t.Helper()
	if !slices.Equal(got.Strings(), strings.Fields(marks)) {
		t.Errorf("the lineage is %s, want %s", got.Strings(), marks)
	}
}

func TestWhatIsNotAMarkIsPassedOver(t *testing.T) {
	want(t, of("gm-3 ../x-1 gm kim-0 Kim-2 kim-2"), "gm-3 kim-2")
}

func TestARunGoesOnOnlyInItsOwnPlace(t *testing.T) {
	first := of("gmaaaaa-3")
	want(t, first.Next("gm", first.Last()), "gmaaaaa-4")

	one, other := first.Next("kim", first.Last()), first.Next("kim", first.Last())
	if !one.Covers(first) || first.Covers(one) || one.Covers(other) || other.Covers(one) {
		t.Errorf("%s and %s should each descend from %s, and not from the other", one, other, first)
	}
}

func TestAJoinCanBeTakenBack(t *testing.T) {
	mine, theirs := of("kim-2 gm-9"), of("gm-5 lee-1 kim-7")
	joined := mine.Join(theirs)
	want(t, joined, "gm-9 lee-1 kim-7")
	want(t, mine.Meet(theirs), "kim-2 gm-5")
	want(t, theirs.Beyond(mine), "lee-1 kim-7")
	want(t, joined.Next("gm", mine.Last()).Unjoin(theirs, mine), "kim-2 gm-10")
}

func TestTheOldestRunsAreForgotten(t *testing.T) {
	l := of("first-1")
	for range mostRuns {
		l = l.Next("here", Mark{})
	}
	if len(l) != mostRuns || l.Has(Mark{"first", 1}) {
		t.Errorf("it has %d runs, from %s", len(l), l[0])
	}
}
