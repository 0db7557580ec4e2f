// Package native is what Muster needs from the desktop beyond Fyne. It needs cgo.
package native

// Dialogs shows the system's file dialogs, one at a time. Its methods block, so
// they must not be called on the UI thread. The zero value is ready to use.
type Dialogs struct{}

// Open asks for a file to read. It returns "" if the user cancels.
func (d *Dialogs) Open(title, kind string, extensions ...string) (string, error) {
	return askToOpen(title, kind, extensions)
}

// Save asks where to write. It returns "" if the user cancels.
func (d *Dialogs) Save(title, name, kind, extension string) (string, error) {
	return askToSave(title, name, kind, extension)
}
