package library

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func newLibrary(t *testing.T) *Library { return reopen(t, t.TempDir()) }

func reopen(t *testing.T, dir string) *Library {
	t.Helper()
	lib, err := Open(dir, sheetstest.Games(t), time.Now)
	check.OK(t, err)
	return lib
}

func store(t *testing.T, lib *Library, pairs string) Entry {
	t.Helper()
	stored, err := lib.Import([]*sheets.Document{sheetstest.New(t, "recon", pairs).Doc}, Refuse)
	check.OK(t, err)
	return stored[0]
}

// command changes a sheet as another process would.
func command(lib *Library, ref, line string) error {
	return lib.Update(ref, func(doc *sheets.Document) (Step, error) {
		step, _, err := Act(doc, sheetstest.Request(line))
		return step, err
	})
}

func onDisk(t *testing.T, lib *Library, ref, key string) string {
	t.Helper()
	entry, err := lib.Find(ref)
	check.OK(t, err)
	return entry.Doc.Values().Get(key).Value.String()
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	return string(data)
}

func wantFiles(t *testing.T, pattern string, count int) {
	t.Helper()
	if files, err := filepath.Glob(pattern); err != nil || len(files) != count {
		t.Errorf("%s matches %v, want %d", pattern, files, count)
	}
}

func TestASheetIsFoundByPathIDOrName(t *testing.T) {
	lib := newLibrary(t)
	entry := store(t, lib, "name=Nguyễn st=5")
	for _, ref := range []string{entry.Path, entry.Doc.ID(), "nguyen"} {
		if got := onDisk(t, lib, ref, "st"); got != "5" {
			t.Errorf("%s has Strength %q", ref, got)
		}
	}
	_, err := lib.Find("Nguyn")
	check.Error(t, err, `did you mean "Nguyễn"`)
	twin := store(t, lib, "name=Nguyễn")
	_, err = lib.Find("Nguyễn")
	check.Error(t, err, "2 sheets", entry.Doc.ID(), twin.Doc.ID())
}

func TestAnyNameIsKeptAndStaysInsideTheLibrary(t *testing.T) {
	lib := newLibrary(t)
	for _, name := range []string{`Sgt. "Doc" A/B: ?`, "CON", "../x", "", ".", strings.Repeat("ễ", 300)} {
		stored, err := lib.Import([]*sheets.Document{sheetstest.Game(t, "recon").Blank().Duplicate(name)}, Refuse)
		check.OK(t, err)
		if got := onDisk(t, lib, stored[0].Doc.ID(), "name"); got != name || filepath.Dir(stored[0].Path) != lib.Dir() {
			t.Errorf("%q came back as %q from %s", name, got, stored[0].Path)
		}
	}
}

