package library

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"muster/internal/check"
	"muster/sheets"
)

// These tests are of a workspace whose files are changed by something else.

// unseen does things before the saver can see any of them.
func (d *desk) unseen(work func()) {
	d.saver.mu.Lock()
	defer d.saver.mu.Unlock()
	work()
}

// poll checks the folder once, as the saver does on its timer.
func (d *desk) poll() error { return d.saver.sync(round{look: true}) }

func (d *desk) losePatience() {
	d.Workspace.mu.Lock()
	defer d.Workspace.mu.Unlock()
	d.saver.grace = 0
}

func (d *desk) noticed() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return strings.Join(d.notices, "\n")
}

func TestTypingAndCommandsCombine(t *testing.T) {
	const unit = "Second Battalion, Fifth Marines"
	d := newDesk(t)
	var commands sync.WaitGroup
	commands.Go(func() {
		for range 15 {
			if err := command(reopen(t, d.lib.Dir()), "Kim", "damage amount=1"); err != nil {
				t.Error(err)
			}
		}
	})
	for i := range unit {
		d.typeIn("unit", unit[:i+1])
		d.saver.syncNow()
		check.OK(t, d.poll())
	}
	commands.Wait()
	d.want("st_now", "65")
	d.want("unit", unit)
	wantFiles(t, filepath.Join(d.lib.Dir(), "*.muster"), 1)
	wantCopies(t, d.lib, 0)

	d.undo()
	d.want("unit", "")
	d.want("st_now", "65")
}

func TestAChangeToTheSameValueIsOfferedOnce(t *testing.T) {
	d := newDesk(t)
	for _, text := range []string{"A", "Al", "Alp"} {
		d.unseen(func() {
			d.typeIn("unit", text)
			set(t, d.lib, "Kim", "unit=Not"+text)
			check.OK(t, command(d.lib, "Kim", "damage amount=1"))
		})
		d.want("unit", text)
	}
	d.want("st_now", "77")
	other := wantCopies(t, d.lib, 1)[0]
	check.Text(t, d.noticed(), "Kim: Unit was changed here and elsewhere")
	check.Error(t, mergeFile(t, d.lib, other, sheets.Both), "have changed 1 value")
	check.OK(t, mergeFile(t, d.lib, other, sheets.Theirs))
	d.want("unit", "NotAlp")
	d.want("st_now", "77")
}

func TestTwoWoundsAtOnceAreNeverLostInSilence(t *testing.T) {
	d := newDesk(t)
	d.unseen(func() {
		d.act("damage amount=1")
		check.OK(t, command(d.lib, "Kim", "damage amount=5"))
	})
	d.want("st_now", "79")
	wantOnDisk(t, d.lib, wantCopies(t, d.lib, 1)[0], "st_now=75")

	d.unseen(func() {
		d.act("damage amount=2")
		check.OK(t, command(d.lib, "Kim", "damage amount=2"))
	})
	d.want("st_now", "77")
	check.Text(t, d.noticed(), "is counted once")
}

func TestTypingOutlastsAHalfWrittenFile(t *testing.T) {
	d := newDesk(t)
	there := synced(t, d.lib)
	set(t, there, "Kim", "xp=300")
	arriving := read(t, find(t, there, "Kim").Path)
	d.typeIn("unit", "A")
	d.want("unit", "A")

	write(t, d.path, arriving[:200])
	check.OK(t, d.poll())
	d.typeIn("unit", "Alpha")
	check.OK(t, d.poll())
	check.Error(t, d.Flush(), "cut off")
	if len(d.Damaged()) > 0 || read(t, d.path) != arriving[:200] {
		t.Errorf("the file is written over, or listed already as %v", d.Damaged())
	}

	write(t, d.path, arriving)
	d.want("unit", "Alpha")
	d.want("xp", "300")
	wantFiles(t, filepath.Join(d.lib.Dir(), "*.muster"), 1)
}

func TestWhatCannotBeSavedAtClosingIsOfferedLater(t *testing.T) {
	lib := newLibrary(t)
	kim := store(t, lib, "name=Kim st=80 mo=49")
	w := lib.OpenWorkspace(Views{Post: func(func()) {}, Changed: func() {}})
	check.OK(t, os.Chmod(kim.Path, 0o444))
	check.OK(t, w.Type(kim.Doc.ID(), sheets.Edit{Key: "unit", Text: "Alpha"}))
	check.Error(t, w.Close(), "read-only")
	check.OK(t, os.Chmod(kim.Path, 0o644))
	check.OK(t, mergeFile(t, lib, wantCopies(t, lib, 1)[0], sheets.Both))
	wantOnDisk(t, lib, "Kim", "unit=Alpha")
}

