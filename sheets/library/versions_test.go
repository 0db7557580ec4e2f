//go:build unix

package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"muster/internal/check"
	"muster/sheets"
)

func strengths(t *testing.T, lib *Library, path string) string {
	t.Helper()
	versions, err := lib.Versions(path)
	check.OK(t, err)
	var all []string
	for _, version := range versions {
		all = append(all, version.Doc.Values().Get("st_now").Display())
	}
	return strings.Join(all, " ")
}

func TestEachSaveIsAVersionAndSoIsWhatAnotherProgramWrote(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	check.OK(t, command(lib, "Kim", "damage amount=1"))
	check.OK(t, os.WriteFile(kim.Path, []byte(strings.Replace(read(t, kim.Path), `"st": 80`, `"st": 90`, 1)), 0o644))
	check.OK(t, command(lib, "Kim", "damage amount=1"))
	if got := strengths(t, lib, kim.Path); got != "88 89 79 80" {
		t.Errorf("the versions have Strength %s", got)
	}
}

func TestHistoryThinsWithAge(t *testing.T) {
	var kept []Version
	now := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	for range 3 * 365 * 24 * 3 { // a save every 20 minutes, for three years
		now = now.Add(20 * time.Minute)
		kept = slices.Insert(kept, 0, Version{Time: now, size: 1000})
		gone := surplus(kept)
		kept = slices.DeleteFunc(kept, func(v Version) bool { return slices.Contains(gone, v) })
	}
	// About 10 + 48 hours + 60 days + 35 months.
	if oldest := now.Sub(kept[len(kept)-1].Time); len(kept) < 130 || len(kept) > 160 || oldest < (3*365-31)*24*time.Hour {
		t.Errorf("%d versions are kept, back to %v", len(kept), oldest)
	}
}

func TestHistoryIsBoundedInSize(t *testing.T) {
	for size, want := range map[int64]int{5 << 20: 4, 19 << 20: 2} {
		now, versions := time.Now(), make([]Version, 9)
		for i := range versions {
			versions[i] = Version{Time: now.Add(-time.Duration(i) * time.Hour), size: size}
		}
		if kept := len(versions) - len(surplus(versions)); kept != want {
			t.Errorf("%d versions of %d MB are kept, want %d", kept, size>>20, want)
		}
	}
}

func TestADamagedFileIsRecoveredFromItsLastGoodVersion(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	check.OK(t, command(lib, "Kim", "damage amount=7"))
	check.OK(t, os.WriteFile(kim.Path, []byte("{cut"), 0o644))
	versions, err := lib.Versions(kim.Path)
	check.OK(t, err)
	aside, err := lib.Recover(kim.Path, versions[0])
	check.OK(t, err)
	if onDisk(t, lib, kim.Path, "st_now") != "73" || read(t, aside) != "{cut" {
		t.Error("it is not back, or the damaged file is gone")
	}
	_, err = lib.Recover(kim.Path, versions[1])
	check.Error(t, err, "already in the library")
}

func TestNothingInTheFolderStopsTheStart(t *testing.T) {
	dir := t.TempDir()
	store(t, reopen(t, dir), "name=Kim")
	for name, text := range map[string]string{
		"empty.muster": "", "cut.muster": `{"format`, "photo.muster": "\x89PNG", "newer.muster": `{"format": "muster", "version": 9}`,
		"my-book.muster": "[", ".journal": "\x00", "settings.json": "{", "tray.log": "\xff",
	} {
		check.OK(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	check.OK(t, os.Mkdir(filepath.Join(dir, "folder.muster"), 0o755))
	check.OK(t, syscall.Mkfifo(filepath.Join(dir, "pipe.muster"), 0o644))
	w := reopen(t, dir).OpenWorkspace(Views{Post: func(func()) {}, Changed: func() {}})
	check.OK(t, w.Close())
	if len(w.Sheets(false)) != 1 || len(w.Damaged()) != 7 || read(t, filepath.Join(dir, "cut.muster")) != `{"format` {
		t.Errorf("it has %d sheets, and the damaged files %v", len(w.Sheets(false)), w.Damaged())
	}
}

func TestALongLogRollsOverAndFollowsItsSheet(t *testing.T) {
	d := newDesk(t)
	d.Log(d.id)
	for range 2 {
		d.Record(d.id, sheets.Outcome{Title: "Long", Text: strings.Repeat("x", longestLog)})
		check.OK(t, d.Flush())
		d.act("damage amount=1")
		check.OK(t, d.Flush())
	}
	if got := titles(d.Log(d.id)); got != "1 damage, Long, 1 damage" {
		t.Errorf("the window has %s", got)
	}
	check.OK(t, d.Commit(Trash(d.Get(d.id).Doc)))
	check.OK(t, d.Flush())
	whole, err := d.WholeLog(d.id)
	check.OK(t, err)
	if titles(whole) != "Import 1 sheet, Long, 1 damage, Long, 1 damage, Delete Kim" {
		t.Errorf("the whole log is %s", titles(whole))
	}
	wantFiles(t, filepath.Join(d.lib.Dir(), "trash", "*.log.[12]"), 2)
}

// A clock can be put ahead.
type clock struct{ ahead atomic.Int64 }

func (c *clock) now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) }

func TestOneSaveByAWrongClockCostsNoHistory(t *testing.T) {
	const year, saves = 365 * 24 * time.Hour, 40
	for _, slip := range []time.Duration{year, -year} {
		lib, clock := newLibrary(t), &clock{}
		lib.now = clock.now
		kim := store(t, lib, "name=Kim st=1000 mo=1000")
		for i := range saves {
			clock.ahead.Store(int64(time.Duration(i+1) * time.Hour))
			if i == saves/2 {
				clock.ahead.Add(int64(slip))
			}
			check.OK(t, command(lib, "Kim", "damage amount=1"))
		}
		versions := strings.Fields(strengths(t, lib, kim.Path))
		if len(versions) != saves+1 || versions[0] != "960" {
			t.Errorf("with a slip of %v, the versions have Strength %s", slip, versions)
		}
	}
}

func TestAHistoryFromTheFirstReleaseIsKept(t *testing.T) {
	lib := newLibrary(t)
	const sheet = `{"format": "muster", "version": 1, "game": "recon", "id": "kim", "name": "Kim", "mo": 49, "st": `
	path := filepath.Join(lib.Dir(), "kim.muster")
	check.OK(t, os.MkdirAll(lib.historyOf(path), 0o755))
	write(t, filepath.Join(lib.historyOf(path), "20260101T120000.000000000Z.muster"), sheet+"70}")
	write(t, filepath.Join(lib.historyOf(path), "20260102T120000.000000000Z.muster"), sheet+"80}")
	write(t, path, sheet+"80}")
	check.OK(t, command(lib, "Kim", "damage amount=1"))
	if got := strengths(t, lib, path); got != "79 80 70" {
		t.Errorf("the versions have Strength %s", got)
	}
}
