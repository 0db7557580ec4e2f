package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 30 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// withLock runs work while holding a folder's lock. A sheet cannot be its own
// lock, since every save replaces the file.
func withLock(dir string, work func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	// Locking the folder itself leaves no file behind. Windows and NFS cannot.
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	_, err := lock.TryLockContext(ctx, lockRetry)
	if err != nil && ctx.Err() == nil {
		lock = flock.New(filepath.Join(dir, ".muster.lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	switch {
	case err == nil:
		return errors.Join(work(), lock.Unlock())
	case ctx.Err() != nil:
		return fmt.Errorf("another Muster has been writing to %s for too long", dir)
	}
	return writeError(dir, err)
}
