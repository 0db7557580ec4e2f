// Package native is what Muster needs from the desktop beyond Fyne. It needs cgo.
package native

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/sqweek/dialog"
)

// Dialogs shows the system's file dialogs. Its methods block, so they must not
// be called on the UI thread. The zero value is ready to use.
type Dialogs struct {
	start sync.Once
	jobs  chan func()
}

// Open asks for a file to read. It returns "" if the user cancels.
func (d *Dialogs) Open(title, kind string, extensions ...string) (string, error) {
	return d.show(dialog.File().Title(title).Filter(kind, extensions...).Filter("All files", "*").Load)
}

// Save asks where to write. It returns "" if the user cancels.
func (d *Dialogs) Save(title, name, kind, extension string) (string, error) {
	return d.show(dialog.File().Title(title).SetStartFile(name).Filter(kind, extension).Save)
}

// show runs dialogs one at a time on one thread, as GTK requires.
func (d *Dialogs) show(run func() (string, error)) (path string, err error) {
	d.start.Do(func() {
		d.jobs = make(chan func())
		go func() {
			runtime.LockOSThread()
			for job := range d.jobs {
				job()
			}
		}()
	})
	done := make(chan struct{})
	d.jobs <- func() {
		defer close(done)
		defer func() { // the library panics if GTK could not start
			if cause := recover(); cause != nil {
				err = fmt.Errorf("the file dialog cannot be opened: %v", cause)
			}
		}()
		path, err = run()
	}
	<-done
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