func TestTwentyWritersAtOnceLoseNothing(t *testing.T) {
	lib := newLibrary(t)
	outside := filepath.Join(t.TempDir(), "outside.muster")
	inside := store(t, lib, "st=80 mo=49").Path
	check.OK(t, WriteFile(outside, []byte(read(t, inside))))
	for _, path := range []string{inside, outside} {
		var writers sync.WaitGroup
		for range 20 {
			writers.Go(func() {
				if err := command(lib, path, "damage amount=1"); err != nil {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		if got, logged := onDisk(t, lib, path, "st_now"), strings.Count(read(t, logPath(path)), "1 damage\""); got != "60" || logged != 20 {
			t.Errorf("Strength is %s with %d wounds logged, want 60 and 20", got, logged)
		}
	}
	wantFiles(t, filepath.Join(filepath.Dir(outside), "*"), 2)
}

func TestImportResolvesAKnownID(t *testing.T) {
	lib := newLibrary(t)
	known := store(t, lib, "name=Old")
	renamed, err := known.Doc.Set(sheetstest.Edits("name=New")...)
	check.OK(t, err)
	both := []*sheets.Document{sheetstest.New(t, "recon", "name=Other").Doc, renamed}
	_, err = lib.Import(both, Refuse)
	check.Error(t, err, "Old is already in the library")
	wantFiles(t, filepath.Join(lib.Dir(), "*.muster"), 1)

	kept, err := lib.Import(both[1:], KeepBoth)
	check.OK(t, err)
	if kept[0].Doc.ID() == known.Doc.ID() || onDisk(t, lib, known.Path, "name") != "Old" {
		t.Error("keeping both should give the copy a new id, and leave the first alone")
	}
	_, err = lib.Import(both, Replace)
	check.OK(t, err)
	wantFiles(t, filepath.Join(lib.Dir(), "*.muster"), 3)
	if onDisk(t, lib, known.Path, "name") != "New" {
		t.Error("the known sheet was not replaced in its own file")
	}
}

func TestAStepThatCannotBeStagedChangesNothing(t *testing.T) {
	lib := newLibrary(t)
	first, second := store(t, lib, "name=A"), store(t, lib, "name=B")
	check.OK(t, os.Chmod(second.Path, 0o444))
	before, logged := read(t, first.Path), read(t, logPath(first.Path))
	_, err := lib.Import([]*sheets.Document{with(t, first.Doc, "st=1"), with(t, second.Doc, "st=1")}, Replace)
	check.Error(t, err, second.Path, "read-only")
	wantFiles(t, filepath.Join(lib.Dir(), ".*"), 0)
	if read(t, first.Path) != before || read(t, logPath(first.Path)) != logged {
		t.Error("half of the step was written")
	}
}

func with(t *testing.T, doc *sheets.Document, pairs string) *sheets.Document {
	t.Helper()
	doc, err := doc.Set(sheetstest.Edits(pairs)...)
	check.OK(t, err)
	return doc
}

// The journal is as the first release wrote it.
func TestAStepCutShortIsFinishedAtTheNextOpening(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a"), "new")
	write(t, filepath.Join(dir, ".muster-B.tmp"), "new")
	write(t, filepath.Join(dir, journalName), `[{"from": ".muster-A.tmp", "to": "a"}, {"from": ".muster-B.tmp", "to": "b"}]`)

	reopen(t, dir)
	wantFiles(t, filepath.Join(dir, ".*"), 0)
	if read(t, filepath.Join(dir, "b")) != "new" {
		t.Error("the second file was not put in place")
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	check.OK(t, os.WriteFile(path, []byte(text), 0o644))
}

func TestAJournalCannotReachOutsideTheLibrary(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "library")
	check.OK(t, os.Mkdir(dir, 0o755))
	check.OK(t, WriteFile(filepath.Join(dir, "..", "other"), []byte("mine")))
	check.OK(t, WriteFile(filepath.Join(dir, journalName), []byte(`[{"from": "../other"}]`)))
	_, err := Open(dir, sheetstest.Games(t), time.Now)
	check.OK(t, err)
	wantFiles(t, filepath.Join(dir, journalName+".damaged"), 1)
	wantFiles(t, filepath.Join(dir, "..", "other"), 1)
}

func TestAWriteKeepsLinksAndModes(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	check.OK(t, os.WriteFile(file, []byte("old"), 0o600))
	check.OK(t, os.Symlink(file, link))
	check.OK(t, WriteFile(link, []byte("new")))
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || read(t, file) != "new" {
		t.Errorf("the file is %v (%v), holding %q", info, err, read(t, file))
	}
}

func TestATornLogLineCostsOnlyItself(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	write(t, logPath(kim.Path), `{"title": "first"}`+"\n"+`{"title": "to`)
	check.OK(t, command(lib, "Kim", "damage amount=3"))
	wantLog(t, kim.Path, "first, 3 damage")
}

func wantLog(t *testing.T, path, want string) {
	t.Helper()
	log, err := ReadLog(path)
	check.OK(t, err)
	if titles(log) != want {
		t.Errorf("the log of %s is %q, want %q", filepath.Base(path), titles(log), want)
	}
}

func titles(entries []LogEntry) string {
	var all []string
	for _, entry := range entries {
		all = append(all, entry.Title)
	}
	return strings.Join(all, ", ")
}
