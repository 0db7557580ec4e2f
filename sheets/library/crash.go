package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"muster/internal/disk"
)

// CrashLog is where a panic is written, in the library at dir.
func CrashLog(dir string) string { return filepath.Join(dir, "crash.log") }

func openCrashLog(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, disk.WriteError(dir, err)
	}
	file, err := os.OpenFile(CrashLog(dir), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, disk.WriteError(CrashLog(dir), err)
	}
	return file, nil
}

// LogCrashes has a panic on any goroutine added to the crash log, for as long
// as the program runs. It returns the size that the log has so far.
func (l *Library) LogCrashes() (size int64, err error) {
	file, err := openCrashLog(l.dir)
	if err != nil {
		return 0, err
	}
	info, err := file.Stat()
	if err == nil {
		size, err = info.Size(), debug.SetCrashOutput(file, debug.CrashOptions{})
	}
	return size, errors.Join(err, file.Close())
}

// LogPanic adds one that has been recovered, with the calling goroutine's stack.
func LogPanic(dir string, when time.Time, cause any) error {
	file, err := openCrashLog(dir)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "%s\npanic: %v\n\n%s\n", when.Format(time.RFC3339), cause, debug.Stack())
	return errors.Join(err, file.Close())
}
