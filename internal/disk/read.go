package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
)

var errNotOrdinary = errors.New("it is not an ordinary file")

// ReadAny reads at most limit bytes from a path that the user has named, which may be a pipe.
func ReadAny(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, ReadError(path, err)
	}
	defer file.Close()
	return readAll(file, limit)
}

// Read reads an ordinary file of at most limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file, limit)
}

// Open opens an ordinary file for reading.
func Open(path string) (*os.File, error) {
	file, err := openOrdinary(path, os.O_RDONLY)
	if err != nil {
		return nil, ReadError(path, err)
	}
	return file, nil
}

// openOrdinary refuses a pipe or a device, which could keep the caller waiting for ever.
func openOrdinary(path string, flags int) (*os.File, error) {
	file, err := os.OpenFile(path, flags|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = errNotOrdinary
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func readAll(file *os.File, limit int64) ([]byte, error) {
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil {
		content.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	size, err := content.ReadFrom(io.LimitReader(file, limit+1))
	if err == nil && size > limit {
		err = fmt.Errorf("it is larger than %d MB", limit>>20)
	}
	if err != nil {
		return nil, ReadError(file.Name(), err)
	}
	return content.Bytes(), nil
}

// Names lists a folder, in no order. One that is not there is empty.
func Names(dir string) ([]string, error) {
	info, err := os.Stat(dir)
	if IsMissing(err) || err == nil && !info.IsDir() {
		return nil, nil
	}
	file, err := os.Open(dir)
	if err != nil {
		return nil, ReadError(dir, err)
	}
	defer file.Close()
	names, err := file.Readdirnames(0)
	if err != nil {
		return nil, ReadError(dir, err)
	}
	return names, nil
}
