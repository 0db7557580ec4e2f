//go:build unix

package library

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"muster/internal/check"
)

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
	if restored != (Restored{Added: 2}) ||
		read(t, there) != read(t, kim.Path) ||
		read(t, logPath(there)) != read(t, logPath(kim.Path)) ||
		strengths(t, fresh, there) != "73 80" {
		t.Errorf("%v, with the versions %s", restored, strengths(t, fresh, there))
	}

	check.OK(t, command(lib, "Kim", "damage amount=3"))
	store(t, lib, "name=Newcomer")
	restored, err = lib.RestoreBackup(zipped)
	check.OK(t, err)
	if restored != (Restored{Replaced: 1, Unchanged: 1}) ||
		strengths(t, lib, kim.Path) != "73 70 73 80" ||
		onDisk(t, lib, "Newcomer", "name") == "" {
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
		"../x.muster":                     0o644,
		"history/../../x.muster":          0o644,
		filepath.Join(around, "x.muster"): 0o644,
		`..\x.muster`:                     0o644,
		"link.muster":                     fs.ModeSymlink,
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

// backedUpKim is a library with a wounded soldier, and its backup.
func backedUpKim(t *testing.T, prepare func(*Library)) (zipped string) {
	lib, zipped := newLibrary(t), filepath.Join(t.TempDir(), "all.zip")
	prepare(lib)
	store(t, lib, "name=Kim st=80 mo=49")
	check.OK(t, command(lib, "Kim", "damage amount=7"))
	_, err := lib.BackUp(zipped)
	check.OK(t, err)
	return zipped
}

func wantKimRestored(t *testing.T, lib *Library, zipped string) {
	t.Helper()
	_, err := lib.RestoreBackup(zipped)
	check.OK(t, err)
	path := find(t, lib, "Kim").Path
	wantLog(t, path, "Import 1 sheet, 7 damage")
	wantCopies(t, lib, 0)
	if got := strengths(t, lib, path); got != "73 80" {
		t.Errorf("the versions have Strength %s", got)
	}
}

// rezip writes a zip again, with each header changed.
func rezip(t *testing.T, from string, change func(*zip.FileHeader)) string {
	source, err := zip.OpenReader(from)
	check.OK(t, err)
	defer func() { check.OK(t, source.Close()) }()
	file, err := os.Create(filepath.Join(t.TempDir(), "again.zip"))
	check.OK(t, err)
	archive := zip.NewWriter(file)
	for _, entry := range source.File {
		change(&entry.FileHeader)
		check.OK(t, archive.Copy(entry))
	}
	check.OK(t, errors.Join(archive.Close(), file.Close()))
	return file.Name()
}

func TestABackupThatWasZippedAgainIsRestored(t *testing.T) {
	zipped := backedUpKim(t, func(*Library) {})
	for _, spell := range []func(string) string{
		func(name string) string { return "muster-2026/" + name },
		func(name string) string { return "home/kim/muster/" + name },
		func(name string) string { return "./" + name },
		func(name string) string { return strings.ReplaceAll("top/"+name, "/", `\`) },
	} {
		wantKimRestored(t, newLibrary(t), rezip(t, zipped, func(header *zip.FileHeader) { header.Name = spell(header.Name) }))
	}
	_, err := newLibrary(t).RestoreBackup(rezip(t, zipped, func(header *zip.FileHeader) { header.Flags |= 1 }))
	check.Error(t, err, "locked with a password")
}

func TestABackupHasALinkedHistoryAndPassesOverOddThings(t *testing.T) {
	linkHistory := func(lib *Library) { check.OK(t, os.Symlink(t.TempDir(), filepath.Join(lib.Dir(), "history"))) }
	zipped := backedUpKim(t, func(lib *Library) {
		linkHistory(lib)
		check.OK(t, os.Mkdir(filepath.Join(lib.Dir(), "caf\xe9"), 0o755))
		check.OK(t, os.Mkdir(filepath.Join(lib.Dir(), "history", "caf\xe9.muster"), 0o755))
		check.OK(t, syscall.Mkfifo(filepath.Join(lib.Dir(), "pipe.muster"), 0o644))
	})
	wantKimRestored(t, newLibrary(t), zipped)
	linked := newLibrary(t)
	linkHistory(linked)
	wantKimRestored(t, linked, zipped)
}
