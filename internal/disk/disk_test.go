//go:build unix

package disk

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"muster/internal/check"
)

type scratch struct {
	Folder
	t *testing.T
}

func newScratch(t *testing.T) scratch {
	return scratch{Folder{Dir: t.TempDir(), Journal: ".journal"}, t}
}

func (s scratch) path(name string) string { return filepath.Join(s.Dir, name) }

func (s scratch) put(name, text string) {
	check.OK(s.t, os.WriteFile(s.path(name), []byte(text), 0o644))
}

func (s scratch) want(name, text string) {
	s.t.Helper()
	if got, err := os.ReadFile(s.path(name)); err != nil || string(got) != text {
		s.t.Errorf("%s holds %q (%v), want %q", name, got, err, text)
	}
}

// cutShort leaves a batch as a kill would after so many of its steps.
func (s scratch) cutShort(batch *Batch, made int) {
	check.OK(s.t, errors.Join(batch.err, s.writeJournal(batch.steps)))
	for _, step := range batch.steps[:made] {
		check.OK(s.t, step.apply())
	}
}

func (s scratch) finish() { check.OK(s.t, s.Locked(time.Minute, func() error { return nil })) }

func TestABatchCutShortAnywhereIsFinishedOnce(t *testing.T) {
	const steps = 5
	for made := range steps + 1 {
		s := newScratch(t)
		s.put("a", "old")
		s.put("b", "damaged")
		s.put("a.log", "one\n")
		batch := s.NewBatch()
		batch.Replace(s.path("a"), []byte("new"), SumOf([]byte("old")), s.path("aside"))
		batch.MoveUnchanged(s.path("b"), s.path("b.damaged"), SumOf([]byte("damaged")))
		batch.Write(s.path("b"), []byte("mended"))
		batch.Move(s.path("a.log"), s.path("c.log"))
		batch.Append(s.path("c.log"), []byte("two\n"))
		s.cutShort(batch, made)
		s.finish()
		s.want("a", "new")
		s.want("b", "mended")
		s.want("b.damaged", "damaged")
		s.want("c.log", "one\ntwo\n")
	}
}

func TestLinesThatWereHalfWrittenAreCompleted(t *testing.T) {
	for left, want := range map[string]string{"one\ntw": "one\ntwo\n", "one\nxx": "one\nxx\ntwo\n", "": "two\n"} {
		s := newScratch(t)
		s.put("log", "one\n")
		batch := s.NewBatch()
		batch.Append(s.path("log"), []byte("two\n"))
		s.cutShort(batch, 0)
		s.put("log", left)
		s.finish()
		s.want("log", want)
	}
}

func TestAFileThatHasChangedSinceTheKillIsNotWrittenOver(t *testing.T) {
	s := newScratch(t)
	s.put("a", "old")
	batch := s.NewBatch()
	batch.Replace(s.path("a"), []byte("mine"), SumOf([]byte("old")), s.path("copies/a"))
	s.cutShort(batch, 0)
	s.put("a", "theirs")
	s.finish()
	s.want("a", "theirs")
	s.want("copies/a", "mine")
}

func TestAJournalCannotAddToAFileOutsideItsFolder(t *testing.T) {
	s, outside := newScratch(t), newScratch(t)
	outside.put("a.log", "mine")
	s.put(".journal", `[{"append_to": "`+outside.path("a.log")+`", "lines": "more"}]`)
	s.finish()
	outside.want("a.log", "mine")
}

func TestAWriterWaitsForEitherLock(t *testing.T) {
	for _, name := range []string{".", lockName} {
		s := newScratch(t)
		s.put(lockName, "")
		other := flock.New(s.path(name), flock.SetFlag(os.O_RDONLY))
		check.OK(t, other.Lock())
		check.Error(t, s.Locked(20*time.Millisecond, func() error { return nil }), "another Muster")
		check.OK(t, other.Unlock())
		s.finish()
	}
}

func TestAFileInUseOnWindowsIsTriedForTwoSeconds(t *testing.T) {
	denied := &os.LinkError{Op: "rename", Err: syscall.Errno(5)}
	try := func(system string, heldFor time.Duration) (waited time.Duration, err error) {
		change := func() error {
			if waited < heldFor {
				return denied
			}
			return nil
		}
		err = retryInUse(system, change, func(pause time.Duration) { waited += pause })
		return waited, err
	}
	_, err := try("windows", time.Second)
	check.OK(t, err)
	waited, err := try("windows", time.Hour)
	check.Error(t, err, "another program has it open")
	if waited != 2*time.Second {
		t.Errorf("it waited %v", waited)
	}
	if waited, err := try("linux", time.Hour); waited > 0 || !errors.Is(err, denied) {
		t.Errorf("on Linux it waited %v, and gave %v", waited, err)
	}
}

// Linux's /proc gives EINVAL, as some network drives do.
func TestAFolderThatCannotBeSyncedIsNoFailure(t *testing.T) {
	if !Exists("/proc/self") {
		t.Skip("there is no /proc")
	}
	check.OK(t, syncFolder("/proc"))
	if cannotSync(syscall.EIO) {
		t.Error("a fault of the disk is passed over")
	}
}
