package native

/*
#cgo LDFLAGS: -lX11
#include <locale.h>
#include <X11/Xlib.h>

static int ignore_error(Display *display, XErrorEvent *error) { return 0; }

// These settings are for the whole process, and are safe to make only before it
// has threads. None of them touches the display.
__attribute__((constructor)) static void prepare_process(void) {
	// Left to GTK, this would warn on stderr if the locale named in LANG is not installed.
	setlocale(LC_ALL, "");
	// Fyne and GTK each call Xlib from a thread of their own.
	XInitThreads();
	// Xlib's own handler ends the program at any error, such as answering a paste
	// into a window that has just closed.
	XSetErrorHandler(ignore_error);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// CheckDisplay says why a window cannot be opened, where Fyne would panic.
//
// Deprecated: ScreenSize gives the same error.
func CheckDisplay() error {
	_, _, err := ScreenSize()
	return err
}

// ScreenSize is in pixels. Its error says why a window cannot be opened.
func ScreenSize() (width, height int, err error) {
	const instead = `the commands work without one, and "muster --help" lists them`
	name := os.Getenv("DISPLAY")
	if name == "" {
		return 0, 0, errors.New("there is no display to open the window on; " + instead)
	}
	display := C.XOpenDisplay(nil)
	if display == nil {
		return 0, 0, fmt.Errorf("the display %q cannot be opened; %s", name, instead)
	}
	defer C.XCloseDisplay(display)
	screen := C.XDefaultScreen(display)
	return int(C.XDisplayWidth(display, screen)), int(C.XDisplayHeight(display, screen)), nil
}
