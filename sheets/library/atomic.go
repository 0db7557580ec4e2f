package library

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// WriteFile replaces a file atomically: whatever happens, it holds all of its
// old content or all of the new.
func WriteFile(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		// A device or pipe has no old content to keep, and must not be replaced.
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return writeError(path, err)
		}
		return nil
	}
	return writeWith(path, writing(data))
}

func writing(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

func writeWith(path string, write func(io.Writer) error) error {
	staged, err := stage(path, write)
	if err != nil {
		return err
	}
	if err := staged.apply(); err != nil {
		return errors.Join(err, discard([]move{staged}))
	}
	return nil
}

// A move renames a file, or removes it if To is empty.
type move struct {
	From string `json:"from"`
	To   string `json:"to,omitempty"`
}

const temporaryPrefix, temporarySuffix = ".muster-", ".tmp"

func temporaryName() string { return temporaryPrefix + rand.Text()[:10] + temporarySuffix }

// sweep removes the temporary files that a kill has left in a folder, if they are at least so old.
func sweep(dir string, age time.Duration) error {
	files, _ := os.ReadDir(dir) // a folder that cannot be listed has nothing to sweep
	var stale []move
	for _, file := range files {
		if !isTemporary(file.Name()) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) >= age {
			stale = append(stale, move{From: filepath.Join(dir, file.Name())})
		}
	}
	return discard(stale)
}

// freeName is path, or else path and the first number that is not taken.
func freeName(path string) string {
	name := path
	for n := 2; exists(name); n++ {
		name = path + strconv.Itoa(n)
	}
	return name
}

func isTemporary(name string) bool {
	return strings.HasPrefix(name, temporaryPrefix) && strings.HasSuffix(name, temporarySuffix)
}

// stage writes beside path, and returns the move that puts it in place.
func stage(path string, write func(io.Writer) error) (move, error) {
	target := realPath(path)
	old, err := os.Stat(target)
	if err == nil && old.Mode().Perm()&0o200 == 0 {
		return move{}, writeError(path, errors.New("it is read-only"))
	}
	temp := filepath.Join(filepath.Dir(target), temporaryName())
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return move{}, writeError(path, err)
	}
	if old != nil {
		// Some file systems, such as FAT, have no modes to keep.
		_ = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return move{}, errors.Join(writeError(path, err), os.Remove(temp))
	}
	return move{temp, target}, nil
}

func (m move) apply() error {
	if m.To == "" {
		if err := os.Remove(m.From); err != nil {
			return writeError(m.From, err)
		}
		return syncFolder(filepath.Dir(m.From))
	}
	if err := os.Rename(m.From, m.To); err != nil {
		return writeError(m.To, err)
	}
	return syncFolder(filepath.Dir(m.To))
}

// discard removes staged files that will not be used.
func discard(staged []move) error {
	var errs []error
	for _, m := range staged {
		if err := os.Remove(m.From); err != nil && !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// syncFolder makes a rename outlast a power cut.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	folder, err := os.Open(dir)
	if err != nil {
		return writeError(dir, err)
	}
	if err := errors.Join(folder.Sync(), folder.Close()); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return writeError(dir, err)
	}
	return nil
}
