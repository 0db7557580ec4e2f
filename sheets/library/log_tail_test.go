package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"muster/internal/check"
)

// writeLongLog writes entries titled 0 to 2999, of which the first 2,000 are in two archives.
func writeLongLog(t *testing.T, sheetPath string) {
	t.Helper()
	path := logPath(sheetPath)
	for i, part := range []string{archivePath(path, 1), archivePath(path, 2), path} {
		var lines strings.Builder
		for n := range 1000 {
			fmt.Fprintf(&lines, `{"title":"%d","text":"Something happened to somebody, somewhere."}`+"\n", 1000*i+n)
		}
		write(t, part, lines.String())
	}
}

// wantCountdown checks that a log, newest first, skips and repeats nothing.
func wantCountdown(t *testing.T, latest []LogEntry) {
	t.Helper()
	for i, entry := range latest {
		if want := strconv.Itoa(2999 - i); entry.Title != want {
			t.Fatalf("entry %d from the end is %q, want %q", i, entry.Title, want)
		}
	}
}

func TestALongLogIsReadFromItsEndAsFarAsIsAskedFor(t *testing.T) {
	lib := newLibrary(t)
	writeLongLog(t, store(t, lib, "name=Kim").Path)
	d := openDesk(t, lib)
	d.Latest(d.id)
	check.OK(t, d.saver.sync(round{}))

	first := slices.Collect(d.Latest(d.id))
	wantCountdown(t, first)
	if len(first) < 100 || len(first) >= 1000 {
		t.Fatalf("%d entries were read at first, want a screenful and less than a file", len(first))
	}
	for range 2 { // each time that the reader comes to the end, four times as much follows
		check.OK(t, d.saver.sync(round{}))
		first = slices.Collect(d.Latest(d.id))
		wantCountdown(t, first)
	}
	if len(first) != 3000 {
		t.Errorf("%d entries have been read, want all 3000", len(first))
	}
}

func TestTheWholeLogHasEveryArchiveAndStaysRead(t *testing.T) {
	lib := newLibrary(t)
	writeLongLog(t, store(t, lib, "name=Kim").Path)
	d := openDesk(t, lib)
	d.Latest(d.id)
	whole, err := d.WholeLog(d.id)
	check.OK(t, err)
	slices.Reverse(whole)
	wantCountdown(t, whole)
	if latest := slices.Collect(d.Latest(d.id)); len(whole) != 3000 || len(latest) != 3000 {
		t.Errorf("the whole log has %d entries and Latest %d, want 3000", len(whole), len(latest))
	}
}

func TestANightIsFoundByNumberOrTitle(t *testing.T) {
	log := []LogEntry{
		{Title: "before"},
		{Title: "Night 1: The bridge", Night: 1}, {Title: "a"},
		{Title: "Night 2: Oops", Night: 2, Undone: true}, {Title: "b"},
		{Title: "Night 2: The bridge again", Night: 2}, {Title: "c"},
	}
	const first, second = "Night 1: The bridge, a, Night 2: Oops, b", "Night 2: The bridge again, c"
	for night, want := range map[string]string{"1": first, "the BRIDGE": first, "2": second, "again": second} {
		found, err := NightIn(log, night)
		check.OK(t, err)
		if titles(found) != want {
			t.Errorf("night %q is %q, want %q", night, titles(found), want)
		}
	}
	for night, want := range map[string]string{"3": "the last is number 2", "oops": "no night", "bridge": "several nights"} {
		_, err := NightIn(log, night)
		check.Error(t, err, want)
	}
}
