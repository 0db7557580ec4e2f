//go:build !linux

package native

// CheckDisplay says why a window cannot be opened. Here there is always a display.
//
// Deprecated: ScreenSize gives the same error.
func CheckDisplay() error { return nil }

// ScreenSize is not known here.
func ScreenSize() (width, height int, err error) { return 0, 0, nil }
