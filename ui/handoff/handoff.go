// Package handoff lets a Muster that is started with files pass them to a window
// that is already open. They meet in a folder, since Muster opens no socket.
package handoff

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"
)

const (
	requestSuffix = ".open"
	separator     = "\x00" // the one thing that no path has in it
)

// An Inbox is the folder where the windows of one library, on one display, take requests.
type Inbox string

// In returns the inbox within a folder of this machine's own. The library may be shared with others.
func In(cacheDir, libraryDir, display string) Inbox {
	sum := sha256.Sum256([]byte(libraryDir + separator + display))
	return Inbox(filepath.Join(cacheDir, "muster", "inbox-"+hex.EncodeToString(sum[:8])))
}

// Each window holds a share of the lock, which the system releases however the window ends.
func (i Inbox) lock() *flock.Flock { return flock.New(filepath.Join(string(i), "lock")) }

// Send reports whether a window took the files in time. If none did, none will later.
func (i Inbox) Send(files []string, patience time.Duration) (taken bool) {
	lock := i.lock()
	if nobody, err := lock.TryLock(); nobody || err != nil {
		_ = lock.Close() // the lock is released when the process ends, in any case
		return false
	}
	request, err := i.write(files)
	if err != nil {
		return false
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if _, err := os.Stat(request); errors.Is(err, fs.ErrNotExist) {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return errors.Is(os.Remove(request), fs.ErrNotExist) // whoever removes a request has it
}

func (i Inbox) write(files []string) (request string, err error) {
	paths := make([]string, len(files))
	for n, file := range files {
		if paths[n], err = filepath.Abs(file); err != nil {
			return "", err
		}
	}
	draft := filepath.Join(string(i), rand.Text())
	if err := os.WriteFile(draft, []byte(strings.Join(paths, separator)), 0o600); err != nil {
		return "", err
	}
	return draft + requestSuffix, os.Rename(draft, draft+requestSuffix)
}

// Listen calls open, on a goroutine of its own, with the files of each request until it is stopped.
func (i Inbox) Listen(open func(files []string)) (stop func() error, err error) {
	if err := os.MkdirAll(string(i), 0o700); err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	lock := i.lock()
	if err = watcher.Add(string(i)); err == nil {
		err = lock.RLock()
	}
	if err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	var listening sync.WaitGroup
	listening.Go(func() {
		for more := true; more; {
			select {
			case _, more = <-watcher.Events:
			case _, more = <-watcher.Errors:
			}
			if more {
				i.take(open)
			}
		}
	})
	return func() error {
		defer listening.Wait()
		return errors.Join(lock.Close(), watcher.Close())
	}, nil
}

// take opens the files of each waiting request. It skips one that it cannot read, whose sender then opens a window of its own.
func (i Inbox) take(open func(files []string)) {
	entries, _ := os.ReadDir(string(i))
	for _, entry := range entries {
		if request := filepath.Join(string(i), entry.Name()); strings.HasSuffix(request, requestSuffix) {
			if data, err := os.ReadFile(request); err == nil && os.Remove(request) == nil {
				open(strings.Split(string(data), separator))
			}
		}
	}
}
