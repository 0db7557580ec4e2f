package walk_test

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/walk"
	"muster/sheets"
	"muster/sheets/games"
)

var (
	dumpFolder = flag.String("dump", "", "write each game's whole walk to GAME.txt in this `folder`")
	record     = flag.Bool("record", false, "write the fixtures that are missing; only for scripts/record-walk.sh")
)

const chapterMark = "== "

// firstGames are those that the first release had. A later one has no answers to be compared with.
var firstGames = []string{"be67", "fwc", "heroica", "hoth", "mwwg", "recon", "robotech", "weirdwars"}

func TestWalkGivesTheFirstReleasesAnswers(t *testing.T) {
	// The walk makes much garbage and keeps little, so collecting less often saves a third of its time.
	gcPercent := debug.SetGCPercent(800)
	t.Cleanup(func() { debug.SetGCPercent(gcPercent) })

	all, err := games.All()
	check.OK(t, err)
	all = slices.DeleteFunc(all, func(game *sheets.Game) bool { return !slices.Contains(firstGames, game.Key) })
	if len(all) != len(firstGames) {
		t.Fatalf("only %d of the games %q are left", len(all), firstGames)
	}
	for _, game := range all {
		t.Run(game.Key, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join("testdata", game.Key, "steps.txt")
			want, err := os.ReadFile(path)
			if *record && os.IsNotExist(err) {
				check.OK(t, os.MkdirAll(filepath.Dir(path), 0o755))
				check.OK(t, os.WriteFile(path, []byte(walkGame(t, walk.Record, all, game)), 0o644))
				return
			}
			check.OK(t, err)
			got := walkGame(t, walk.Run, all, game)
			compare(t, path, got, strings.ReplaceAll(string(want), "\r\n", "\n"))
		})
	}
}

// A runner is walk.Run or walk.Record.
type runner func(sheets.Games, *sheets.Game, string, func(walk.Step)) ([]string, error)

// walkGame returns the walk as a fixture has it.
func walkGame(t *testing.T, run runner, all sheets.Games, game *sheets.Game) string {
	dump := openDump(t, game)
	var lines []string
	chapter := ""
	neverSucceeded, err := run(all, game, filepath.Join("testdata", game.Key), func(step walk.Step) {
		if step.Chapter != chapter {
			chapter = step.Chapter
			lines = append(lines, chapterMark+chapter)
		}
		lines = append(lines, step.Line())
		if dump != nil {
			_, err := fmt.Fprintf(dump, "==== line %d, %s: %s", len(lines), chapter, step.Dump())
			check.OK(t, err)
		}
	})
	check.OK(t, err)
	for _, name := range neverSucceeded {
		t.Errorf("%s never succeeded", name)
	}
	return strings.Join(lines, "\n") + "\n"
}

// openDump returns nil if no dump is wanted.
func openDump(t *testing.T, game *sheets.Game) io.Writer {
	if *dumpFolder == "" {
		return nil
	}
	check.OK(t, os.MkdirAll(*dumpFolder, 0o755))
	file, err := os.Create(filepath.Join(*dumpFolder, game.Key+".txt"))
	check.OK(t, err)
	t.Cleanup(func() { check.OK(t, file.Close()) })
	return file
}

// compare reports only the first difference in each chapter, since the later ones mostly follow from it.
func compare(t *testing.T, path, got, want string) {
	gotChapters, wantChapters := strings.Split(got, "\n"+chapterMark), strings.Split(want, "\n"+chapterMark)
	if len(gotChapters) != len(wantChapters) {
		t.Errorf("%s has %d chapters, and the walk has %d", path, len(wantChapters), len(gotChapters))
	}
	firstLine := 1
	for i := range min(len(gotChapters), len(wantChapters)) {
		gotLines, wantLines := strings.Split(gotChapters[i], "\n"), strings.Split(wantChapters[i], "\n")
		for n := range max(len(gotLines), len(wantLines)) {
			gotLine, wantLine := lineAt(gotLines, n), lineAt(wantLines, n)
			if gotLine != wantLine {
				parts := strings.Join(walk.DifferingParts(gotLine, wantLine), ", ")
				place := fmt.Sprintf("%s:%d: step %d of %q", path, firstLine+n, n, strings.TrimPrefix(wantLines[0], chapterMark))
				t.Errorf("%s differs in: %s\n got %s\nwant %s", place, parts, gotLine, wantLine)
				break
			}
		}
		firstLine += len(wantLines)
	}
}

func lineAt(lines []string, n int) string {
	if n >= len(lines) {
		return "(no such step)"
	}
	return lines[n]
}
