package library

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/index"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// onAnotherComputer opens a library with no index, as a computer that has never seen it would.
func onAnotherComputer(t *testing.T, dir string) *Library {
	lib, name := reopen(t, dir), randomName()
	lib.index, lib.computer = index.New("", lib.kinds), func() string { return name }
	return lib
}

// synced returns another computer's copy of a library's folder.
func synced(t *testing.T, lib *Library) *Library {
	dir := t.TempDir()
	check.OK(t, os.CopyFS(dir, os.DirFS(lib.Dir())))
	return onAnotherComputer(t, dir)
}

func set(t *testing.T, lib *Library, ref, pairs string) {
	t.Helper()
	check.OK(t, lib.Update(ref, func(doc *sheets.Document) (Step, error) { return Edit(doc, sheetstest.Edits(pairs)...) }))
}

func wantOnDisk(t *testing.T, lib *Library, ref, pairs string) {
	t.Helper()
	for _, want := range sheetstest.Edits(pairs) {
		if got := onDisk(t, lib, ref, want.Key); got != want.Text {
			t.Errorf("%s has %s=%q, want %q", filepath.Base(ref), want.Key, got, want.Text)
		}
	}
}

func find(t *testing.T, lib *Library, ref string) Entry {
	t.Helper()
	entry, err := lib.Find(ref)
	check.OK(t, err)
	return entry
}

// wantCopies returns the paths of the copies that are on offer.
func wantCopies(t *testing.T, lib *Library, count int) (paths []string) {
	t.Helper()
	_, aside, err := lib.List()
	check.OK(t, err)
	for _, entry := range aside {
		if entry.Copy != nil {
			paths = append(paths, entry.Path)
		}
	}
	if len(paths) != count {
		t.Fatalf("the copies are %q, want %d", paths, count)
	}
	return paths
}

func mergeFile(t *testing.T, lib *Library, path string, prefer sheets.Changer) error {
	t.Helper()
	_, err := lib.Merge([]*sheets.Document{find(t, lib, path).Doc}, prefer)
	return err
}

func TestTheFileInUseStaysInUse(t *testing.T) {
	for _, name := range []string{"kim (conflicted copy).muster", "a.muster", "kim.sync-conflict-20260101.muster", "trash/kim.muster"} {
		for _, age := range []time.Duration{-time.Hour, time.Hour} {
			lib := newLibrary(t)
			kim, copied := store(t, lib, "name=Kim st=80 mo=49"), filepath.Join(lib.Dir(), name)
			check.OK(t, os.MkdirAll(filepath.Dir(copied), 0o755))
			write(t, copied, read(t, kim.Path))
			check.OK(t, os.Chtimes(copied, time.Time{}, time.Now().Add(age)))
			for range 2 {
				check.OK(t, command(lib, "Kim", "damage amount=5"))
				check.OK(t, command(onAnotherComputer(t, lib.Dir()), "Kim", "damage amount=5"))
			}
			set(t, lib, copied, "unit=Elsewhere")
			wantOnDisk(t, lib, "Kim", "st_now=60 unit=")
			wantOnDisk(t, lib, kim.Path, "st_now=60")
			wantOnDisk(t, lib, copied, "st_now=80")
		}
	}
}

func TestARenamedFileThatLacksTheLastSaveStaysInUse(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	other := synced(t, lib)
	set(t, other, "Kim", "unit=Elsewhere")
	set(t, lib, "Kim", "st=70")
	earlier, renamed := read(t, kim.Path), filepath.Join(lib.Dir(), "kim, renamed.muster")
	set(t, lib, "Kim", "st=60")

	check.OK(t, os.Remove(kim.Path))
	write(t, renamed, earlier)
	write(t, filepath.Join(lib.Dir(), "a.muster"), read(t, find(t, other, "Kim").Path))
	if got := find(t, lib, "Kim").Path; got != renamed {
		t.Errorf("%s is in use", got)
	}
	wantCopies(t, lib, 2) // the other computer's, and the last save
}

