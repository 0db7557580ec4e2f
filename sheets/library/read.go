package library

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"muster/sheets"
	"muster/sheets/portrait"
)

var checksumSeed = maphash.MakeSeed()

// checksum tells whether a file has changed while the program runs.
func checksum(data []byte) uint64 { return maphash.Bytes(checksumSeed, data) }

// ReadFile reads a file of at most limit bytes. Its error names the file and the cause.
func ReadFile(path string, limit int64) ([]byte, error) {
	return readInto(new(bytes.Buffer), path, limit)
}

// buffers are for sheets' files, of which nothing is kept once they are decoded.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func readInto(into *bytes.Buffer, path string, limit int64) ([]byte, error) {
	into.Reset()
	file, err := os.Open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		into.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	size, err := into.ReadFrom(io.LimitReader(file, limit+1))
	if err == nil && size > limit {
		err = fmt.Errorf("it is larger than %d MB", limit>>20)
	}
	if err != nil {
		return nil, readError(path, err)
	}
	return into.Bytes(), nil
}

// ReadPortrait reads a picture file, and makes it ready for a sheet.
func ReadPortrait(path string) ([]byte, error) {
	const limit = 200 << 20
	data, err := ReadFile(path, limit)
	if err != nil {
		return nil, err
	}
	picture, err := portrait.Prepare(data)
	if err != nil {
		return nil, readError(path, err)
	}
	return picture, nil
}

// IsPicture reports whether a file can be read, and starts as a picture does.
func IsPicture(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 16))
	return err == nil && portrait.Is(start)
}

// readListed is readEntry for what nobody has asked for by name. A pipe would keep it waiting for ever.
func (l *Library) readListed(path string, known Entry) Entry {
	if known.Doc == nil {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return Entry{Path: path, Err: readError(path, errors.New("it is not an ordinary file"))}
		}
	}
	return l.readEntry(path, known)
}

// readEntry reads a sheet. If the file has not changed since it was known, the
// entry keeps the same Doc, which is how a Workspace tells.
func (l *Library) readEntry(path string, known Entry) Entry {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{Path: path, Err: readError(path, err)}
	}
	if known.Doc != nil && os.SameFile(info, known.info) && info.ModTime().Equal(known.info.ModTime()) && info.Size() == known.info.Size() {
		return known
	}
	entry := Entry{Path: path, info: info}
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	data, err := readInto(buffer, path, sheets.MaxFileSize)
	if err != nil {
		entry.Err = err
		return entry
	}
	if entry.sum = checksum(data); known.Doc != nil && entry.sum == known.sum {
		entry.Doc = known.Doc
	} else if entry.Doc, err = l.kinds.Decode(data); err != nil {
		entry.Err = readError(path, err)
	}
	return entry
}

func readError(path string, err error) error {
	return fmt.Errorf("%s cannot be read: %w", path, cause(err))
}

func writeError(path string, err error) error {
	return fmt.Errorf("%s cannot be written: %w", path, cause(err))
}

// cause strips the system call and temporary names from an error.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
}

// realPath follows links, so that a write replaces the file and not the link.
func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
