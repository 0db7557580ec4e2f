package library

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A desk is a workspace with one soldier in it.
type desk struct {
	*Workspace
	t        *testing.T
	id, path string

	mu      sync.Mutex
	notices []string
}

func newDesk(t *testing.T) *desk {
	lib := newLibrary(t)
	store(t, lib, "name=Kim st=80 mo=49")
	return openDesk(t, lib)
}

func openDesk(t *testing.T, lib *Library) *desk {
	entry := find(t, lib, "Kim")
	d := &desk{t: t, id: entry.Doc.ID(), path: entry.Path}
	d.Workspace = lib.OpenWorkspace(Views{Post: func(work func()) { work() }, Changed: func() {}, Notice: func(text string) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.notices = append(d.notices, text)
	}})
	t.Cleanup(func() { check.OK(t, d.Close()) })
	d.Get(d.id) // as a window does to show it
	return d
}

func (d *desk) act(line string, faces ...int) {
	d.t.Helper()
	step, _, err := Act(d.Get(d.id).Doc, sheetstest.Request(line, faces...))
	check.OK(d.t, err)
	check.OK(d.t, d.Commit(step))
}

func (d *desk) typeIn(key string, texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		check.OK(d.t, d.Type(d.id, sheets.Edit{Key: key, Text: text}))
	}
}

func (d *desk) undo() {
	d.t.Helper()
	_, err := d.Undo()
	check.OK(d.t, err)
}

func (d *desk) value(key string) string { return d.Get(d.id).Doc.Values().Get(key).Value.String() }

func (d *desk) want(key, want string) {
	d.t.Helper()
	check.OK(d.t, d.Flush())
	if got, saved := d.value(key), onDisk(d.t, d.lib, d.id, key); got != want || saved != want {
		d.t.Errorf("%s is %q, and %q on disk; want %q", key, got, saved, want)
	}
}

// eventually waits for the saver. The limit is only so that a failure ends.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func TestARunOfKeystrokesIsOneStep(t *testing.T) {
	d := newDesk(t)
	d.typeIn("st", "9", "95")
	d.typeIn("mo", "5", "55")
	d.EndTyping()
	d.typeIn("mo", "60")
	d.undo()
	d.want("mo", "55")
	d.undo()
	d.want("mo", "49")
	d.undo()
	d.want("st", "80")
	_, err := d.Redo()
	check.OK(t, err)
	d.want("st", "95")
}

func TestWhatIsTypedOnTheWayLeavesNoTrace(t *testing.T) {
	d := newDesk(t)
	d.act("damage amount=60", 100)
	d.typeIn("st_now", "70", "7")
	d.want("status", "shock")
}

func TestUndoErasesNoRoll(t *testing.T) {
	d := newDesk(t)
	d.Log(d.id)
	d.act("damage amount=60", 100)
	d.undo()
	d.want("st_now", "80")
	log := d.Log(d.id)
	if got := titles(log[1:]); got != "60 damage: shock, Undid 60 damage: shock" || log[1].Dice[0] != 100 {
		t.Errorf("the log is %v", log)
	}
}

func TestChangesAreSavedAndPickedUpUnasked(t *testing.T) {
	d := newDesk(t)
	d.typeIn("st", "90")
	eventually(t, "the keystroke was saved", func() bool { return onDisk(t, d.lib, d.id, "st") == "90" })
	check.OK(t, command(d.lib, d.id, "damage amount=5"))
	eventually(t, "the command was noticed", func() bool { return d.value("st_now") == "85" })
}

func TestUndoRefusesASheetChangedElsewhere(t *testing.T) {
	d := newDesk(t)
	d.act("damage amount=1")
	d.want("st_now", "79")
	check.OK(t, command(d.lib, d.id, "damage amount=5"))
	d.want("st_now", "74")
	_, err := d.Undo()
	check.Error(t, err, "Kim", "changed outside this window")
	d.want("st_now", "74")
}

func TestAFailedSaveKeepsTheEditUntilItCanBeWritten(t *testing.T) {
	d := newDesk(t)
	check.OK(t, os.Chmod(d.path, 0o444))
	d.act("damage amount=1")
	check.Error(t, d.Flush(), "read-only")
	check.Error(t, d.Trouble(), d.path)
	check.OK(t, os.Chmod(d.path, 0o644))
	d.want("st_now", "79")
	check.OK(t, d.Trouble())
}

func TestTheTrashKeepsASheetWithItsLog(t *testing.T) {
	d := newDesk(t)
	commit := func(step Step) {
		check.OK(t, d.Commit(step))
		check.OK(t, d.Flush())
	}
	doc := d.Get(d.id).Doc
	commit(Trash(doc))
	wantFiles(t, filepath.Join(d.lib.Dir(), "kim*"), 0)
	wantFiles(t, filepath.Join(d.lib.Dir(), "trash", "kim*"), 2)
	commit(Restore(doc))
	check.Text(t, read(t, logPath(d.path)), "Delete Kim", "Restore Kim")

	commit(Trash(doc))
	commit(Purge(doc))
	wantFiles(t, filepath.Join(d.lib.Dir(), "trash", "*.muster"), 0)
	d.undo()
	d.undo()
	d.want("st", "80")
}
