package disk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName  = ".muster.lock"
	lockRetry = 5 * time.Millisecond
)

// A Folder is where writers take turns, and where their journal is kept.
type Folder struct {
	Dir     string
	Journal string // its file name
}

// Locked runs work while no other Muster can write in the folder, once any batch that was cut
// short is finished. It waits for the lock for no longer than patience.
func (f Folder) Locked(patience time.Duration, work func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	held, err := f.lock(ctx)
	switch {
	case err == nil:
		err = f.finishThen(work)
	case ctx.Err() != nil:
		err = fmt.Errorf("another Muster has been writing to %s for too long", f.Dir)
	default:
		err = WriteError(f.Dir, err)
	}
	for _, lock := range held {
		if unlockErr := lock.Unlock(); unlockErr != nil {
			err = errors.Join(err, unlockErr)
		}
	}
	return err
}

func (f Folder) finishThen(work func() error) error {
	if err := f.finishJournal(); err != nil {
		return err
	}
	return work()
}

// lock takes the folder's own lock, which leaves no file behind. Windows and NFS cannot, and lock
// a file inside it instead. So wherever that file is, a writer that can take both does.
func (f Folder) lock(ctx context.Context) (held []*flock.Flock, err error) {
	path, flags := filepath.Join(f.Dir, lockName), os.O_CREATE|os.O_RDWR
	folder := flock.New(f.Dir, flock.SetFlag(os.O_RDONLY))
	_, err = folder.TryLockContext(ctx, lockRetry)
	switch {
	case ctx.Err() != nil && err != nil:
		return nil, err
	case err == nil && !Exists(path):
		return []*flock.Flock{folder}, nil
	case err == nil:
		held, flags = append(held, folder), lockFileFlags(path)
	}
	file := flock.New(path, flock.SetFlag(flags), flock.SetPermissions(0o666))
	_, err = file.TryLockContext(ctx, lockRetry)
	return append(held, file), err
}

// lockFileFlags opens the file for writing where that is allowed, as a network drive needs for a lock.
func lockFileFlags(path string) int {
	file, err := openOrdinary(path, os.O_RDWR)
	if err != nil {
		return os.O_RDONLY | syscall.O_NONBLOCK
	}
	defer file.Close()
	return os.O_RDWR
}