func TestACopyDoesNotTakeThePlaceOfAFileThatIsRenamedDuringALook(t *testing.T) {
	lib := newLibrary(t)
	kim, renamed := store(t, lib, "name=Kim st=80 mo=49"), filepath.Join(lib.Dir(), "kim, renamed.muster")
	write(t, filepath.Join(lib.Dir(), "a.muster"), read(t, kim.Path))
	set(t, lib, "Kim", "st=70")

	rename := sync.OnceFunc(func() { check.OK(t, os.Rename(kim.Path, renamed)) })
	listThenRename := func() ([]string, bool, error) {
		defer rename()
		return lib.listFiles()
	}
	found, err := lib.lookThrough(listThenRename, survey{})
	check.OK(t, err)
	check.Text(t, found.inUse[kim.Doc.ID()].Path, renamed)
}

func TestACopyDoesNotTakeThePlaceOfAHalfWrittenFile(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	whole := read(t, kim.Path)
	write(t, filepath.Join(lib.Dir(), "a.muster"), whole)
	write(t, kim.Path, whole[:100])
	check.Error(t, command(lib, "Kim", "damage amount=5"), "cut off")
	write(t, kim.Path, whole)
	if got := find(t, lib, "Kim").Path; got != kim.Path {
		t.Errorf("%s is in use", got)
	}
}

func TestAConflictedCopyIsMergedThreeWays(t *testing.T) {
	for name, start := range map[string]func(*Library) string{
		"saved by this release": func(lib *Library) string { return store(t, lib, "name=Kim st=80 mo=49").Path },
		"from the first release": func(lib *Library) string {
			path := filepath.Join(lib.Dir(), "kim.muster")
			write(t, path, `{"format": "muster", "version": 1, "game": "recon", "id": "kim", "name": "Kim", "st": 80, "mo": 49}`)
			return path
		},
	} {
		t.Run(name, func(t *testing.T) {
			here := newLibrary(t)
			path, copied := start(here), filepath.Join(here.Dir(), "kim (conflicted copy).muster")
			there := synced(t, here)
			check.OK(t, command(here, "Kim", "damage amount=5"))
			set(t, there, "Kim", "xp=300")
			write(t, copied, read(t, filepath.Join(there.Dir(), filepath.Base(path))))

			check.OK(t, mergeFile(t, here, wantCopies(t, here, 1)[0], sheets.Both))
			wantOnDisk(t, here, path, "st_now=75 xp=300")
			wantCopies(t, here, 0)
			wantFiles(t, filepath.Join(here.Dir(), "trash", "*.dropped"), 1)
		})
	}
}

func TestAVersionThatALateCopyOverwritesIsOfferedOnce(t *testing.T) {
	here := newLibrary(t)
	kim := store(t, here, "name=Kim st=80 mo=49")
	there := synced(t, here)
	set(t, there, "Kim", "xp=300")
	check.OK(t, command(here, "Kim", "damage amount=5"))
	write(t, kim.Path, read(t, find(t, there, "Kim").Path))

	set(t, here, "Kim", "unit=Recon")
	here.index = index.New("", here.kinds)
	check.OK(t, mergeFile(t, here, wantCopies(t, here, 1)[0], sheets.Both))
	wantOnDisk(t, here, "Kim", "st_now=75 xp=300 unit=Recon")
	wantCopies(t, here, 0)
}

func TestALaterVersionFromElsewhereOrAnEditByHandIsNoCopy(t *testing.T) {
	here := newLibrary(t)
	kim := store(t, here, "name=Kim st=80 mo=49")
	there := synced(t, here)
	set(t, there, "Kim", "xp=300")
	write(t, kim.Path, read(t, find(t, there, "Kim").Path))
	wantCopies(t, here, 0)
	write(t, kim.Path, strings.Replace(read(t, kim.Path), `"st": 80`, `"st": 90`, 1))
	wantCopies(t, here, 0)
}

