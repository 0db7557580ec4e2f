package native

/*
#cgo pkg-config: gtk+-3.0
#cgo LDFLAGS: -lX11
#include <locale.h>
#include <X11/Xlib.h>
#include <gtk/gtk.h>

// The dialog library starts GTK before main, even for a command, and GTK would
// warn on stderr if the locale named in LANG is not installed.
__attribute__((constructor)) static void quiet_gtk(void) {
	setlocale(LC_ALL, "");
	gtk_disable_setlocale();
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
