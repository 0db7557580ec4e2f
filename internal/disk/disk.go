// Package disk reads and writes files so that a kill, a full disk or a second
// writer never leaves one half done. Its errors name the file and the cause.
package disk

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
)

// ReadError says that a file cannot be read, and why.
func ReadError(path string, err error) error {
	return fmt.Errorf("%s cannot be read: %w", path, cause(err))
}

// WriteError says that a file cannot be written, and why.
func WriteError(path string, err error) error {
	return fmt.Errorf("%s cannot be written: %w", path, cause(err))
}

// cause strips the system call and temporary names from an error.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}

// Exists reports whether something is known to be at a path. Where that cannot be told, using the path will say why.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsMissing reports whether an error says that there is no such file.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// RealPath follows links, so that a write replaces the file and not the link.
func RealPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// FreeName is path, or else path and the first number that is not taken.
func FreeName(path string) string {
	name := path
	for n := 2; Exists(name); n++ {
		name = path + strconv.Itoa(n)
	}
	return name
}

// A Sum tells one content from another. The empty Sum stands for no file.
type Sum string

// SumOf returns the content's Sum.
func SumOf(data []byte) Sum {
	sum := sha256.Sum256(data)
	return Sum(hex.EncodeToString(sum[:12]))
}
