//go:build unix

package library

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"muster/internal/check"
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
		gone := surplus(kept, now)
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
		if kept := len(versions) - len(surplus(versions, now)); kept != want {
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
	if check.OK(t, err); onDisk(t, lib, kim.Path, "st_now") != "73" || read(t, aside) != "{cut" {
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
	if check.OK(t, w.Close()); len(w.Sheets(false)) != 1 || len(w.Damaged()) != 7 || read(t, filepath.Join(dir, "cut.muster")) != `{"format` {
		t.Errorf("it has %d sheets, and the damaged files %v", len(w.Sheets(false)), w.Damaged())
	}
}

func TestALongLogRollsOverAndFollowsItsSheet(t *testing.T) {
	d := newDesk(t)
	d.Log(d.id)
	long := []LogEntry{{Title: "Long", Text: strings.Repeat("x", longestLog)}}
	for range 2 {
		check.OK(t, appendLog(logPath(d.path), long))
		d.act("damage amount=1")
		check.OK(t, d.Flush())
	}
	if got := titles(d.Log(d.id)); got != "1 damage, Long, 1 damage" {
		t.Errorf("the window has %s", got)
	}
	check.OK(t, d.Commit(Trash(d.Get(d.id).Doc)))
	check.OK(t, d.Flush())
	whole, err := d.WholeLog(d.id)
	if check.OK(t, err); titles(whole) != "Import 1 sheet, Long, 1 damage, Long, 1 damage, Delete Kim" {
		t.Errorf("the whole log is %s", titles(whole))
	}
	wantFiles(t, filepath.Join(d.lib.Dir(), "trash", "*.log.[12]"), 2)
}

func TestABackupRestoresAnEmptyLibraryAndLosesNothingInAUsedOne(t *testing.T) {
	lib, zipped := newLibrary(t), filepath.Join(t.TempDir(), "all.zip")
	kim := store(t, lib, "name=Kim st=80 mo=49")
	store(t, lib, "name=Lee")
	check.OK(t, command(lib, "Kim", "damage amount=7"))
	_, err := lib.BackUp(zipped)
	check.OK(t, err)

	fresh := newLibrary(t)
	restored, err := fresh.RestoreBackup(zipped)
	check.OK(t, err)
	there := filepath.Join(fresh.Dir(), filepath.Base(kim.Path))
	if restored != (Restored{Added: 2}) || read(t, there) != read(t, kim.Path) || read(t, logPath(there)) != read(t, logPath(kim.Path)) || strengths(t, fresh, there) != "73 80" {
		t.Errorf("%v, with the versions %s", restored, strengths(t, fresh, there))
	}

	check.OK(t, command(lib, "Kim", "damage amount=3"))
	store(t, lib, "name=Newcomer")
	restored, err = lib.RestoreBackup(zipped)
	if check.OK(t, err); restored != (Restored{Replaced: 1, Unchanged: 1}) || strengths(t, lib, kim.Path) != "73 70 73 80" || onDisk(t, lib, "Newcomer", "name") == "" {
		t.Errorf("%v, with the versions %s", restored, strengths(t, lib, kim.Path))
	}
}

func zipWith(t *testing.T, name string, mode fs.FileMode) string {
	path := filepath.Join(t.TempDir(), "odd.zip")
	file, err := os.Create(path)
	check.OK(t, err)
	archive := zip.NewWriter(file)
	odd := &zip.FileHeader{Name: name}
	odd.SetMode(mode)
	for _, header := range []*zip.FileHeader{{Name: "good.muster"}, odd} {
		entry, err := archive.CreateHeader(header)
		check.OK(t, err)
		_, err = entry.Write([]byte(`{"format": "muster", "version": 1, "game": "recon"}`))
		check.OK(t, err)
	}
	check.OK(t, errors.Join(archive.Close(), file.Close()))
	return path
}

func TestABackupCannotWriteOutsideTheLibrary(t *testing.T) {
	around := t.TempDir()
	lib := reopen(t, filepath.Join(around, "library"))
	for name, mode := range map[string]fs.FileMode{
		"../x.muster": 0o644, "history/../../x.muster": 0o644, filepath.Join(around, "x.muster"): 0o644, `..\x.muster`: 0o644, "link.muster": fs.ModeSymlink,
	} {
		_, err := lib.RestoreBackup(zipWith(t, name, mode))
		check.Error(t, err, "outside the library")
	}
	wantFiles(t, filepath.Join(around, "*"), 0)

	_, err := lib.RestoreBackup(zipWith(t, ".journal", 0o644))
	check.OK(t, err)
	wantFiles(t, filepath.Join(lib.Dir(), ".journal*"), 0)

	check.OK(t, os.Symlink(around, filepath.Join(lib.Dir(), "history", "out")))
	_, err = lib.RestoreBackup(zipWith(t, "history/out/x.muster", 0o644))
	check.Error(t, err, "cannot be written")
	wantFiles(t, filepath.Join(around, "*.muster"), 0)
}
