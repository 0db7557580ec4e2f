//go:build !linux

package native

// CheckDisplay says why a window cannot be opened. Here there is always a display.
func CheckDisplay() error { return nil }
