package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A Batch is changes to several files, which are made all or not at all. New content is staged
// first, so that a full disk changes nothing. Then the journal lists what remains: once it is
// written, whoever next takes the lock finishes it. The caller holds the folder's lock.
//
// The first error stops the batch, and Commit returns it.
type Batch struct {
	folder Folder
	steps  []step
	staged []string
	moved  map[string]string // from where, by where to
	err    error
}

// NewBatch starts a batch.
func (f Folder) NewBatch() *Batch { return &Batch{folder: f, moved: map[string]string{}} }

// Write makes or replaces a file.
func (b *Batch) Write(path string, data []byte) { b.write(path, data, step{}) }

// Replace is Write for a file that a program without the lock may change at any time, as a sync
// tool does. If the file no longer has the content old, it is left alone and data goes to aside.
func (b *Batch) Replace(path string, data []byte, old Sum, aside string) {
	b.write(path, data, step{Expects: old, Aside: aside})
}

func (b *Batch) write(path string, data []byte, s step) {
	if b.err != nil {
		return
	}
	if s.From, b.err = stage(path, Writing(data)); b.err != nil {
		return
	}
	if s.To = RealPath(path); s.To != path { // what is staged beside a link's target may be on another disk
		s.Expects, s.Aside = "", ""
	}
	b.steps, b.staged = append(b.steps, s), append(b.staged, s.From)
}

// Move renames a file or a folder.
func (b *Batch) Move(from, to string) { b.MoveUnchanged(from, to, "") }

// MoveUnchanged renames a file, if it still has the content old.
func (b *Batch) MoveUnchanged(from, to string, old Sum) {
	b.steps, b.moved[to] = append(b.steps, step{From: from, To: to, Expects: old}), from
}

// RemoveUnchanged removes a file, if it still has the content old.
func (b *Batch) RemoveUnchanged(path string, old Sum) {
	b.steps = append(b.steps, step{From: path, Expects: old})
}

// Append adds whole lines to a file, which may be one that the batch moves.
func (b *Batch) Append(path string, lines []byte) {
	if b.err != nil {
		return
	}
	present := path
	if from, moved := b.moved[path]; moved {
		present = from
	}
	var size int64
	if size, b.err = appendableSize(present); b.err == nil {
		b.steps = append(b.steps, step{AppendTo: path, At: size, Lines: string(lines)})
	}
}

// appendableSize finds out now if a file cannot be added to, since a journal that cannot be finished holds up every writer.
func appendableSize(path string) (int64, error) {
	file, err := openOrdinary(path, os.O_RDWR)
	if IsMissing(err) && !Exists(path) {
		return 0, nil
	}
	if err != nil {
		return 0, WriteError(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, WriteError(path, err)
	}
	return info.Size(), nil
}

// MakeFolder makes a folder for the batch's files.
func (b *Batch) MakeFolder(dir string) {
	if b.err == nil {
		b.err = MakeFolder(dir)
	}
}

// Fail stops the batch, unless err is nil.
func (b *Batch) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// ErrUnfinished is wrapped by the error of a batch that stands, but whose last parts wait in the journal.
var ErrUnfinished = errors.New("the change is saved")

// Commit makes the changes. Unless its error is ErrUnfinished, an error means that it has made none.
func (b *Batch) Commit() error {
	if b.err != nil || len(b.steps) == 0 {
		return b.abandon(b.err)
	}
	if err := b.folder.writeJournal(b.steps); err != nil {
		return b.abandon(err)
	}
	for i, s := range b.steps {
		err := s.apply()
		switch {
		case err == nil:
		case i == 0 && s.From != "" && Exists(s.From) && remove(b.folder.journalPath()) == nil:
			return b.abandon(err)
		default:
			return fmt.Errorf("%w, but %w", ErrUnfinished, err)
		}
	}
	// The removal need not be synced: doing a finished journal again changes nothing.
	if err := Discard(b.folder.journalPath()); err != nil {
		return fmt.Errorf("%w, but %w", ErrUnfinished, err)
	}
	return nil
}

func (b *Batch) abandon(why error) error {
	if err := Discard(b.staged...); err != nil {
		return errors.Join(why, err)
	}
	return why
}

func (f Folder) journalPath() string { return filepath.Join(f.Dir, f.Journal) }
