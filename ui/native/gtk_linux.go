package native

// #cgo pkg-config: gtk+-3.0
// #include <gtk/gtk.h>
import "C"

import (
	"errors"
	"runtime"
	"sync"
)

// gtkJobs has room for a job, so that it is already waiting when GTK's loop is woken.
var gtkJobs = make(chan func(), 1)

// onGTKThread runs a job on the one thread that may call GTK, and waits for it.
func onGTKThread(job func()) error {
	if !startGTK() {
		return errors.New("the file dialog cannot be opened: GTK could not start")
	}
	done := make(chan struct{})
	gtkJobs <- func() {
		defer close(done)
		job()
	}
	C.g_main_context_wakeup(nil)
	<-done
	return nil
}

// startGTK reports whether GTK is running. It is put off until the first
// dialog, since it takes time and memory, and waits for the display to answer.
var startGTK = sync.OnceValue(func() bool {
	started := make(chan bool)
	go func() {
		runtime.LockOSThread()
		C.gtk_disable_setlocale() // display_linux.go has set it
		ok := C.gtk_init_check(nil, nil) == C.TRUE
		started <- ok
		if ok {
			runGTKLoop()
		}
	}()
	return <-started
})

// runGTKLoop never returns. GTK still owns what was copied in a dialog after the
// dialog has closed, and a paste in Fyne waits without limit for the owner to answer.
func runGTKLoop() {
	for {
		select {
		case job := <-gtkJobs:
			job()
		default:
			C.g_main_context_iteration(nil, C.TRUE) // sleeps until there is an event or it is woken
		}
	}
}