func TestALogAndAHistoryFollowARenamedFile(t *testing.T) {
	for _, name := range []string{"Corporal Kim.muster", "KIM.MUSTER", "trash/gone.muster", "trash/"} {
		lib := newLibrary(t)
		kim := store(t, lib, "name=Kim st=80 mo=49")
		check.OK(t, command(lib, "Kim", "damage amount=5"))
		if strings.HasSuffix(name, "/") {
			name += filepath.Base(kim.Path)
		}
		renamed := filepath.Join(lib.Dir(), name)
		check.OK(t, os.MkdirAll(filepath.Dir(renamed), 0o755))
		check.OK(t, os.Rename(kim.Path, renamed))

		other := onAnotherComputer(t, lib.Dir())
		wantLog(t, find(t, other, renamed).Path, "Import 1 sheet, 5 damage")
		if got := strengths(t, other, renamed); got != "75 80" {
			t.Errorf("as %s, its versions have Strength %s", name, got)
		}
		wantFiles(t, filepath.Join(lib.Dir(), "history", "*"), 1)
	}
}

func TestTwoFilesThatSwapNamesKeepTheirOwnLogs(t *testing.T) {
	lib := newLibrary(t)
	kim, lee := store(t, lib, "name=Kim st=80 mo=49"), store(t, lib, "name=Lee st=60 mo=49")
	check.OK(t, command(lib, "Kim", "damage amount=5"))
	kims := read(t, kim.Path)
	write(t, kim.Path, read(t, lee.Path))
	write(t, lee.Path, kims)

	wantLog(t, find(t, lib, "Kim").Path, "Import 1 sheet, 5 damage")
	wantLog(t, find(t, lib, "Lee").Path, "Import 1 sheet")
	if got := strengths(t, lib, lee.Path) + "; " + strengths(t, lib, kim.Path); got != "75 80; 60" {
		t.Errorf("their versions have Strength %s", got)
	}
}

func TestASheetThatComesBackTakesThePlaceOfItsDamagedFile(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	write(t, kim.Path, "{cut")
	_, err := lib.Import([]*sheets.Document{kim.Doc}, Refuse)
	check.OK(t, err)
	wantFiles(t, filepath.Join(lib.Dir(), "*.muster"), 1)
	if find(t, lib, "Kim").Path != kim.Path || read(t, kim.Path+".damaged") != "{cut" {
		t.Error("it is in another file, or the damaged one is gone")
	}
}

func TestTheBookIsItsIDToo(t *testing.T) {
	lib := newLibrary(t)
	write(t, filepath.Join(lib.Dir(), "house rules.muster"), read(t, "../testdata/book-v1.muster"))
	own, err := lib.UseBook()
	check.OK(t, err)
	if own.Doc().Summary() == "0 rows" {
		t.Error("the book is not found under another file name")
	}
}

func TestACopyDoesNotTakeThePlaceOfARenamedFile(t *testing.T) {
	lib := newLibrary(t)
	kim, renamed := store(t, lib, "name=Kim st=80 mo=49"), filepath.Join(lib.Dir(), "a much longer name.muster")
	write(t, filepath.Join(lib.Dir(), "a.muster"), read(t, kim.Path))
	check.OK(t, command(lib, "Kim", "damage amount=5"))
	check.OK(t, os.Rename(kim.Path, renamed))
	wantOnDisk(t, lib, "Kim", "st_now=75")
}

func TestMergingOneCopyDoesNotSpoilTheNext(t *testing.T) {
	lib := newLibrary(t)
	kim, byHand := store(t, lib, "name=Kim st=80 mo=49"), filepath.Join(lib.Dir(), "by hand.muster")
	old := read(t, kim.Path)
	check.OK(t, command(lib, "Kim", "damage amount=5"))
	write(t, byHand, strings.Replace(old, `"xp": 0`, `"xp": 150`, 1))
	write(t, kim.Path, old)
	for _, path := range wantCopies(t, lib, 2) {
		check.OK(t, mergeFile(t, lib, path, sheets.Both))
	}
	wantOnDisk(t, lib, "Kim", "st_now=75 xp=150")
}
