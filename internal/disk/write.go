package disk

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Write replaces a file atomically: whatever happens, it holds all of its old content or all of the new.
func Write(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		// A device or pipe has no old content to keep, and must not be replaced.
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return WriteError(path, err)
		}
		return nil
	}
	return WriteWith(path, Writing(data))
}

// Writing gives WriteWith content that is ready.
func Writing(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

// WriteWith is Write for content that is made as it is written.
func WriteWith(path string, write func(io.Writer) error) error {
	temp, err := stage(path, write)
	if err != nil {
		return err
	}
	if err := Rename(temp, RealPath(path)); err != nil {
		return errors.Join(err, Discard(temp))
	}
	return nil
}

// WriteSpare is Write for a file that a power cut may take, since nothing depends on it. It makes the folder.
func WriteSpare(path string, data []byte) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(path), TemporaryName())
	err := os.WriteFile(temp, data, 0o666)
	if err == nil {
		err = whileInUse(func() error { return os.Rename(temp, path) })
	}
	if err != nil {
		return errors.Join(WriteError(path, err), Discard(temp))
	}
	return nil
}

// MakeFolder makes a folder, and any above it.
func MakeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return WriteError(dir, err)
	}
	return nil
}

// stage writes a temporary file beside path, to be renamed into its place.
func stage(path string, write func(io.Writer) error) (temp string, err error) {
	target := RealPath(path)
	old, err := os.Stat(target)
	if err == nil && old.Mode().Perm()&0o200 == 0 {
		return "", WriteError(path, errors.New("it is read-only"))
	}
	temp = filepath.Join(filepath.Dir(target), TemporaryName())
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", WriteError(path, err)
	}
	if old != nil {
		// Some file systems, such as FAT, have no modes to keep.
		_ = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return "", errors.Join(WriteError(path, err), Discard(temp))
	}
	return temp, nil
}

// Rename moves a file or a folder, so that the move outlasts a power cut.
func Rename(from, to string) error {
	if err := whileInUse(func() error { return os.Rename(from, to) }); err != nil {
		return WriteError(to, err)
	}
	return syncFolder(filepath.Dir(to))
}

func remove(path string) error {
	if err := Discard(path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// Discard removes those of the files that are there.
func Discard(paths ...string) error {
	var errs []error
	for _, path := range paths {
		if err := whileInUse(func() error { return os.Remove(path) }); err != nil && !IsMissing(err) {
			errs = append(errs, WriteError(path, err))
		}
	}
	return errors.Join(errs...)
}

func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	folder, err := os.Open(dir)
	if err != nil {
		return WriteError(dir, err)
	}
	if err := errors.Join(folder.Sync(), folder.Close()); err != nil && !cannotSync(err) {
		return WriteError(dir, err)
	}
	return nil
}

// cannotSync reports whether an error only says that the file system, such as a network drive's, does not sync folders.
func cannotSync(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL)
}

const temporaryPrefix, temporarySuffix = ".muster-", ".tmp"

// TemporaryName is a new name that Sweep knows.
func TemporaryName() string { return temporaryPrefix + rand.Text()[:10] + temporarySuffix }

// IsTemporary reports whether a file name is one that TemporaryName gives.
func IsTemporary(name string) bool {
	return strings.HasPrefix(name, temporaryPrefix) && strings.HasSuffix(name, temporarySuffix)
}

// Sweep removes the temporary files that a kill has left in a folder. It waits until they are an
// hour old, since a Muster on another computer may be writing one.
func Sweep(dir string) error {
	names, _ := Names(dir) // a folder that cannot be listed has nothing to sweep
	var stale []string
	for _, name := range names {
		if !IsTemporary(name) {
			continue
		}
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) >= time.Hour {
			stale = append(stale, path)
		}
	}
	return Discard(stale...)
}
