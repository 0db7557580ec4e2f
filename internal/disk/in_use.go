package disk

import (
	"errors"
	"runtime"
	"syscall"
	"time"
)

var errInUse = errors.New("another program has it open, or access to it is denied")

// whileInUse tries a change again for as long as a virus scanner or a sync tool may hold a file.
func whileInUse(change func() error) error { return retryInUse(runtime.GOOS, change, time.Sleep) }

func retryInUse(system string, change func() error, sleep func(time.Duration)) error {
	const patience, pause = 2 * time.Second, 50 * time.Millisecond
	for waited := time.Duration(0); ; waited += pause {
		if err := change(); !isInUse(system, err) {
			return err
		}
		if waited >= patience {
			return errInUse
		}
		sleep(pause)
	}
}

// isInUse reports whether Windows has refused to replace a file that is open. Other systems allow that.
func isInUse(system string, err error) bool {
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	code, _ := errors.AsType[syscall.Errno](err)
	return system == "windows" && (code == accessDenied || code == sharingViolation || code == lockViolation)
}