func TestAnOpenSheetWaitsForItsFileAndNotForEver(t *testing.T) {
	d := newDesk(t)
	away, copied := filepath.Join(t.TempDir(), "away"), filepath.Join(d.lib.Dir(), "a.muster")
	write(t, copied, read(t, d.path))
	d.act("damage amount=1")
	d.want("st_now", "79")

	check.OK(t, os.Rename(d.path, away))
	check.OK(t, d.poll())
	d.act("damage amount=1")
	check.OK(t, d.poll())
	check.OK(t, os.Rename(away, d.path))
	d.want("st_now", "78")
	wantOnDisk(t, d.lib, copied, "st_now=80")

	check.OK(t, os.Remove(copied))
	check.OK(t, os.Remove(d.path))
	d.losePatience()
	check.OK(t, d.poll())
	if d.Get(d.id).Doc != nil || len(d.Headers(false)) > 0 {
		t.Error("a sheet whose file was deleted is still there")
	}
}

func TestAnOpenSheetFollowsItsRenamedFile(t *testing.T) {
	d := newDesk(t)
	renamed := filepath.Join(d.lib.Dir(), "corporal.muster")
	d.unseen(func() {
		d.act("damage amount=1")
		check.OK(t, os.Rename(d.path, renamed))
	})
	eventually(t, "the wound was saved", func() bool { return len(d.Unsaved()) == 0 })
	wantOnDisk(t, d.lib, renamed, "st_now=79")
	wantLog(t, renamed, "Import 1 sheet, 1 damage")
	wantFiles(t, filepath.Join(d.lib.Dir(), "*.muster*"), 2)
}

func TestAFolderThatGoesAwayIsWaitedFor(t *testing.T) {
	d := newDesk(t)
	away := filepath.Join(t.TempDir(), "away")
	d.want("st_now", "80")
	check.OK(t, os.Rename(d.lib.Dir(), away))
	d.losePatience()
	d.act("damage amount=1")
	check.Error(t, d.Flush(), d.lib.Dir(), "is missing")
	check.Error(t, d.Trouble(), "is missing")
	wantFiles(t, d.lib.Dir(), 0)

	check.OK(t, os.Rename(away, d.lib.Dir()))
	eventually(t, "the wound was saved", func() bool { return d.Trouble() == nil && len(d.Unsaved()) == 0 })
	wantOnDisk(t, d.lib, "Kim", "st_now=79")
	eventually(t, "it watched again", func() (watches bool) {
		d.unseen(func() { watches = len(d.saver.watcher.events.WatchList()) == 1 })
		return watches
	})
}

func TestAChangeThatNoWatcherHearsOfIsFound(t *testing.T) {
	d := newDesk(t)
	target := filepath.Join(t.TempDir(), "far.muster")
	d.unseen(func() {
		check.OK(t, os.Rename(d.path, target))
		check.OK(t, os.Symlink(target, d.path))
	})
	d.act("damage amount=1")
	d.want("st_now", "79")
	check.OK(t, command(d.lib, target, "damage amount=5"))
	eventually(t, "the change at the link's target was found", func() bool { return d.value("st_now") == "74" })
	wantCopies(t, d.lib, 0)
}

func TestASheetThatCannotBeWrittenHoldsUpNoOther(t *testing.T) {
	d := newDesk(t)
	lee := store(t, d.lib, "name=Lee")
	check.OK(t, d.Flush())
	check.OK(t, os.Chmod(d.path, 0o444))
	d.act("damage amount=1")
	check.OK(t, d.Type(lee.Doc.ID(), sheets.Edit{Key: "unit", Text: "Alpha"}))
	check.Error(t, d.Flush(), d.path, "read-only")
	wantOnDisk(t, d.lib, "Lee", "unit=Alpha")
	check.OK(t, os.Chmod(d.path, 0o644))
}

func TestAConflictStaysUnresolvedThroughARename(t *testing.T) {
	d := newDesk(t)
	renamed := filepath.Join(d.lib.Dir(), "corporal.muster")
	d.unseen(func() {
		d.typeIn("unit", "Alpha")
		set(t, d.lib, "Kim", "unit=Bravo")
		check.OK(t, d.lib.locked(func() error { return d.saver.takeIn(round{}) }))
		check.OK(t, os.Rename(d.path, renamed))
	})
	d.want("unit", "Alpha")
	check.Error(t, mergeFile(t, d.lib, wantCopies(t, d.lib, 1)[0], sheets.Both), "have changed 1 value")
}

func TestAnOldFileThatComesBackUnderTheTypingIsWrittenOver(t *testing.T) {
	d := newDesk(t)
	old := read(t, d.path)
	d.typeIn("unit", "Alp")
	d.want("unit", "Alp")
	d.unseen(func() { write(t, d.path, old) })
	d.want("unit", "Alp")
	d.typeIn("unit", "Alpha")
	d.want("unit", "Alpha")
	wantCopies(t, d.lib, 0)

	d.losePatience() // so that the sheet is no longer being worked on
	write(t, d.path, old)
	d.want("unit", "")
	wantOnDisk(t, d.lib, wantCopies(t, d.lib, 1)[0], "unit=Alpha")
	check.Error(t, d.Damaged()[0].Err, "Kim was replaced by a file that lacks some of your changes")
}
